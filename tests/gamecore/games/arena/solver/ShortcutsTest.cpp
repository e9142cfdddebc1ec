#include "tests/gamecore/games/arena/solver/Puzzle.h"

namespace gridfire::test::puzzles {
namespace {

/// The author's clear is the solver's of the same level with its shortcut walled up.
std::string shortcutThrough(Cell gap, const Level& level, int authors = 1) {
    Level closed = level;
    closed.terrain[gap] = '#';
    const Solution author = solved(closed, requestFor(authors));
    EXPECT_TRUE(judged(level, author).wins());
    const auto sentence = arenaGame().missions()->describeShortcut(level, author.clear, solved(level).clear);
    return sentence ? textOf(*sentence) : "(none)";
}

TEST(Shortcuts, NameFewerBombsAndAnUnusedKey) {
    EXPECT_EQ(shortcutThrough({4, 3}, puzzle({"#########", "#r.1+.+R#", "#.#.###X#", "#....+..#", "#########"})),
              "This can be cleared with one bomb, and without the red key.");
}

TEST(Shortcuts, NameASwitchThatIsNotNeeded) {
    EXPECT_EQ(shortcutThrough({4, 3}, puzzle({"#######", "#s.1.G#", "###.#X#", "#.....#", "#######"})),
              "This can be cleared without a bomb, and without the switch at [1, 1].");
}

TEST(Shortcuts, ListThreeThingsAndMore) {
    const Level level =
        puzzle({"########", "#2.p####", "#1r.R.G#", "#.####X#", "#......#", "########"}, {{"startBombs", 0}});
    EXPECT_EQ(shortcutThrough({3, 4}, level, 2),
              "This can be cleared by one player, without the red key, and without the plate at [3, 1].");
}

TEST(Shortcuts, NameOnlyALargeGainInTime) {
    const auto loop = [](std::size_t length) {
        const std::string wall(length + 2, '#');
        return puzzle({wall, "#1" + std::string(length - 1, '.') + '#', "#." + std::string(length - 2, '#') + ".#",
                       "#X" + std::string(length - 1, '.') + '#', wall});
    };
    EXPECT_EQ(shortcutThrough({1, 2}, loop(5)), "(none)");
    EXPECT_EQ(shortcutThrough({1, 2}, loop(20)), "This can be cleared in 1 s instead of 10 s.");
}

TEST(Shortcuts, SayNothingOfAScriptThatDoesNotWin) {
    const Level level = puzzle({"########", "#1...+X#", "########"}, {{"timeLimit", 10}});
    EXPECT_FALSE(arenaGame().missions()->describeShortcut(level, solved(level).clear, Clear()));
}

} // namespace
} // namespace gridfire::test::puzzles
