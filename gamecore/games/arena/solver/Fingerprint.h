#pragma once

#include "gamecore/games/arena/solver/Playout.h"

namespace gridfire::arena::solver {

/// Tells positions apart for the search. It rounds places to cells and times to steps, so it proves nothing.
struct Fingerprint {
    /// `places` stand for the cells of the players. If `isCoarse`, timers and monsters that roam make no difference.
    Fingerprint(const Snapshot& snapshot, const PerSeat<Cell>& places, bool isCoarse);

    /// What has been achieved: the keys, gems, gates, powers and wounds.
    std::uint64_t progress = 0;
    /// That, and where the players and all things are.
    std::uint64_t layout = 0;
    /// That, and all that goes on by itself: fuses, timers and monsters.
    std::uint64_t whole = 0;
};

template <typename... Values>
constexpr std::uint64_t hashOf(Values... values) {
    std::uint64_t hash = 0;
    ((hash = Random(hash + static_cast<std::uint64_t>(values)).next()), ...);
    return hash;
}

inline std::uint64_t hashOf(const TileChange& change) {
    const Tile& tile = change.tile;
    return hashOf(change.cell.x + (change.cell.y * maxLevelSide),
                  std::bit_cast<std::uint32_t>(
                      std::array{std::to_underlying(tile.ground), std::to_underlying(tile.surface),
                                 std::to_underlying(tile.item), static_cast<std::uint8_t>(tile.hasBomb)}));
}

} // namespace gridfire::arena::solver
