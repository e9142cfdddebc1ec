#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/items/Using.h"

namespace gridfire::expedition {
namespace {

/// While a weapon is being swung.
constexpr Pace slowPace{10, 7};
constexpr int maxEarlyTapTicks = 10;

std::optional<Heading> steeringOf(ActionSet held) {
    const auto axis = [held](Action more, Action less) {
        return static_cast<int>(held.contains(more)) - static_cast<int>(held.contains(less));
    };
    return headingBySigns({axis(Action::Right, Action::Left), axis(Action::Down, Action::Up)}, 0);
}

void bake(State& state, const Hero& healer) {
    const auto lying = std::ranges::count_if(state.things, [&](const Thing& thing) {
        return thing.kind == Thing::Kind::Food && thing.chamber == state.here;
    });
    if (lying >= 2 * std::ssize(state.heroes)) {
        return;
    }
    state.note(Happening::Kind::Heal, healer.position);
    for (const Hero& hero : state.heroes) {
        if (hero.isUp()) {
            drop(state, {.kind = Thing::Kind::Food}, hero.position);
        }
    }
}

/// Any direction moves the cursor, since a turned camera turns the keys.
void browseGains(Hero& hero, int cursor, ActionSet pressed) {
    const int step = static_cast<int>(!(pressed & ActionSet{Action::Down, Action::Right}).empty()) -
                     static_cast<int>(!(pressed & ActionSet{Action::Up, Action::Left}).empty());
    hero.cursor = (cursor + step + Hero::gainCount) % Hero::gainCount;
}

void walk(State& state, Hero& hero, Heading heading) {
    if (deltaX(heading) != 0) {
        hero.side = deltaX(heading) < 0 ? Side::Left : Side::Right;
    }
    const Point reached =
        state.room.walk(hero.position, heading, state.tick < hero.swungAt + swingTicks ? slowPace : heroPace);
    hero.isWalking = std::exchange(hero.position, reached) != reached;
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
            breakBarrels(state, {hero.position + heroPace.along(*heading), {footing, footing}});
        }
    }
}

} // namespace

void play(State& state, Hero& hero, const Input& input) {
    hero.isWalking = false;
    if (!hero.isUp()) {
        return;
    }
    hero.mana = std::min(hero.mana + (state.tick % ticksPerMana == 0 ? 1 : 0), fullMana);
    if (state.hasFoes()) {
        hero.cursor.reset();
        if (hero.calling == Calling::Healer && state.tick % bakingTicks == 0) {
            bake(state, hero);
        }
    }
    if (input.pressed.contains(specialAction) && hero.rage == fullRage && !hero.cursor) {
        unleash(state, hero);
    }
    if (state.tick < hero.stunnedUntil) {
        return;
    }
    if (input.pressed.contains(Action::Swap)) {
        std::swap(hero.weapons.front(), hero.weapons.back());
        hero.swungAt = longAgo;
        state.note(Happening::Kind::Swap, hero.position);
    }
    if (hero.cursor) {
        browseGains(hero, *hero.cursor, input.pressed);
    } else {
        const std::optional<Heading> heading = steeringOf(input.held | input.pressed);
        if (heading) {
            walk(state, hero, *heading);
        }
        fight(state, hero, input, heading);
    }
    if (input.pressed.contains(Action::Use) || (hero.cursor && input.pressed.contains(attackAction))) {
        use(state, hero);
    }
}

} // namespace gridfire::expedition
