#include "gamecore/games/expedition/bot/Companion.h"

#include "gamecore/games/expedition/bot/Errands.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/model/Directions.h"

namespace gridfire::expedition {

Input Companion::decide() {
    if (!m_hero.isUp() || (m_state.tick + indexOf(m_hero.seat)) % ticksPerThought != 0) {
        return {m_held};
    }
    const Plan plan = m_state.hasFoes() ? m_fighter.fight() : goAbout();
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
    if (m_hero.gainsOwed > 0) {
        return {.taps = {specialAction}};
    }
    if (const Thing* errand = errandOf(m_state, m_hero)) {
        return fetch(*errand);
    }
    return m_state.mayDecide(m_hero) ? lead() : follow();
}

Plan Companion::fetch(const Thing& thing) {
    if (thingAtHand(m_state, m_hero) != &thing) {
        return m_legs.walkTo(thing.position);
    }
    const ItemKind& kind = kindOf(thing.ware.item);
    const bool isForOther = kind.isWeapon() ? weaponToGiveUp(m_state, m_hero, thing.ware) == 1
                                            : kind.sort == Sort::Rune && strengthOf(m_hero, m_hero.weapons.back()) >
                                                                             strengthOf(m_hero, m_hero.weapons.front());
    return {.taps = {isForOther && thing.kind != Thing::Kind::Stairs ? Action::Swap : Action::Use}};
}

Plan Companion::lead() {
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
