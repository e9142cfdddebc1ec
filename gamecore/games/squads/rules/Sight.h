#pragma once

#include "gamecore/games/squads/rules/Rules.h"

#include <bitset>

/// The shape of a blast.
namespace gridfire::squads {

/// A cell of the largest blast, as seen from its centre.
struct Spot {
    int dx = 0;
    int dy = 0;
    /// The least radius that holds it.
    int ring = 0;

    constexpr Cell from(Cell centre) const { return {centre.x + dx, centre.y + dy}; }
};

/// The cells with dx² + dy² ≤ 7².
inline constexpr int spotCount = 149;

/// From the centre outwards, so a place in this list means the same spot for every radius.
std::span<const Spot> spotsWithin(int radius);

/// For each spot, whether a blast can get there.
using Sight = std::bitset<spotCount>;

/// Whether the line between the two centres enters no wall, and passes between no two that touch at a corner. Grazing
/// the corner of one wall is allowed.
bool isInSight(const Grid<char>& terrain, Cell from, Cell to);

Sight sightFrom(const Grid<char>& terrain, Cell centre, int radius);

/// Calls `visit(cell, ring)` for each cell in sight within the radius.
template <typename Visit>
void forEachInSight(const Sight& sight, Cell centre, int radius, Visit visit) {
    for (std::size_t index = 0; const Spot& spot : spotsWithin(radius)) {
        if (sight[index++]) {
            visit(spot.from(centre), spot.ring);
        }
    }
}

/// Beyond the grid, all is wall.
inline bool isWall(const Grid<char>& terrain, Cell cell) {
    return terrain.valueOr(cell, symbol::wall) == symbol::wall;
}

} // namespace gridfire::squads
