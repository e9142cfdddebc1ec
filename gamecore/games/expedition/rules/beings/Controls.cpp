#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/items/Using.h"

namespace gridfire::expedition {
namespace {

constexpr int swingingPercent = 60;
constexpr int chilledPercent = 60;
constexpr int hastedPercent = 35;
constexpr int maxSpeedPercent = 180;
constexpr int maxEarlyTapTicks = 10;

std::optional<Heading> steeringOf(ActionSet held) {
    const auto axis = [held](Action more, Action less) {
        return static_cast<int>(held.contains(more)) - static_cast<int>(held.contains(less));
    };
    return headingBySigns({axis(Action::Right, Action::Left), axis(Action::Down, Action::Up)}, 0);
}

/// Any direction moves the cursor, since a turned camera turns the keys.
void browseGains(Hero& hero, int cursor, ActionSet pressed) {
    const int step = static_cast<int>(!(pressed & ActionSet{Action::Down, Action::Right}).empty()) -
                     static_cast<int>(!(pressed & ActionSet{Action::Up, Action::Left}).empty());
    hero.cursor = (cursor + step + Hero::gainCount) % Hero::gainCount;
}

/// On ice, a hero's pace changes only bit by bit, and least of all by itself.
Point skate(const State& state, Hero& hero, std::optional<Heading> heading) {
    const Offset wanted = heading ? paceOf(state, hero).along(*heading) : Offset();
    const int grip = heading ? 1 : state.tick % 2;
    hero.glide = {hero.glide.x + std::clamp(wanted.x - hero.glide.x, -grip, grip),
                  hero.glide.y + std::clamp(wanted.y - hero.glide.y, -grip, grip)};
    return state.room.slide(hero.position, hero.glide);
}

/// Between fights ice is safe like any hazard, so that loot on it is easy to pick up.
bool slipsAt(const State& state, const Hero& hero) {
    return state.wave > 0 && state.room.at(hero.position) == symbol::ice && !hero.has(Bonus::SureFoot);
}

void walk(const State& state, Hero& hero, std::optional<Heading> heading) {
    const Point before = hero.position;
    if (state.tick < hero.dashesUntil) {
        hero.position = state.room.slide(before, hero.glide);
        hero.glide = state.tick + 1 < hero.dashesUntil ? hero.glide : Offset();
        return;
    }
    if (heading && deltaX(*heading) != 0) {
        hero.side = deltaX(*heading) < 0 ? Side::Left : Side::Right;
    }
    if (hero.conditions.has(Condition::Rooted)) {
        hero.glide = {};
        return;
    }
    if (slipsAt(state, hero)) {
        hero.position = skate(state, hero, heading);
    }
    // Against a wall, the feet grip.
    if (heading && hero.position == before && !(slipsAt(state, hero) && hero.glide == Offset())) {
        hero.position = state.room.walk(before, *heading, paceOf(state, hero));
    }
    hero.glide = slipsAt(state, hero) ? hero.position - before : Offset();
    hero.isWalking = heading && hero.position != before;
}

void fight(State& state, Hero& hero, const Input& input, std::optional<Heading> heading) {
    const bool isTapped = input.pressed.contains(attackAction);
    if (state.tick < hero.readyAt) {
        hero.owesAttack = hero.owesAttack || (isTapped && hero.readyAt - state.tick <= maxEarlyTapTicks);
        return;
    }
    if (std::exchange(hero.owesAttack, false) || isTapped || input.held.contains(attackAction)) {
        attack(state, hero);
        // Attacks go sideways, so a barrel above or below is kicked in instead.
        if (heading) {
            breakBarrels(state, {hero.position + heroPace.along(*heading), {footing, footing}}, &hero);
        }
    }
}

/// The special key raises levels between fights, where a rage attack would be wasted.
void pressSpecial(State& state, Hero& hero, bool isFight) {
    if (hero.cursor) {
        hero.cursor.reset();
    } else if (hero.gainsOwed > 0 && !isFight) {
        hero.cursor = static_cast<int>(hero.skills.best());
    } else if (hero.rage == fullRage) {
        unleash(state, hero);
    }
}

void recover(State& state, Hero& hero, bool isFight) {
    const int flow = 100 + hero.bonus(Bonus::ManaFlow);
    const int time = state.tick % (100 * ticksPerMana);
    const int gained = ((time + 1) * flow / (100 * ticksPerMana)) - (time * flow / (100 * ticksPerMana));
    hero.mana = std::min(hero.mana + gained, fullMana);
    suffer(state, hero);
    if (isFight) {
        hero.cursor.reset();
    } else {
        hero.mountHitsLeft = mountHits;
    }
}

void obey(State& state, Hero& hero, const Input& input) {
    if (input.pressed.contains(Action::Swap)) {
        hero.swapWeapons();
        hero.swungAt = longAgo;
        state.note(Happening::Kind::Swap, hero.position);
    }
    const std::optional<Heading> heading = hero.cursor ? std::nullopt : steeringOf(input.held | input.pressed);
    walk(state, hero, heading);
    if (hero.cursor) {
        browseGains(hero, *hero.cursor, input.pressed);
        if (!(input.pressed & ActionSet{Action::Use, attackAction}).empty()) {
            gain(state, hero);
        }
        return;
    }
    if (input.pressed.contains(Action::Ability) && state.tick >= hero.abilityReadyAt) {
        useAbility(state, hero);
    }
    fight(state, hero, input, heading);
    if (input.pressed.contains(Action::Use)) {
        use(state, hero);
    }
}

} // namespace

Pace paceOf(const State& state, const Hero& hero) {
    const Conditions& conditions = hero.conditions;
    int percent = std::min(100 + hero.bonus(Bonus::Speed) + (conditions.has(Condition::Hasted) ? hastedPercent : 0),
                           maxSpeedPercent);
    percent = percentOf(percent, conditions.has(Condition::Chilled) ? chilledPercent : 100);
    percent = percentOf(percent, hero.has(Bonus::SureFoot) ? 100 : paceOver(state.room.at(hero.position)));
    percent = percentOf(percent, state.tick < hero.swungAt + swingTicks ? swingingPercent : 100);
    return {std::max(percentOf(heroPace.straight, percent), 2), std::max(percentOf(heroPace.diagonal, percent), 2)};
}

void play(State& state, Hero& hero, const Input& input) {
    hero.isWalking = false;
    if (!hero.isUp()) {
        return;
    }
    const bool isFight = state.hasFoes();
    recover(state, hero, isFight);
    // These two work even while the hero is stunned, which is when they are needed.
    if (input.pressed.contains(specialAction)) {
        pressSpecial(state, hero, isFight);
    }
    if (input.pressed.contains(Action::Pocket) && !state.isForesight) {
        usePocket(state, hero);
    }
    if (state.tick >= hero.stunnedUntil) {
        obey(state, hero, input);
    }
    // The periods of all timed perks are even.
    if (isFight && state.tick % 2 == 0) {
        trigger(state, hero, Trigger::Timed);
        if (hero.isWalking) {
            trigger(state, hero, Trigger::OnStride);
        }
    }
}

} // namespace gridfire::expedition
