#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::IsEmpty;
using State = Outcome::State;

TEST(ArenaEnding, TheLastOneStandingWinsAfter150MoreTicks) {
    Board board{"1#2"};
    EXPECT_FALSE(board.bomb().run(150).player().isAlive());
    EXPECT_FALSE(board.run(149).outcome().isOver());
    EXPECT_EQ(board.run(1).outcome(), (Outcome{State::Won, {seat2}}));
}

TEST(ArenaEnding, IfTheLastOneDiesInThoseTicksItIsADraw) {
    Board board{"1#2"};
    EXPECT_EQ(board.bomb().run(140).bomb(seat2).run(200).outcome(), (Outcome{State::Draw}));
}

TEST(ArenaEnding, APlayerWhoQuitsIsOutWithNoFateEvenIfInvincible) {
    Board board{"1#2"};
    const SeatState quitter = board.give(Item::Invincible).quit().run(1).scene().seats.front();
    EXPECT_FALSE(quitter.alive);
    EXPECT_EQ(quitter.fate, "");
    EXPECT_EQ(board.run(150).outcome(), (Outcome{State::Won, {seat2}}));
    EXPECT_EQ(Board{"1."}.quit().run(1).outcome(), (Outcome{State::Lost}));
}

TEST(ArenaEnding, WithTwoLeftPlayGoesOn) {
    Board board{"1#2#3"};
    EXPECT_FALSE(board.bomb().run(1000).outcome().isOver());
}

TEST(ArenaEnding, ALonePlayerWinsByKillingEveryMonster) {
    Board board{"W1...."};
    EXPECT_EQ(board.bomb().hold({East}).run(160).outcome(), (Outcome{State::Won, {seat1}}));
    Board withOneLeft{"W1....#W"};
    EXPECT_FALSE(withOneLeft.bomb().hold({East}).run(1000).outcome().isOver());
}

TEST(ArenaEnding, ALonePlayerWithNoMonstersPlaysOnAndLosesByDying) {
    Board board{"1."};
    EXPECT_FALSE(board.run(1000).outcome().isOver());
    EXPECT_EQ(board.bomb().run(150).outcome(), (Outcome{State::Lost}));
}

Board ringed(const Rows& rows, int seconds) {
    return Board(withOptions(arenaLevel(rows), {{"shrinkSeconds", seconds}}));
}

Level openField(int side, int seconds) {
    Level level = withOptions(blankLevel(arenaGame(), "Field", {side, side}), {{"shrinkSeconds", seconds}});
    level.objects = {{"start", {side / 2, side / 2}, {{"seat", 1}}}};
    return level;
}

TEST(ArenaRing, TheCountdownIsAlwaysInTheSceneAndRunsFromSixtySeconds) {
    Level level = openField(7, 0);
    level.options.clear();
    Board board(level);
    EXPECT_EQ(board.scene().stats, (std::vector<Stat>{{"ring", 60}}));
    EXPECT_EQ(board.run(60).scene().stats, (std::vector<Stat>{{"ring", 59}}));
}

TEST(ArenaRing, AtZeroTheOutermostRingTurnsToWallAfterAWarning) {
    Board board = ringed({"#######", "#..+..#", "#.....#", "#.#1..#", "#.....#", "#.....#", "#######"}, 10);
    EXPECT_THAT(board.run(419).scene().marks, IsEmpty());
    EXPECT_EQ(board.run(1).scene().marks.size(), 16);
    EXPECT_EQ(board.runUntil(599).rows()[1], "#..+..#");
    EXPECT_EQ(board.run(1).rows(), (Rows{"#######", "#######", "##...##", "###..##", "##...##", "#######", "#######"}));
}

TEST(ArenaRing, ItFollowsTheLevelsShape) {
    Board board = ringed({"  ...  ", //
                          " ..... ", //
                          "...1...", //
                          " ..... ", //
                          "  ...  "},
                         1);
    EXPECT_EQ(board.run(60).rows(), (Rows{"  ###  ", " #...# ", "#.....#", " #...# ", "  ###  "}));
}

TEST(ArenaRing, AThickBorderWastesNoCountdown) {
    Board board =
        ringed({"#########", "###.....#", "###.....#", "###..1..#", "###.....#", "###.....#", "#########"}, 1);
    EXPECT_EQ(board.run(60).rows()[3], "####...##");
}

TEST(ArenaRing, EveryoneInItDiesInvincibleOrInsideAWallOrNot) {
    Board board = ringed({"#######", "#1#.#W#", "##3..##", "#.....#", "##....#", "#2#...#", "#######"}, 1);
    board.give(Item::Invincible).give(Item::Ghost, seat2).walk(East, 1, seat2).runUntil(60);
    EXPECT_EQ(board.player(seat1).fate, Fate::Shrink);
    EXPECT_EQ(board.player(seat2).fate, Fate::Shrink);
    EXPECT_TRUE(board.player(seat3).isAlive());
    EXPECT_THAT(board.state().monsters, IsEmpty());
}

TEST(ArenaRing, ItsCellsCountAsRimSoThatNoGhostEntersThem) {
    Board board(openField(7, 1));
    EXPECT_EQ(board.give(Item::Ghost).runUntil(60).hold({West}).run(100).player().position, centreOf({2, 3}));
}

TEST(ArenaRing, ABombInItGoesBackToItsOwner) {
    Board board(openField(7, 2));
    board.walk(West, 2).bomb().walk(East, 2).runUntil(120);
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
    EXPECT_EQ(board.bomb().cellsWith("bomb"), (Cells{{3, 3}}));
}

TEST(ArenaRing, EachCountdownIsThreeQuartersOfTheLastAndAtLeastThreeSeconds) {
    Board board(openField(17, 8));
    std::vector<int> gaps;
    for (int last = 0; gaps.size() < 6 && !board.outcome().isOver(); board.run(1)) {
        if (board.state().ring.closed > std::ssize(gaps)) {
            gaps.push_back(board.state().tick - std::exchange(last, board.state().tick));
        }
    }
    EXPECT_EQ(gaps, (std::vector{480, 360, 270, 202, 180, 180}));
}

TEST(ArenaRing, TheLevelOrTheMatchCanSwitchItOff) {
    for (Board board : {Board(openField(5, 0)), Board(openField(5, 1), 1, {"ring"})}) {
        EXPECT_EQ(board.run(4000).rows()[1], "#...#");
        EXPECT_THAT(board.scene().stats, IsEmpty());
    }
}

} // namespace
} // namespace gridfire::test
