#include "gamecore/present/difference/GridAlignment.h"

#include <limits>

namespace gridfire {
namespace {

using LinePair = GridAlignment::Pair;

/// Pairs each line of the shorter side with one of the longer, in order, at the least total cost.
template <typename Cost>
std::vector<LinePair> pairLines(int beforeCount, int afterCount, Cost costOf) {
    const int count = std::min(beforeCount, afterCount);
    const int spare = std::max(beforeCount, afterCount) - count;
    const auto pairOf = [&](int line, int skipped) {
        return beforeCount < afterCount ? LinePair{line, line + skipped} : LinePair{line + skipped, line};
    };
    // The cell [skipped, line] holds the least cost of this line and those after it, once so many have been skipped.
    Grid<int> rest({spare + 1, count + 1}, 0);
    for (int line = count - 1; line >= 0; --line) {
        for (int skipped = spare; skipped >= 0; --skipped) {
            const int paired = costOf(pairOf(line, skipped)) + rest[{skipped, line + 1}];
            rest[{skipped, line}] = std::min(paired, rest.valueOr({skipped + 1, line}, paired));
        }
    }
    std::vector<LinePair> pairs;
    for (int line = 0, skipped = 0; line < count;) {
        if (rest[{skipped, line}] == costOf(pairOf(line, skipped)) + rest[{skipped, line + 1}]) {
            pairs.push_back(pairOf(line++, skipped));
        } else {
            ++skipped;
        }
    }
    return pairs;
}

/// Pairs the lines as a resize does that adds this many halves of the new lines at the start.
std::vector<LinePair> anchoredLines(int beforeCount, int afterCount, int halves) {
    const int shift = (afterCount - beforeCount) * halves / 2;
    std::vector<LinePair> pairs(std::min(beforeCount, afterCount));
    for (int line = 0; LinePair & pair : pairs) {
        pair = {line + std::max(-shift, 0), line + std::max(shift, 0)};
        ++line;
    }
    return pairs;
}

} // namespace

GridAlignment alignGrids(const Grid<int>& before, const Grid<int>& after) {
    GridAlignment tried;
    const auto differs = [&](LinePair column, LinePair row) {
        return before[{column.before, row.before}] != after[{column.after, row.after}];
    };
    const auto costOfRow = [&](LinePair row) {
        return static_cast<int>(
            std::ranges::count_if(tried.columns, [&](LinePair each) { return differs(each, row); }));
    };
    const auto costOfColumn = [&](LinePair column) {
        return static_cast<int>(
            std::ranges::count_if(tried.rows, [&](LinePair each) { return differs(column, each); }));
    };
    GridAlignment best;
    int leastCost = std::numeric_limits<int>::max();
    // The rows can be paired only if the columns are, and the other way round, so the search starts from three guesses.
    for (int halves = 0; halves <= 2 && leastCost > 0; ++halves) {
        tried.columns = anchoredLines(before.width(), after.width(), halves);
        for (int pass = 0; pass < 2; ++pass) {
            tried.rows = pairLines(before.height(), after.height(), costOfRow);
            tried.columns = pairLines(before.width(), after.width(), costOfColumn);
        }
        int cost = 0;
        for (const LinePair row : tried.rows) {
            cost += costOfRow(row);
        }
        if (cost < leastCost) {
            leastCost = cost;
            best = tried;
        }
    }
    return best;
}

} // namespace gridfire
