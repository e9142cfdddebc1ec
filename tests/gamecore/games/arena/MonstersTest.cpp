#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

/// In how many of 1000 rounds the monster faces this way after these ticks.
int timesFacing(Direction direction, int ticks, const Rows& rows) {
    return countOver(1000, arenaLevel(rows),
                     [=](Board& board) { return board.run(ticks).monster().facing == direction; });
}

TEST(ArenaMonsters, EachHasItsSpeed) {
    for (const auto& [row, units] :
         {std::pair{"W..#1", 8}, std::pair{"P.. 1", 5}, std::pair{"H..#1", 12}, std::pair{"S..#1", 8}}) {
        Board board{row};
        EXPECT_EQ(board.run(10).monster().position.x, 120 + (10 * units)) << row;
    }
}

TEST(ArenaMonsters, OneKillsAPlayerOnItsCell) {
    Board board{"W1"};
    EXPECT_TRUE(board.run(14).player().isAlive());
    EXPECT_EQ(board.run(1).player().fate, Fate::Monster);
}

TEST(ArenaMonsters, OneKillsAPlayerWhoSwapsCellsWithIt) {
    Board board{"W1"};
    board.run(6).hold({West}).run(9);
    EXPECT_EQ(board.player().cell(), (Cell{0, 0}));
    EXPECT_EQ(board.monster().cell(), (Cell{1, 0}));
    EXPECT_EQ(board.player().fate, Fate::Monster);
}

TEST(ArenaMonsters, WallsBoxesAndTheOutsideKeepAllButPhasersIn) {
    for (const char* row : {"#W.#1", "+H.+1", " S. 1"}) {
        Board board{"#####", row, "#####"};
        for (int tick = 0; tick < 600; ++tick) {
            ASSERT_THAT(board.run(1).monster().position.x, isBetween(360, 600)) << row;
        }
    }
}

TEST(ArenaMonsters, ABombPutInFrontOfOneTurnsItBack) {
    Board board{"W1...."};
    board.run(2).bomb().hold({East});
    for (int tick = 0; tick < 100; ++tick) {
        ASSERT_EQ(board.run(1).monster().cell(), (Cell{0, 0}));
    }
}

TEST(ArenaMonsters, OneWithNoFacingGetsARandomOne) {
    Level level = arenaLevel({"W#1"});
    level.objects.front().properties.clear();
    for (const Direction direction : allDirections) {
        EXPECT_THAT(countOver(400, level, [=](Board& board) { return board.monster().facing == direction; }),
                    isBetween(70, 130));
    }
}

TEST(ArenaWalker, AtAnObstacleItPicksAnyOpenDirection) {
    for (const Direction direction : {North, South, West}) {
        EXPECT_THAT(timesFacing(direction, 1, {"#.##", ".W#1", "#.##"}), isBetween(280, 390));
    }
}

TEST(ArenaWalker, InOneCellOutOfTenItTurnsForNoReason) {
    EXPECT_THAT(timesFacing(West, 31, {"W...#1"}), isBetween(70, 130));
}

TEST(ArenaPhaser, GoesStraightThroughARunOfWallsAndBoxesWithoutTurning) {
    const Level level = arenaLevel({"#########", //
                                    "##...####", //
                                    "#P#+#.# 1", //
                                    "##...####", //
                                    "#########"});
    EXPECT_EQ(
        countOver(100, level, [](Board& board) { return board.run(4 * 48).monster().position == centreOf({5, 2}); }),
        100);
}

TEST(ArenaPhaser, DoesNotEnterARunWithNoFreeCellBeyondOrAWallAtTheRim) {
    for (const Rows& rows : {Rows{"######", "#P## 1", "######"}, Rows{"#P#.#1"}}) {
        EXPECT_EQ(Board(arenaLevel(rows)).run(300).monster().position.x, 360);
    }
}

TEST(ArenaPhaser, ABombBlocksIt) {
    Board board{"########", "#P#1...#", "########"};
    EXPECT_EQ(board.bomb().hold({East}).run(140).monster().position, centreOf({1, 1}));
}

TEST(ArenaPhaser, InsideAWallNoFlameReachesIt) {
    Board board{"##########", //
                "#P#####.##", //
                "####1#####", //
                "##########"};
    board.give(Item::Invincible).bomb().runUntil(160);
    EXPECT_EQ(board.monster().cell(), (Cell{4, 1}));
    EXPECT_EQ(board.runUntil(6 * 48).monster().cell(), (Cell{7, 1}));
}

TEST(ArenaHunter, AtAnObstacleItTakesAShortestPathToTheNearestPlayer) {
    // Seat 2 is nearer as the crow flies, and seat 1 on foot.
    const Rows rows{"...1", //
                    ".###", //
                    "H#2.", //
                    ".##.", //
                    "...."};
    EXPECT_EQ(timesFacing(North, 1, rows), 1000);
}

TEST(ArenaHunter, PassesAForkUnlessAWalkerWouldTurnThere) {
    EXPECT_THAT(timesFacing(South, 21, {"H...", "#.##", "#1##"}), isBetween(70, 130));
}

TEST(ArenaHunter, WithNoPathItWanders) {
    EXPECT_THAT(timesFacing(North, 1, {".##", "H#1", ".##"}), isBetween(440, 560));
}

TEST(ArenaStalker, DecidesAtEveryForkAndOneTimeInFiveWrongly) {
    EXPECT_THAT(timesFacing(South, 31, {"S...", "#.##", "#1##"}), isBetween(755, 845));
}

Level withSet(const Rows& rows, int count) {
    Level level = arenaLevel(rows);
    level.monsters = {{"walker", count}};
    return level;
}

TEST(ArenaMonsterSets, ArePlacedAnewOnFreeFloorAtLeastFourStepsFromEveryStart) {
    std::set<Cell> seen;
    for (int seed = 0; seed < 100; ++seed) {
        const Cells cells = Board(withSet({"1....+.#.....2"}, 2), seed).cellsWith("walker");
        ASSERT_EQ(cells.size(), 2);
        EXPECT_NE(cells[0], cells[1]);
        seen.insert(cells.begin(), cells.end());
    }
    EXPECT_EQ(seen, (std::set<Cell>{{4, 0}, {6, 0}, {8, 0}, {9, 0}}));
}

TEST(ArenaMonsterSets, WhereTheLevelIsTooSmallTheyStandAsFarOffAsTheyCan) {
    EXPECT_EQ(Board(withSet({"1..."}, 2)).cellsWith("walker"), (Cells{{2, 0}, {3, 0}}));
}

} // namespace
} // namespace gridfire::test
