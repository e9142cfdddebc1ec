#include "gamecore/games/expedition/bot/Companion.h"

#include "gamecore/games/expedition/bot/Errands.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/model/Directions.h"

namespace gridfire::expedition {
namespace {

constexpr int ticksPerThought = 3;
/// After dodging for so long it stops looking out, or a long reach could keep it away for ever.
constexpr int maxIdleTicks = seconds(8);

struct Temper {
    int noticePercent;
    int reactionTicks;
    /// How often it takes a chance to attack.
    int attackPercent;
};

constexpr Temper temperOf(Skill skill) {
    constexpr auto tempers = std::to_array<Temper>({{45, 20, 24}, {60, 17, 35}, {70, 15, 50}});
    return tempers[static_cast<std::size_t>(skill)];
}

const Enemy& nearestFoe(const State& state, Point to) {
    return *std::ranges::min_element(state.enemies, {}, [&](const Enemy& enemy) {
        const Offset way = enemy.position - to;
        return std::tuple(!enemy.canBeHit(), enemy.isCaged, std::abs(way.x) + (2 * std::abs(way.y)));
    });
}

/// The weapon in hand is kept until its mana is gone, and the other one waits until it has plenty.
int fitnessOf(const State& state, const Hero& hero, const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    if (kind.power == Power::Revive) {
        return state.rescueLeft > 0 && weapon.roomsToWait == 0 && hero.mana >= kind.attack.mana ? maxAmount : 0;
    }
    const bool isHeld = &weapon == hero.weapons.data();
    const Enemy& foe = nearestFoe(state, hero.position);
    const bool isOutOfReach =
        kind.power == Power::Strike && !foe.kind().flies() && !state.ground.reaches(foe.position.cell());
    const int strength = strengthOf(hero, weapon);
    return hero.mana < kind.attack.mana * (isHeld ? 1 : 5) || isOutOfReach ? std::min(strength, 1) : strength;
}

bool isTimeForPocket(const State& state, const Hero& hero, Power power) {
    if (power == Power::Mana) {
        return state.rescueLeft > 0 || hero.mana < fullMana / 4;
    }
    const bool isLow = 5 * hero.health < 2 * hero.maxHealth;
    if (power == Power::Health) {
        return isLow;
    }
    // A scroll is for an emergency: it would cheat the party of a good fight.
    return (isLow || state.rescueLeft > 0) && (power == Power::Barrels || !state.hasBoss());
}

} // namespace

Input Companion::decide() {
    if (!m_hero.isUp() || (m_state.tick + indexOf(m_hero.seat)) % ticksPerThought != 0) {
        return {m_held};
    }
    const Plan plan = m_state.hasFoes() ? fight() : goAbout();
    m_idleTicks = plan.attacks || !m_state.hasFoes() ? 0 : std::min(m_idleTicks + ticksPerThought, maxIdleTicks);
    m_held = keysFor(plan.walks);
    return {m_held, plan.taps | (plan.attacks ? ActionSet{attackAction} : ActionSet())};
}

void Companion::fields(Archive& archive) {
    archive.field("bot.random", m_random);
    archive.field("bot.held", m_held, actionCount);
    archive.field("bot.idle", m_idleTicks, 0, maxIdleTicks);
}

ActionSet Companion::tapsInFight() const {
    ActionSet taps;
    if (fitnessOf(m_state, m_hero, m_hero.weapons.back()) > fitnessOf(m_state, m_hero, m_hero.weapons.front())) {
        taps.insert(Action::Swap);
    }
    int inReach = 0;
    for (const Enemy& enemy : m_state.enemies) {
        inReach += enemy.canBeHit() && Area{m_hero.position, specialReach}.touches(enemy.position)
                       ? (enemy.kind().isBoss() ? 2 : 1)
                       : 0;
    }
    if (m_hero.rage == fullRage && inReach >= 2) {
        taps.insert(specialAction);
    }
    if (m_hero.pocket && isTimeForPocket(m_state, m_hero, kindOf(*m_hero.pocket).power) &&
        thingAtHand(m_state, m_hero) == nullptr) {
        taps.insert(Action::Use);
    }
    return taps;
}

Companion::Plan Companion::fight() {
    const Temper temper = temperOf(m_skill);
    const Room& room = m_state.room;
    const Point here = m_hero.position;
    m_dangers.look(m_state, m_hero, m_idleTicks < maxIdleTicks ? temper.noticePercent : 0, temper.reactionTicks);
    const ActionSet taps = tapsInFight();
    if (const auto wayOut = m_dangers.threaten(here) ? m_dangers.wayOut(room, here) : std::nullopt) {
        return {wayOut, false, taps};
    }
    const Ware& weapon = m_hero.weapons.front();
    if (taps.contains(Action::Swap) || kindOf(weapon.item).power == Power::Revive) {
        return {std::nullopt, !taps.contains(Action::Swap) && m_state.rescueLeft > 0, taps};
    }
    for (const Side side : {m_hero.side, opposite(m_hero.side)}) {
        if (std::ranges::any_of(m_state.enemies,
                                [&](const Enemy& enemy) { return wouldHit(room, here, side, weapon, enemy); })) {
            const ActionSet turn = keysFor(
                side == m_hero.side ? std::nullopt : std::optional(side == Side::Left ? Heading::West : Heading::East));
            return {std::nullopt,
                    m_state.tick + ticksPerThought >= m_hero.readyAt && m_random.chance(temper.attackPercent, 100),
                    taps | turn};
        }
    }
    const Thing* errand = 2 * m_hero.health < m_hero.maxHealth ? errandOf(m_state, m_hero) : nullptr;
    Plan plan = errand != nullptr && errand->kind == Thing::Kind::Food ? walkTo(errand->position)
                                                                       : closeIn(nearestFoe(m_state, here));
    if (plan.walks && m_dangers.threaten(room.slide(here, heroPace.along(*plan.walks) * ticksPerThought))) {
        plan.walks.reset();
    }
    plan.taps = taps;
    return plan;
}

Companion::Plan Companion::closeIn(const Enemy& target) {
    const auto placeIn = [&](Cell cell) {
        return m_state.room.slide(centreOf(cell),
                                  {0, std::clamp(target.position.y - centreOf(cell).y, -halfCell + 1, halfCell - 1)});
    };
    const auto isPost = [&](Cell cell) {
        return cell.y == target.position.cell().y && m_state.room.admits(cell, Gait::Walking) &&
               wouldHit(m_state.room, placeIn(cell), sideOf(centreOf(cell), target.position, m_hero.side),
                        m_hero.weapons.front(), target);
    };
    if (const auto step = m_ways.find(m_state.room, m_hero.position.cell(), isPost)) {
        return planFor(*step, placeIn(m_hero.position.cell()));
    }
    // It is over a pit, or behind barrels: going near brings it out.
    return walkTo(centreOf(m_state.freeCellNear(target.position.cell())));
}

Companion::Plan Companion::goAbout() {
    // One that stands in for a person only fights, and leaves the gains, the gear, the purse and the way to people.
    if (!m_state.bots.contains(m_hero.seat)) {
        return {};
    }
    if (m_hero.cursor) {
        return {.taps = {*m_hero.cursor == gainOf(m_hero) ? Action::Use : Action::Down}};
    }
    if (m_hero.gainsOwed > 0 && thingAtHand(m_state, m_hero) == nullptr) {
        return {.taps = {Action::Use}};
    }
    if (const Thing* errand = errandOf(m_state, m_hero)) {
        return fetch(*errand);
    }
    return m_state.mayDecide(m_hero) ? lead() : follow();
}

Companion::Plan Companion::fetch(const Thing& thing) {
    if (thingAtHand(m_state, m_hero) != &thing) {
        return walkTo(thing.position);
    }
    const ItemKind& kind = kindOf(thing.ware.item);
    const bool isForOther = kind.isWeapon() ? weaponToGiveUp(m_state, m_hero, thing.ware) == 1
                                            : kind.isRune() && strengthOf(m_hero, m_hero.weapons.back()) >
                                                                   strengthOf(m_hero, m_hero.weapons.front());
    return {.taps = {isForOther && thing.kind != Thing::Kind::Stairs ? Action::Swap : Action::Use}};
}

Companion::Plan Companion::lead() {
    const auto isBusy = [this](const Hero& hero) {
        return hero.isUp() && (hero.cursor || errandOf(m_state, hero) != nullptr);
    };
    const auto findHere = [this](Thing::Kind kind) {
        return std::ranges::find_if(
            m_state.things, [&](const Thing& thing) { return thing.kind == kind && thing.chamber == m_state.here; });
    };
    if (m_state.wave > 0 || std::ranges::any_of(m_state.heroes, isBusy) ||
        findHere(Thing::Kind::Gold) != m_state.things.end()) {
        return {};
    }
    if (const auto stairs = findHere(Thing::Kind::Stairs); stairs != m_state.things.end()) {
        return fetch(*stairs);
    }
    const std::optional<Direction> door = wayOn(m_state);
    return door ? walkTo(centreOf(doorCell(m_state.room.size(), *door))) : Plan();
}

Companion::Plan Companion::follow() {
    const Hero& leader = *std::ranges::min_element(m_state.heroes, {}, [this](const Hero& hero) {
        return std::pair(!m_state.mayDecide(hero) || hero.hasQuit, (hero.position - m_hero.position).length());
    });
    // Each at a distance of its own, so that they do not stand on one another.
    const int distance = unitsPerCell + (indexOf(m_hero.seat) * 3 * halfCell / 2) + (m_held.empty() ? halfCell : 0);
    return (leader.position - m_hero.position).length() > distance ? walkTo(leader.position) : Plan();
}

Companion::Plan Companion::walkTo(Point place) {
    const auto step =
        m_ways.find(m_state.room, m_hero.position.cell(), [&](Cell cell) { return cell == place.cell(); });
    return step ? planFor(*step, place) : Plan();
}

/// `place` is where to stand in the last cell.
Companion::Plan Companion::planFor(const Wayfinder::Step& step, Point place) const {
    // This is more than half of what a hero walks between two thoughts, or it would never come to rest.
    constexpr int slack = 28;
    const Point goal = step.next == m_hero.position.cell() ? place : centreOf(step.next);
    return {headingBySigns(goal - m_hero.position, slack), step.isBarrel};
}

} // namespace gridfire::expedition
