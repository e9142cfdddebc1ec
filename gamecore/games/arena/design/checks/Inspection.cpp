#include "gamecore/games/arena/design/checks/Inspection.h"

#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {

Inspection::Inspection(const Level& inspected, SeatSet seats) : level(inspected), plan(inspected), m_seats(seats) {
    if (m_seats.empty()) {
        m_seats = firstSeats(plan.terms.isMission() ? propertyOr(level.options, word::minPlayers, 1) : maxSeats);
    }
}

void Inspection::error(Phrase message, std::vector<Cell> cells) {
    problems.push_back({Severity::Error, std::move(message), std::move(cells)});
}

void Inspection::warn(Phrase message, std::vector<Cell> cells) {
    problems.push_back({Severity::Warning, std::move(message), std::move(cells)});
}

void Inspection::warnOfCells(const Phrase& message, const std::vector<Cell>& cells) {
    if (!cells.empty()) {
        warn(message.arg(cells.front()), cells);
    }
}

bool Inspection::isWellPlaced(const LevelObject& object) const {
    const char terrain = level.terrain.valueOr(object.at, symbol::outside);
    if (const Species* species = speciesOf(object)) {
        return species->canStartOn(terrain);
    }
    return holdsObjects(terrain) || game().info().schema.kindOf(object).hidesUnder.contains(terrain);
}

bool Inspection::hasMonster(const std::function<bool(const Species&)>& matches) const {
    const auto isInSet = [&](const MonsterSet& set) { return set.count > 0 && matches(*plan.bestiary.find(set.kind)); };
    return std::ranges::any_of(level.monsters, isInSet) ||
           std::ranges::any_of(level.objects, [&](const LevelObject& object) {
               const Species* species =
                   object.kind == devices::word::nest ? plan.bestiary.madeBy(object) : speciesOf(object);
               return species != nullptr && matches(*species);
           });
}

bool Inspection::hasMonsters() const {
    return hasMonster([](const Species&) { return true; });
}

const Reach* Inspection::reach() {
    if (!m_reach && !cellsOfKind(level, word::start).empty()) {
        std::vector<Cell> starts = startsOf(level, m_seats);
        std::erase_if(starts, [this](Cell cell) { return !isFloor(cell); });
        if (!starts.empty()) {
            m_reach.emplace(level, plan, starts);
        }
    }
    return m_reach ? &*m_reach : nullptr;
}

const Reach* Inspection::certainReach() {
    const Reach* found = reach();
    return found != nullptr && found->isCertain() ? found : nullptr;
}

} // namespace gridfire::arena
