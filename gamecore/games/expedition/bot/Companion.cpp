#include "gamecore/games/expedition/bot/Companion.h"

#include "gamecore/games/expedition/bot/Duties.h"
#include "gamecore/games/expedition/bot/Errands.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/model/Directions.h"

namespace gridfire::expedition {
namespace {

/// Nobody waits for what may lie behind a gate.
bool isAnybodyBusy(const State& state) {
    const bool isAllOpen = std::ranges::all_of(state.wiring().devices.gates, &devices::Gate::isOn);
    return !hasLingered(state) && std::ranges::any_of(state.heroes, [&](const Hero& hero) {
        return hero.isUp() && (hero.cursor || (isAllOpen && errandOf(state, hero) != nullptr));
    });
}

} // namespace

Input Companion::decide() {
    if (!m_hero.isUp() || (m_state.tick + indexOf(m_hero.seat)) % ticksPerThought != 0) {
        return {m_held};
    }
    const Plan plan = m_state.hasFoes() ? m_fighter.fight(postOf(m_state, m_hero)) : goAbout();
    m_held = keysFor(plan.walks);
    return {m_held, plan.taps | (plan.attacks ? ActionSet{attackAction} : ActionSet())};
}

void Companion::fields(Archive& archive) {
    archive.field("bot.held", m_held, actionCount);
    m_fighter.fields(archive);
}

Plan Companion::goAbout() {
    m_fighter.rest();
    // One that stands in for a person only fights, and leaves the gains, the gear, the purse and the way to people.
    if (!m_state.bots.contains(m_hero.seat)) {
        return {};
    }
    if (m_hero.cursor) {
        return {.taps = {*m_hero.cursor == gainOf(m_hero) ? Action::Use : Action::Down}};
    }
    const std::optional<Area> post = postOf(m_state, m_hero);
    if (post && m_state.bout.isRunning()) {
        return post->touches(m_hero.position) ? Plan() : m_legs.walkTo(post->centre);
    }
    if (m_hero.gainsOwed > 0) {
        return {.taps = {specialAction}};
    }
    if (const std::optional<Plan> errand = runErrand()) {
        return *errand;
    }
    if (post) {
        return m_legs.walkTo(post->centre);
    }
    return m_state.mayDecide(m_hero) ? lead() : follow();
}

std::optional<Plan> Companion::runErrand() {
    const Thing* thing = hasLingered(m_state) ? nullptr : errandOf(m_state, m_hero);
    if (const std::optional<Plan> plan = thing != nullptr ? fetch(*thing) : std::nullopt) {
        return plan;
    }
    // Friends finish their own errands before the doors shut.
    const Fixture* fixture = dealingOf(m_state, m_hero);
    const bool waits = fixture != nullptr &&
                       (fixture->kind == Fixture::Kind::Gong || fixture->kind == Fixture::Kind::Giver) &&
                       isAnybodyBusy(m_state);
    return fixture == nullptr ? std::nullopt : (waits ? Plan() : deal(*fixture));
}

std::optional<Plan> Companion::walkTo(Point place) {
    return m_legs.walkToNearest([place](Cell cell) { return cell == place.cell(); }, place);
}

std::optional<Plan> Companion::deal(const Fixture& fixture) {
    if (fixtureAtHand(m_state, m_hero) != &fixture) {
        return walkTo(fixture.position);
    }
    return Plan{
        .taps = {fixture.kind == Fixture::Kind::Anvil && weaponToSmelt(m_hero) == 1 ? Action::Swap : Action::Use}};
}

std::optional<Plan> Companion::fetch(const Thing& thing) {
    if (thingAtHand(m_state, m_hero) != &thing || fixtureAtHand(m_state, m_hero) != nullptr) {
        return walkTo(thing.position);
    }
    const ItemKind& kind = kindOf(thing.ware.item);
    const bool isForOther = kind.isWeapon() ? weaponToGiveUp(m_state, m_hero, thing.ware) == 1
                                            : kind.sort == Sort::Rune && strengthOf(m_hero, m_hero.weapons.back()) >
                                                                             strengthOf(m_hero, m_hero.weapons.front());
    return Plan{.taps = {isForOther && thing.kind != Thing::Kind::Stairs ? Action::Swap : Action::Use}};
}

Plan Companion::lead() {
    const auto findHere = [this](Thing::Kind kind) {
        return std::ranges::find_if(
            m_state.things, [&](const Thing& thing) { return thing.kind == kind && thing.chamber == m_state.here; });
    };
    const auto isDealing = [this](const Hero& hero) {
        return &hero != &m_hero && hero.isUp() && dealingOf(m_state, hero) != nullptr;
    };
    if (m_state.wave > 0 || isAnybodyBusy(m_state) ||
        (!hasLingered(m_state) &&
         (findHere(Thing::Kind::Gold) != m_state.things.end() || std::ranges::any_of(m_state.heroes, isDealing)))) {
        return {};
    }
    if (const std::optional<Cell> device = deviceToTry(m_state)) {
        const std::vector<devices::Switch>& switches = m_state.wiring().devices.switches;
        const bool strikes =
            m_hero.position.cell() == *device && std::ranges::count(switches, *device, &devices::Switch::cell) > 0;
        return strikes ? Plan{.attacks = true} : m_legs.walkTo(centreOf(*device));
    }
    if (const auto stairs = findHere(Thing::Kind::Stairs); stairs != m_state.things.end()) {
        return fetch(*stairs).value_or(Plan());
    }
    const std::optional<Direction> door = wayOn(m_state);
    return door ? m_legs.walkTo(centreOf(doorCell(m_state.room.size(), *door))) : Plan();
}

Plan Companion::follow() {
    const Hero& leader = *std::ranges::min_element(m_state.heroes, {}, [this](const Hero& hero) {
        return std::pair(!m_state.mayDecide(hero) || hero.hasQuit, (hero.position - m_hero.position).length());
    });
    // Each at a distance of its own, so that they do not stand on one another.
    const int distance = unitsPerCell + (indexOf(m_hero.seat) * 3 * halfCell / 2) + (m_held.empty() ? halfCell : 0);
    return (leader.position - m_hero.position).length() > distance ? m_legs.walkTo(leader.position) : Plan();
}

} // namespace gridfire::expedition
