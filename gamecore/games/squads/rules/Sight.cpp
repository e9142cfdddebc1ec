#include "gamecore/games/squads/rules/Sight.h"

#include <cstdlib>

namespace gridfire::squads {
namespace {

struct Disc {
    std::array<Spot, spotCount> spots{};
    std::array<std::size_t, largestRadius + 1> countWithin{};
};

constexpr Disc disc = [] {
    Disc made;
    std::size_t count = 0;
    for (int ring = 0; ring <= largestRadius; ++ring) {
        const int inner = ring == 0 ? -1 : (ring - 1) * (ring - 1);
        for (int dy = -ring; dy <= ring; ++dy) {
            for (int dx = -ring; dx <= ring; ++dx) {
                if (const int square = (dx * dx) + (dy * dy); square > inner && square <= ring * ring) {
                    made.spots[count++] = {dx, dy, ring};
                }
            }
        }
        made.countWithin[ring] = count;
    }
    return made;
}();
static_assert(disc.countWithin.back() == spotCount);

} // namespace

std::span<const Spot> spotsWithin(int radius) {
    return std::span(disc.spots).first(disc.countWithin[radius]);
}

bool isInSight(const Grid<char>& terrain, Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const Direction sideways = to.x < from.x ? Direction::West : Direction::East;
    const Direction upright = to.y < from.y ? Direction::North : Direction::South;
    for (Cell cell = from; cell != to;) {
        // How far along the line the next edge of each kind is crossed, times 2 × across × down.
        const int toSide = ((2 * std::abs(cell.x - from.x)) + 1) * down;
        const int toTop = ((2 * std::abs(cell.y - from.y)) + 1) * across;
        if (toSide == toTop && isWall(terrain, cell.next(sideways)) && isWall(terrain, cell.next(upright))) {
            return false;
        }
        cell = cell.next(sideways, toSide <= toTop ? 1 : 0).next(upright, toTop <= toSide ? 1 : 0);
        if (isWall(terrain, cell)) {
            return false;
        }
    }
    return true;
}

Sight sightFrom(const Grid<char>& terrain, Cell centre, int radius) {
    Sight sight;
    for (std::size_t index = 0; const Spot& spot : spotsWithin(radius)) {
        sight[index++] = isInSight(terrain, centre, spot.from(centre));
    }
    return sight;
}

} // namespace gridfire::squads
