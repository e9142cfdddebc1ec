#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena::solver {

/// What one search looks for, and how. No one style suits every level, so the solver tries several.
struct Style {
    enum class Breadth : std::uint8_t {
        /// It lets each deed come to rest, and does not care where in a room a player stands, or what time it is. That
        /// leaves so few positions that it can try them all, in a puzzle where the estimate is no guide.
        Tidy,
        Usual,
        /// It also tries moves for which it sees no reason, such as a bomb on any cell.
        Thorough
    };

    Breadth breadth = Breadth::Usual;
    /// The players in the first seats make moves, and the others stand still.
    int movers = 1;
    bool needsEveryGem = false;
    int maxBombs = never;
    int maxTicks = never;
    /// It expects plates to be held down by blocks, if there are any.
    bool trustsBlocks = true;
    /// What a second of play costs, in the units of an estimate.
    int haste = 0;
    Seed seed = 0;

    bool isTidy() const { return breadth == Breadth::Tidy; }
    bool isThorough() const { return breadth == Breadth::Thorough; }
    /// How many more bombs the party may put. It is near `never` if there is no limit.
    int bombsLeft(const State& state) const {
        return std::min(maxBombs, state.terms().bombLimit > 0 ? state.terms().bombLimit : never) -
               state.parties.front().bombsPut;
    }
};

} // namespace gridfire::arena::solver
