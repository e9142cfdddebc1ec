#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// So that a test can watch a blast from inside it.
Board& shielded(Board& board) {
    return board.give(Item::Invincible);
}

TEST(ArenaBombs, ABombIsPutInTheMiddleOfThePlayersCell) {
    Board board{"1...."};
    board.hold({East}).run(10).bomb();
    EXPECT_EQ(board.state().bombs.at(0).position, centreOf({1, 0}));
}

TEST(ArenaBombs, AtFirstAPlayerHasOneOutAtATime) {
    Board board{"1......"};
    board.bomb().walk(East, 4).bomb();
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_EQ(board.runUntil(151).bomb().cellsWith("bomb"), (Cells{{4, 0}}));
}

TEST(ArenaBombs, ACellHoldsOneBomb) {
    Board board{"1..."};
    EXPECT_EQ(board.give(Item::Bomb).bomb().bomb().state().bombs.size(), 1);
}

TEST(ArenaBombs, OfTwoWhoPutABombOnOneCellNeitherSeatIsFavoured) {
    const int firstSeatWins = countOver(400, arenaLevel({"1.2"}), [](Board& board) {
        board.walk(East, 2).tap(Action::Primary, seat2).bomb();
        EXPECT_EQ(board.state().bombs.size(), 1);
        return board.state().bombs.front().owner == seat1;
    });
    EXPECT_THAT(firstSeatWins, isBetween(160, 240));
}

TEST(ArenaBombs, WhoeverStandsOnABombCanStepOffAndNotBackOn) {
    Board board{"1.2.."};
    board.walk(East, 2).bomb(seat2).walk(East, 1).walk(West, 3);
    EXPECT_EQ(board.player().position, centreOf({3, 0}));
}

TEST(ArenaBombs, ABombExplodesAfter150Ticks) {
    Board board{"1....."};
    board.bomb().hold({East}).run(149);
    EXPECT_THAT(board.cellsWith("flame"), IsEmpty());
    EXPECT_EQ(board.run(1).cellsWith("flame"), (Cells{{0, 0}}));
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
}

TEST(ArenaBombs, ABlastReachesTwoCellsEachWayOneMoreEveryThreeTicks) {
    Board board{".......", ".......", ".......", "...1...", ".......", ".......", "......."};
    EXPECT_EQ(shielded(board).bomb().run(152).cellsWith("flame").size(), 1);
    EXPECT_EQ(board.run(1).cellsWith("flame"), (Cells{{2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 3}}));
    EXPECT_EQ(board.run(2).cellsWith("flame").size(), 5);
    const Cells full{{1, 3}, {2, 3}, {3, 1}, {3, 2}, {3, 3}, {3, 4}, {3, 5}, {4, 3}, {5, 3}};
    EXPECT_EQ(board.run(1).cellsWith("flame"), full);
    EXPECT_EQ(board.run(10).cellsWith("flame"), full);
}

TEST(ArenaBombs, ACellBurnsFor30Ticks) {
    Board board{"1."};
    EXPECT_EQ(shielded(board).bomb().run(150 + 29).cellsWith("flame"), (Cells{{0, 0}, {1, 0}}));
    EXPECT_EQ(board.run(1).cellsWith("flame"), (Cells{{1, 0}}));
    EXPECT_THAT(board.run(3).cellsWith("flame"), IsEmpty());
}

TEST(ArenaBombs, AWallOrTheOutsideStopsABlast) {
    Board board{". 1#."};
    EXPECT_EQ(shielded(board).bomb().run(160).cellsWith("flame"), (Cells{{2, 0}}));
}

TEST(ArenaBombs, ABoxStopsABlastAndIsGoneOnceItHasBurnt) {
    Board board{"1++"};
    EXPECT_THAT(shielded(board).bomb().run(153 + 29).rows(), ElementsAre(".++"));
    EXPECT_THAT(board.run(1).rows(), ElementsAre("..+"));
    EXPECT_THAT(board.run(100).rows(), ElementsAre("..+"));
}

TEST(ArenaBombs, ABurningBoxStopsAnotherBlastAndBurnsNoLongerForIt) {
    Board board{"1+2"};
    shielded(board).give(Item::Invincible, seat2).bomb().run(19).bomb(seat2).run(133 + 29);
    EXPECT_THAT(board.rows(), ElementsAre(".+."));
    EXPECT_EQ(board.cellsWith("flame"), (Cells{{1, 0}, {2, 0}}));
    EXPECT_THAT(board.run(1).rows(), ElementsAre("..."));
}

