#pragma once

#include "gamecore/games/arena/rules/BattleRules.h"
#include "gamecore/games/arena/rules/Gear.h"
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
    Mode mode = Mode::LastStanding;

    static Terms of(const Properties& options);
    static Terms of(const Level& level) { return of(level.options); }
    /// Such a round lasts until its time is up, and the fallen always come back.
    bool isTimed() const { return mode != Mode::LastStanding; }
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

/// A cell that turns to wall, or to floor, by itself.
struct WallChange {
    enum class Kind : std::uint8_t { RingFalls, Comes, Goes };

    Kind kind = Kind::RingFalls;
    Cell cell;
    /// Players see it coming from this tick on.
    int warnsAt = 0;
    int at = 0;

    bool operator==(const WallChange&) const = default;
};

/// All that never changes during a round. Copies of a state share it, so that a search can afford many.
struct Plan {
    explicit Plan(const Level& level) : Plan(level, level.options) {}
    Plan(const Level& level, const Properties& options);

    Terms terms;
    Bestiary bestiary;
    Grid<char> terrain;
    std::vector<Fixture> fixtures;
    bool hasExit = false;
    /// Each comes after the belt that it leads to, except in a loop.
    std::vector<Cell> belts;
    std::vector<SetPlan> sets;
    /// In the order of their ticks.
    std::vector<WallChange> wallChanges;
    /// What each player begins with, in the order of State::players.
    std::vector<Gear> kits;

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
