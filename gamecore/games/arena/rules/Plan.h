#pragma once

#include "gamecore/games/arena/rules/BattleRules.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Species.h"

namespace gridfire::arena {

/// The options of a level that say how it is won and lost. A limit of 0 is none.
struct Terms {
    Goal goal = Goal::Battle;
    int timeLimitTicks = 0;
    int bombLimit = 0;
    int lives = 1;
    int parTicks = 0;

    static Terms of(const Level& level);
    bool isMission() const { return goal != Goal::Battle; }
};

/// Something that stays on its cell for the whole round. Doors, blocks and what can be picked up do not.
struct Fixture {
    enum class Kind : std::uint8_t { Exit, Checkpoint, Sign, Warp, Plate, Switch, Timer, Gate, Relay, Nest };

    Kind kind = Kind::Exit;
    /// Its place among the level's objects, from 1.
    int number = 0;
    Cell cell;
    /// A warp's, if it has exactly one.
    std::optional<Cell> partner;
    int pair = 0;
    /// A sign's.
    std::string text;
};

/// One of the level's monster sets.
struct SetPlan {
    int species = 0;
    int count = 0;
    /// For a set that waits for its channel, these are the cells that it may take, in the order in which it does.
    std::vector<Cell> places;
};

/// All that never changes during a round. Copies of a state share it, so that a search can afford many.
struct Plan {
    explicit Plan(const Level& level);

    Terms terms;
    Bestiary bestiary;
    Grid<char> terrain;
    std::vector<Fixture> fixtures;
    bool hasExit = false;
    /// Each comes after the belt that it leads to, except in a loop.
    std::vector<Cell> belts;
    std::vector<SetPlan> sets;

    /// Returns null if the cell, which may be off the grid, has none.
    const Fixture* fixtureOn(Cell cell) const {
        const int number = m_fixtureNumbers.valueOr(cell, 0);
        return number > 0 ? &fixtures[number - 1] : nullptr;
    }
    bool has(Cell cell, Fixture::Kind kind) const {
        return fixtureOn(cell) != nullptr && fixtureOn(cell)->kind == kind;
    }

private:
    Grid<int> m_fixtureNumbers;
};

} // namespace gridfire::arena
