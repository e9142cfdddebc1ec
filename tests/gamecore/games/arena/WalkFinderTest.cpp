#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(ArenaWalk, ItTakesStraightStepsThroughBoxesAndRoundWallsAndPits) {
    const Level level = arenaLevel({"1#.#.", ".o.#.", ".+~# "});
    const Navigator& navigator = *arenaGame().navigator();
    EXPECT_EQ(navigator.route(level, {0, 0}, {2, 1}), (Route{{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}}, 50}));
    for (const Cell cell : {Cell{4, 0}, Cell{1, 0}, Cell{1, 1}, Cell{4, 2}, Cell{5, 0}}) {
        EXPECT_FALSE(navigator.route(level, {0, 0}, cell));
        EXPECT_FALSE(navigator.route(level, cell, {0, 0}));
    }
}

TEST(ArenaWalk, ItGoesRoundWaterAndOverBeltsAndCrackedFloor) {
    const Navigator& navigator = *arenaGame().navigator();
    EXPECT_EQ(navigator.route(arenaLevel({"1_.", "N:E"}), {0, 0}, {2, 0}),
              (Route{{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}}, 40}));
    EXPECT_FALSE(navigator.route(arenaLevel({"1_."}), {0, 0}, {2, 0}));
}

} // namespace
} // namespace gridfire::test
