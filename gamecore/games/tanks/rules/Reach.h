#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/devices/Prospects.h"
#include "gamecore/games/tanks/rules/Maze.h"

namespace gridfire::tanks {

/// Where the players could ever get to in a level. It knows nothing of order and timing, and takes one key to open all
/// doors of its colour, so it errs towards saying that they could. What shells clear away is no barrier.
class Reach {
public:
    enum class Barriers : std::uint8_t {
        /// Doors and gates open if the players can get to their keys and their sources.
        AsDesigned,
        /// No play can get further than this, even if enemies press the plates.
        AllOpen
    };

    /// The maze is that of the level, and outlives this. The starts are on the grid.
    Reach(const Level& level, const Maze& maze, std::span<const Cell> starts, Barriers barriers);

    /// Whether a tank could be on this cell if it got there.
    bool isOpen(Cell cell) const {
        return m_ground[cell] == Ground::Open || (m_ground[cell] == Ground::Wet && m_floats);
    }
    bool reaches(Cell cell) const { return m_field.reaches(cell); }
    /// Whether a tank can get there, or fire there across water.
    bool canHit(Cell cell) const;
    bool canCall(const Properties& nestOrSet) const;

private:
    enum class Ground : std::uint8_t { Open, Wet, Closed };

    /// Uses what has come into reach, and returns whether that has opened anything.
    bool openWays();
    void workSources();

    const Maze& m_maze;
    devices::Prospects m_prospects;
    Grid<Ground> m_ground;
    DistanceField m_field;
    bool m_floats = false;
    /// The numbers of the plates and switches that can be worked.
    std::set<int> m_worked;
};

} // namespace gridfire::tanks
