#include "gamecore/games/arena/rules/RingNumbers.h"

namespace gridfire::arena {
namespace {

using Tiles = PaddedGrid<Tile>;

/// Deeper than the middle of the largest level.
constexpr std::uint8_t unnumbered = 254;

/// Moves to ring 0 every tile that `joins`, and that `isAtBorder` or touches one which was moved.
template <typename Joins, typename IsAtBorder>
void widenBorder(Tiles& tiles, Joins joins, IsAtBorder isAtBorder) {
    std::vector<Spot> edge;
    const auto take = [&](Spot spot) {
        if (tiles[spot].ring != 0 && joins(spot)) {
            tiles[spot].ring = 0;
            edge.push_back(spot);
        }
    };
    for (const Spot spot : tiles.spots()) {
        if (isAtBorder(spot)) {
            take(spot);
        }
    }
    while (!edge.empty()) {
        const Spot spot = edge.back();
        edge.pop_back();
        for (const Stride stride : tiles.strides()) {
            take(spot + stride);
        }
    }
}

template <typename Holds>
bool hasNeighbour(const Tiles& tiles, Spot spot, Holds holds) {
    return std::ranges::any_of(tiles.strides(), [&](Stride stride) { return holds(tiles[spot + stride]); });
}

/// Pits that open onto the outside give the level its shape, as the outside does.
void leaveOutAbyss(Tiles& tiles) {
    const auto isPit = [&](Spot spot) { return tiles[spot].surface == Surface::Pit; };
    const auto isOutside = [](const Tile& tile) { return tile.ground == Ground::Outside; };
    widenBorder(tiles, isPit, [&](Spot spot) { return isPit(spot) && hasNeighbour(tiles, spot, isOutside); });
}

/// A wall that parts nothing only thickens the border. Counting it as a ring would waste a countdown.
void leaveOutPadding(Tiles& tiles) {
    const auto isWall = [&](Spot spot) { return tiles[spot].ground == Ground::Wall; };
    const auto leadsInside = [&](Spot spot, Direction direction) {
        while (isWall(spot)) {
            spot = spot + tiles.stride(direction);
        }
        return tiles[spot].ring != 0;
    };
    const auto isPadding = [&](Spot spot) {
        const auto parts = [&](Direction way) { return leadsInside(spot, way) && leadsInside(spot, opposite(way)); };
        return isWall(spot) && !parts(Direction::North) && !parts(Direction::East);
    };
    const auto isBorder = [](const Tile& tile) { return tile.ring == 0; };
    widenBorder(tiles, isPadding, [&](Spot spot) { return isWall(spot) && hasNeighbour(tiles, spot, isBorder); });
}

/// Steps from the border: one sweep brings them from above and the left, and one from below and the right.
int measureDepths(Tiles& tiles) {
    int deepest = 0;
    const auto sweep = [&](auto spots, Stride rowBefore) {
        deepest = 0;
        int depth = 0;
        for (const Spot spot : spots) {
            depth = std::min<int>(tiles[spot].ring, std::min<int>(depth, tiles[spot + rowBefore].ring) + 1);
            tiles[spot].ring = static_cast<std::uint8_t>(depth);
            deepest = std::max(deepest, depth);
        }
    };
    sweep(tiles.spots(), tiles.stride(Direction::North));
    sweep(tiles.spots() | std::views::reverse, tiles.stride(Direction::South));
    return deepest;
}

/// A ring of pits with nowhere to stand closes with the next ring, or with the last.
int joinRingsOfPits(Tiles& tiles, int deepest) {
    struct Content {
        bool hasPit = false;
        bool hasFooting = false;
        int number = 0;
    };
    std::vector<Content> rings(deepest + 1);
    for (const Tile& tile : tiles.values()) {
        Content& ring = rings[tile.ring];
        ring.hasPit = ring.hasPit || tile.surface == Surface::Pit;
        ring.hasFooting = ring.hasFooting || (tile.ground < Ground::Wall && tile.surface != Surface::Pit);
    }
    int count = 0;
    for (Content& ring : std::span(rings).subspan(1)) {
        ring.number = count + 1;
        count += ring.hasFooting || !ring.hasPit ? 1 : 0;
    }
    for (Tile& tile : tiles.values()) {
        tile.ring = static_cast<std::uint8_t>(std::min(rings[tile.ring].number, count));
    }
    return count;
}

} // namespace

int numberRings(State& state) {
    Tiles& tiles = state.tiles;
    for (Tile& tile : tiles.values()) {
        tile.ring = tile.ground < Ground::Rim ? unnumbered : 0;
    }
    if (state.hasSpecialFloors) {
        leaveOutAbyss(tiles);
    }
    leaveOutPadding(tiles);
    const int deepest = measureDepths(tiles);
    return state.hasSpecialFloors ? joinRingsOfPits(tiles, deepest) : deepest;
}

} // namespace gridfire::arena
