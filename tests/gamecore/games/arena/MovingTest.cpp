#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

TEST(ArenaMoving, EightSeatsStandOnTheirStarts) {
    const Board board{"81.27", "63.45"};
    EXPECT_EQ(board.state().players.size(), 8);
    EXPECT_EQ(board.player(seat1).cell(), (Cell{1, 0}));
    EXPECT_EQ(board.player(seatNumbered(8)).cell(), (Cell{0, 0}));
}

TEST(ArenaMoving, ASeatWithoutItsOwnStartTakesOneThatIsLeft) {
    const Board board{"5.2"};
    EXPECT_EQ(board.player(seat1).cell(), (Cell{0, 0}));
    EXPECT_EQ(board.player(seat2).cell(), (Cell{2, 0}));
}

TEST(ArenaMoving, APlayerMovesFifteenUnitsATickWhileADirectionIsHeld) {
    Board board{"1...."};
    board.hold({East}).run(3).hold({}).run(10);
    EXPECT_EQ(board.player().position, (Point{120 + 45, 120}));
}

TEST(ArenaMoving, APlayerIsOnTheCellThatHoldsItsCentre) {
    Board board{"1...."};
    EXPECT_EQ(board.hold({East}).run(7).player().cell(), (Cell{0, 0}));
    EXPECT_EQ(board.run(1).player().cell(), (Cell{1, 0}));
}

TEST(ArenaMoving, ATapShorterThanATickStillMoves) {
    Board board{"1...."};
    EXPECT_EQ(board.tap(Action::Right).run(5).player().position.x, 135);
}

TEST(ArenaMoving, APlayerStopsAtTheCentreBeforeAWallABoxTheOutsideOrTheEdge) {
    for (const char* row : {"1.#.", "1.+.", "1. .", "1."}) {
        Board board{row};
        EXPECT_EQ(board.hold({East}).run(100).player().position, centreOf({1, 0})) << row;
    }
}

TEST(ArenaMoving, ABombBlocksAPlayer) {
    Board board{"1..2."};
    board.bomb(seat2).hold({East}).run(100);
    EXPECT_EQ(board.player().position, centreOf({2, 0}));
}

TEST(ArenaMoving, PlayersPassThroughEachOther) {
    Board board{"1.2.."};
    EXPECT_EQ(board.walk(East, 4).player().cell(), (Cell{4, 0}));
}

TEST(ArenaMoving, APlayerUpToHalfACellOffALaneSlidesRoundTheCorner) {
    for (int ticksEast = 8; ticksEast <= 24; ++ticksEast) {
        Board board{"1..", //
                    "#.#", //
                    "#.#"};
        board.hold({East}).run(ticksEast).hold({South}).run(60);
        EXPECT_EQ(board.player().position, centreOf({1, 2})) << ticksEast;
    }
}

TEST(ArenaMoving, APlayerFurtherOffALaneDoesNotSlide) {
    for (const int ticksEast : {7, 25}) {
        Board board{"1..", //
                    "#.#"};
        board.hold({East}).run(ticksEast).hold({South}).run(60);
        EXPECT_EQ(board.player().position, (Point{120 + (15 * ticksEast), 120}));
    }
}

TEST(ArenaMoving, SlidingIsNoFasterThanWalking) {
    Board board{"1..", //
                "#.#"};
    board.hold({East}).run(12).hold({South}).run(6);
    EXPECT_EQ(board.player().position, (Point{360, 150}));
}

TEST(ArenaMoving, TheNewerDirectionWinsAndTheOlderResumesOnItsRelease) {
    Board board{"1...", //
                "....", //
                "...."};
    board.hold({East}).run(16).hold({East, South}).run(16);
    EXPECT_EQ(board.player().position, centreOf({1, 1}));
    EXPECT_EQ(board.hold({East}).run(16).player().position, centreOf({2, 1}));
}

TEST(ArenaMoving, TheOlderDirectionGoesOnUntilTheNewerIsOpen) {
    Board board{"1....", //
                "###.#"};
    board.hold({East}).run(1).hold({East, South}).run(100);
    EXPECT_EQ(board.player().position, centreOf({3, 1}));
}

TEST(ArenaMoving, OppositeKeysDoNotMakeAPlayerShiverAtAWall) {
    Board board{"1...."};
    board.hold({East}).run(20).hold({East, West}).run(20);
    for (int tick = 0; tick < 20; ++tick) {
        EXPECT_EQ(board.run(1).player().position, centreOf({0, 0}));
    }
}

} // namespace
} // namespace gridfire::test
