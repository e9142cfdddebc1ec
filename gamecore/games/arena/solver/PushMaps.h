#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/games/arena/solver/Effort.h"

#include <map>

namespace gridfire::arena::solver {

/// How far blocks have to go to plates and pits, in a level that has only its walls.
class PushMaps {
public:
    /// Both must outlive this.
    PushMaps(const State& dealt, Effort& effort) : m_plan(*dealt.plan), m_effort(effort) {}

    /// For each cell, the pushes that bring a block from there to the target, or `never`. It lasts until the next call.
    const Grid<int>& to(Cell target);
    /// Whether a block could go from this cell to the next, by a push or on a belt.
    bool canMove(Cell from, Direction way) const;

private:
    bool isGround(Cell cell) const;

    const Plan& m_plan;
    Effort& m_effort;
    std::map<Cell, Grid<int>> m_maps;
};

} // namespace gridfire::arena::solver