TEST(ArenaBombs, ABlastSetsOffABombAtOnceAndGoesOn) {
    Board board{"12...", //
                "#.###"};
    shielded(board).give(Item::Weak, seat2).give(Item::Invincible, seat2).give(Item::Range).bomb().run(99).bomb(seat2);
    EXPECT_EQ(board.run(52).cellsWith("bomb"), (Cells{{1, 0}}));
    EXPECT_THAT(board.run(1).cellsWith("bomb"), IsEmpty());
    // [1, 1] is the second bomb's doing; [3, 0] is beyond its range, so the first's.
    EXPECT_EQ(board.run(10).cellsWith("flame"), (Cells{{0, 0}, {1, 0}, {1, 1}, {2, 0}, {3, 0}}));
}

TEST(ArenaBombs, FireKillsTheOwnerOthersAndMonsters) {
    Board board{"W12.3"};
    board.bomb().run(160);
    EXPECT_EQ(board.player(seat1).fate, Fate::OwnBomb);
    EXPECT_EQ(board.player(seat2).fate, Fate::OtherBomb);
    EXPECT_TRUE(board.player(seat3).isAlive());
    EXPECT_THAT(board.state().monsters, IsEmpty());
}

TEST(ArenaBombs, WalkingIntoACellThatStillBurnsKills) {
    Board board{"1..."};
    EXPECT_TRUE(board.bomb().walk(East, 3).runUntil(170).player().isAlive());
    EXPECT_FALSE(board.walk(West, 1).player().isAlive());
}

TEST(ArenaBombs, FireDestroysAPickup) {
    Board board{"1..."};
    shielded(board).lay(Item::Range, {2, 0}).lay(Item::Range, {3, 0}).bomb().run(200);
    EXPECT_EQ(board.cellsWith("pickup"), (Cells{{3, 0}}));
}

Level withDrops(const Rows& rows, int percent, Weights drops) {
    return withOptions(arenaLevel(rows), {{"dropChance", percent}, {"drops", std::move(drops)}});
}

TEST(ArenaBoxes, AnItemAppearsOnceItsBoxHasBurntAwayAndGoesToWhoeverStepsOnIt) {
    Board board(withDrops({"1+2"}, 100, {{"range", 1}}));
    EXPECT_THAT(shielded(board).bomb().run(153 + 29).cellsWith("pickup"), IsEmpty());
    EXPECT_EQ(board.run(1).cellsWith("pickup"), (Cells{{1, 0}}));
    EXPECT_EQ(board.walk(West, 1, seat2).player(seat2).range, 3);
    EXPECT_THAT(board.cellsWith("pickup"), IsEmpty());
}

TEST(ArenaBoxes, WhatABoxHidesIsDrawnAnewByChanceAndWeight) {
    const Level level = withDrops({"1+"}, 40, {{"bomb", 3}, {"kick", 1}, {"range", 0}});
    const auto hides = [&](Item item) {
        return countOver(2000, level, [item](Board& board) { return board.state().tiles[{1, 0}].item == item; });
    };
    EXPECT_THAT(hides(Item::Bomb), isBetween(530, 670));
    EXPECT_THAT(hides(Item::Kick), isBetween(150, 250));
    EXPECT_EQ(hides(Item::Bomb) + hides(Item::Kick) + hides(Item::None), 2000);
}

TEST(ArenaBoxes, WithNoWeightsNothingIsHidden) {
    EXPECT_EQ((Board(withDrops({"1+"}, 100, {})).state().tiles[{1, 0}].item), Item::None);
}

TEST(ArenaBoxes, NoSceneTellsWhatABoxHides) {
    EXPECT_EQ(Board(withDrops({"1+"}, 100, {{"bomb", 1}})).scene(), Board(withDrops({"1+"}, 0, {})).scene());
}

TEST(ArenaBoxes, AMaybeBoxIsThereThreeRoundsInFour) {
    EXPECT_THAT(countOver(2000, arenaLevel({"1?"}), [](Board& board) { return board.rows().front() == ".+"; }),
                isBetween(1430, 1570));
}

} // namespace
} // namespace gridfire::test
