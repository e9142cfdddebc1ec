#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {

/// Something that a player could soon do with a bomb: walk a few steps, and then put one or kick one.
struct Ploy {
    /// Where the player has to stand, and when they can be there.
    Cell from;
    int beginsIn = 0;
    /// For a kick, its way and the bomb.
    std::optional<Direction> kick;
    const Bomb* kicked = nullptr;
    /// The bomb, where it comes to rest.
    Charge charge;
};

/// Lists of ploys have room for this many, so that a decision does not allocate.
inline constexpr int usualMostPloys = 256;

/// Lists what players could do. A bot asks this about itself to set traps, and about its rivals to keep out of theirs.
///
/// Use: clear(), and then for each player walk(), followed by what they could do on the way.
class Ploys {
public:
    explicit Ploys(const State& state) : m_state(state), m_reach(state.tiles.size()) { m_list.reserve(usualMostPloys); }

    void clear() { m_list.clear(); }
    /// Finds where the player can get to. They may be `headStart` ticks on their way already, in any direction.
    void walk(const Player& player, int maxSteps, int unitsPerTick, int headStart);
    /// The player has a bomb to put in `readyIn` ticks.
    void addBombs(const Player& player, int readyIn);
    void addKicks(const Bomb& bomb);
    void add(const Ploy& ploy) { m_list.push_back(ploy); }

    std::span<const Ploy> list() const { return m_list; }

private:
    int ticksTo(Cell cell) const { return std::max((m_reach.stepsTo(cell) * m_ticksPerCell) - m_headStart, 0); }

    const State& m_state;
    DistanceField m_reach;
    int m_ticksPerCell = 0;
    int m_headStart = 0;
    std::vector<Ploy> m_list;
};

} // namespace gridfire::arena
