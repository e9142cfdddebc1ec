#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

bool isOpen(const Rows& rows, Cell cell) {
    return cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 && cell.x < std::ssize(rows[0]) &&
           rows[cell.y][cell.x] == '.';
}

/// 0 if the rules allow no such step.
int costOfStep(const Rows& rows, Cell from, Cell to) {
    const bool isAllowed = std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) == 1 && isOpen(rows, to) &&
                           isOpen(rows, {from.x, to.y}) && isOpen(rows, {to.x, from.y});
    return isAllowed ? (manhattanDistance(from, to) == 1 ? 10 : 14) : 0;
}

std::optional<int> costByDijkstra(const Rows& rows, Cell from, Cell to) {
    std::set<Cell> settled;
    for (std::set<std::pair<int, Cell>> open{{0, from}}; !open.empty();) {
        const auto [cost, cell] = open.extract(open.begin()).value();
        if (cell == to) {
            return cost;
        }
        if (!settled.insert(cell).second) {
            continue;
        }
        for (const Cell offset : cellsOf({3, 3})) {
            const Cell next{cell.x + offset.x - 1, cell.y + offset.y - 1};
            if (const int step = costOfStep(rows, cell, next); step > 0) {
                open.emplace(cost + step, next);
            }
        }
    }
    return std::nullopt;
}

std::optional<Route> routeOn(const Rows& rows, Cell from, Cell to) {
    return tanksGame().navigator()->route(tanksLevel(rows), from, to);
}

TEST(TanksPaths, AStarAgreesWithDijkstraOnAThousandRandomCases) {
    int found = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        const Size size{random.between(2, 40), random.between(2, 30)};
        const int percent = random.below(40);
        Rows rows(size.height, std::string(size.width, '.'));
        for (const Cell cell : cellsOf(size)) {
            rows[cell.y][cell.x] = random.chance(percent, 100) ? "###M"[random.below(4)] : '.';
        }
        const Cell from{random.below(size.width), random.below(size.height)};
        const Cell to{random.below(size.width), random.below(size.height)};
        rows[from.y][from.x] = rows[to.y][to.x] = '.';

        const std::optional<Route> route = routeOn(rows, from, to);
        ASSERT_EQ(route ? std::optional(route->cost) : std::nullopt, costByDijkstra(rows, from, to)) << seed;
        if (!route) {
            continue;
        }
        ++found;
        int cost = 0;
        for (std::size_t index = 1; index < route->cells.size(); ++index) {
            const int step = costOfStep(rows, route->cells[index - 1], route->cells[index]);
            ASSERT_GT(step, 0) << seed;
            cost += step;
        }
        ASSERT_EQ(std::tuple(route->cells.front(), route->cells.back(), cost), std::tuple(from, to, route->cost));
    }
    EXPECT_GT(found, 700);
    EXPECT_LT(found, 950);
}

TEST(TanksPaths, TheRouteGoesRoundABaseWithItsArmour) {
    EXPECT_EQ(routeOn(hall({11, 7}, {{{5, 3}, 'B'}}), {1, 3}, {9, 3})->cost, (4 * 14) + (4 * 10));
}

TEST(TanksPaths, ThereIsNoRouteFromOrToAWallOrOffTheGrid) {
    const Rows rows{".#.", "..."};
    EXPECT_EQ(routeOn(rows, {0, 0}, {0, 0}), (Route{{{0, 0}}, 0}));
    for (const Cell cell : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 2}}) {
        EXPECT_FALSE(routeOn(rows, {0, 0}, cell));
        EXPECT_FALSE(routeOn(rows, cell, {0, 0}));
    }
}

} // namespace
} // namespace gridfire::test
