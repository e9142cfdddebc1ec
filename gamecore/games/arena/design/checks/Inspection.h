#pragma once

#include "gamecore/games/arena/rules/reach/Reach.h"
#include "gamecore/model/Problem.h"
#include "gamecore/model/Seat.h"

#include <functional>

namespace gridfire::arena {

/// What the checks of one level share, and what they have found. The level may be unfinished.
class Inspection {
public:
    /// What is in reach is judged from the starts of these seats. Without any, it is judged from all starts of a
    /// battle, and from those of a mission's smallest party.
    explicit Inspection(const Level& inspected, SeatSet seats = {});

    const Level& level;
    const Plan plan;
    Problems problems;

    void error(Phrase message, std::vector<Cell> cells = {});
    void warn(Phrase message, std::vector<Cell> cells = {});
    /// Warns unless there are no cells. The message has the first of them as %1.
    void warnOfCells(const Phrase& message, const std::vector<Cell>& cells);

    bool isFloor(Cell cell) const { return holdsObjects(level.terrain.valueOr(cell, symbol::outside)); }
    /// Whether the object is on terrain that suits it.
    bool isWellPlaced(const LevelObject& object) const;
    /// Returns null if the object is no monster.
    const Species* speciesOf(const LevelObject& object) const { return plan.bestiary.find(object.kind); }
    /// Whether a monster that is placed, or that a nest or a set brings, is of a species that `matches`.
    bool hasMonster(const std::function<bool(const Species&)>& matches) const;
    bool hasMonsters() const;

    /// Returns null if no start is on the floor. It is worked out when it is first needed.
    const Reach* reach();
    /// The same, but it is also null if the reach is not certain. Only this one can show that something is out of
    /// reach.
    const Reach* certainReach();

private:
    SeatSet m_seats;
    std::optional<Reach> m_reach;
};

// Each of these groups has a source file of its own.
void checkSeats(Inspection& inspection);
void checkStarts(Inspection& inspection);

void checkObjectPlaces(Inspection& inspection);
void checkRim(Inspection& inspection);

void checkMonsterKinds(Inspection& inspection);
void checkMonsterPlaces(Inspection& inspection);

void checkDoors(Inspection& inspection);
void checkWarps(Inspection& inspection);
void checkSigns(Inspection& inspection);

void checkTimedWalls(Inspection& inspection);

void checkCrowns(Inspection& inspection);
void checkTeams(Inspection& inspection);
/// Warns of options that can have no effect.
void checkIdleOptions(Inspection& inspection);

void checkGoal(Inspection& inspection);
/// Warns of what keeps the players from killing every monster.
void checkMonstersCanDie(Inspection& inspection);

} // namespace gridfire::arena
