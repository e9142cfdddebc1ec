#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(ArenaItems, BombsAndRangeAddUp) {
    Board board{"1..........."};
    board.give(Item::Bomb).give(Item::Bomb).give(Item::Range).give(Item::Range).give(Item::Invincible);
    for (int bombs = 0; bombs < 4; ++bombs) {
        board.bomb().walk(East, 1);
    }
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{0, 0}, {1, 0}, {2, 0}}));
    EXPECT_EQ(board.runUntil(180).cellsWith("flame").back(), (Cell{6, 0}));
}

TEST(ArenaItems, OfTwoWhoReachAnItemTogetherOneGetsItAndNeitherSeatIsFavoured) {
    const int firstSeatGets = countOver(400, arenaLevel({"1.", "#2"}), [](Board& board) {
        board.hold({North}, seat2).run(1).lay(Item::Range, {1, 0}).hold({East}).run(16);
        EXPECT_EQ(board.player(seat1).range + board.player(seat2).range, 5);
        return board.player(seat1).range == 3;
    });
    EXPECT_THAT(firstSeatGets, isBetween(160, 240));
}

TEST(ArenaDetonator, BombsLoseTheirTimerEvenThoseAlreadyOut) {
    Board board{"1....."};
    EXPECT_EQ(board.bomb().walk(East, 4).give(Item::Detonator).run(1000).cellsWith("bomb"), (Cells{{0, 0}}));
}

TEST(ArenaDetonator, OnlyWithAllOutDoesTheNextPressExplodeThemAll) {
    Board board{"1........."};
    board.give(Item::Detonator).give(Item::Bomb).bomb().walk(East, 4).bomb();
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{0, 0}, {4, 0}}));
    EXPECT_EQ(board.walk(East, 4).bomb().cellsWith("flame"), (Cells{{0, 0}, {4, 0}}));
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
}

TEST(ArenaDetonator, ABlastStillSetsThemOff) {
    Board board{"....12...."};
    board.give(Item::Detonator).bomb().bomb(seat2).hold({West}).hold({East}, seat2).run(160);
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
}

TEST(ArenaDetonator, ADeadOwnersBombsGetANormalFuse) {
    Board board{"1....2....", "#########3"};
    board.give(Item::Detonator).bomb().walk(East, 5).bomb(seat2).walk(East, 4, seat2);
    while (board.player().isAlive()) {
        board.run(1);
    }
    EXPECT_EQ(board.run(149).cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_THAT(board.run(1).cellsWith("bomb"), IsEmpty());
}

TEST(ArenaDetonator, AJammedPlayerCanDetonateWhatIsAllOutButPutsNoMore) {
    Board board{"1....."};
    board.give(Item::Detonator).bomb().walk(East, 4).give(Item::Jammed).bomb();
    EXPECT_EQ(board.cellsWith("flame"), (Cells{{0, 0}}));
    EXPECT_THAT(board.bomb().cellsWith("bomb"), IsEmpty());
}

TEST(ArenaDetonator, AJammedPlayerWithBombsLeftCannotDetonate) {
    Board board{"1....."};
    board.give(Item::Detonator).give(Item::Bomb).bomb().walk(East, 4).give(Item::Jammed).bomb();
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{0, 0}}));
}

TEST(ArenaDetonator, TheDropperCurseNeverDetonatesButThePlayerStillCan) {
    Board board{"1....."};
    board.give(Item::Detonator).give(Item::Dropper).walk(East, 4).run(300);
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_EQ(board.bomb().cellsWith("flame"), (Cells{{0, 0}}));
}

TEST(ArenaSkates, MoveTwentyUnitsATickAndASecondPairAddsNothing) {
    Board board{"1...."};
    EXPECT_EQ(board.give(Item::Skates).hold({East}).run(5).player().position.x, 220);
    EXPECT_EQ(board.give(Item::Skates).run(4).player().position.x, 320);
}

TEST(ArenaInvincible, NoFlameOrMonsterHarmsForEightSeconds) {
    Board inFire{"1."};
    EXPECT_TRUE(inFire.give(Item::Invincible).runUntil(310).bomb().runUntil(480).player().isAlive());
    EXPECT_EQ(inFire.run(1).player().fate, Fate::OwnBomb);
    Board withMonster{"W1"};
    EXPECT_TRUE(withMonster.give(Item::Invincible).runUntil(480).player().isAlive());
    EXPECT_EQ(withMonster.run(60).player().fate, Fate::Monster);
}

TEST(ArenaGhost, PassesWallsBoxesAndBombsButNotTheRim) {
    Board board{"#########", //
                "#1#+2..##", //
                "#########"};
    board.give(Item::Ghost).bomb(seat2).hold({East}).run(140);
    EXPECT_EQ(board.player().position, centreOf({7, 1}));
    EXPECT_EQ(board.hold({North}).run(5).player().position, centreOf({7, 1}));
}

TEST(ArenaGhost, DiesOnAWallOrBoxWhenItEndsEvenIfInvincible) {
    for (const char* row : {"#1#.#", "#1+.#"}) {
        Board board{"#####", row, "#####"};
        board.give(Item::Ghost).give(Item::Invincible).walk(East, 1);
        EXPECT_TRUE(board.runUntil(480).player().isAlive());
        EXPECT_EQ(board.run(1).player().fate, Fate::Wall);
    }
}

TEST(ArenaGhost, OnABombWhenItEndsCanStepOff) {
    Board board{"1..."};
    board.give(Item::Ghost).runUntil(470).bomb().runUntil(490).walk(East, 1).walk(West, 1);
    EXPECT_EQ(board.player().cell(), (Cell{1, 0}));
    EXPECT_TRUE(board.player().isAlive());
}

TEST(ArenaGhost, PutsNoBombInsideAWallOrBoxAndTakesNothingHiddenThere) {
    Board board{"######", "#1#+.#", "######"};
    board.lay(Item::Range, {3, 1}).give(Item::Ghost).walk(East, 1).bomb().walk(East, 1).bomb();
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
    EXPECT_EQ(board.player().range, 2);
}

TEST(ArenaObstacles, NoneCanBePutWithoutTheItem) {
    Board board{"1."};
    EXPECT_THAT(board.tap(Action::Secondary).run(1).rows(), ElementsAre(".."));
}

TEST(ArenaObstacles, EachItemLetsThreeMoreStand) {
    Board board{"1........"};
    const auto putFour = [&] {
        for (int count = 0; count < 4; ++count) {
            board.tap(Action::Secondary).run(1).walk(East, 1);
        }
    };
    board.give(Item::Obstacle);
    putFour();
    board.give(Item::Obstacle);
    putFour();
    EXPECT_THAT(board.rows(), ElementsAre("+++.+++.."));
    EXPECT_EQ(board.walk(West, 3).player().cell(), (Cell{7, 0}));
}

TEST(ArenaObstacles, OneIsABoxThatHidesNothingAndCanBePutAgainOnceBlownUp) {
    Board board(withOptions(arenaLevel({"1......"}), {{"dropChance", 100}}));
    board.give(Item::Obstacle);
    for (int count = 0; count < 3; ++count) {
        board.tap(Action::Secondary).run(1).walk(East, 1);
    }
    EXPECT_THAT(board.bomb().walk(East, 3).run(150).rows(), ElementsAre("++....."));
    EXPECT_THAT(board.cellsWith("pickup"), IsEmpty());
    EXPECT_THAT(board.tap(Action::Secondary).run(1).rows(), ElementsAre("++....+"));
}

TEST(ArenaKick, ABombSlidesUntilSomethingIsInTheWay) {
    for (const char* row : {".1...#.", ".1...+.", ".1...2.", ".1..."}) {
        Board board{row};
        board.give(Item::Kick).bomb().walk(West, 1).hold({East}).run(1).hold({}).run(60);
        EXPECT_EQ(board.state().bombs.at(0).position, centreOf({4, 0})) << row;
    }
}

TEST(ArenaKick, ASlidingBombStopsAtAnotherBomb) {
    Board board{".1...2..."};
    board.give(Item::Kick).bomb(seat2).walk(East, 1, seat2).bomb().walk(West, 1).walk(East, 1).run(40);
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{4, 0}, {5, 0}}));
}

TEST(ArenaKick, ABombKickedIntoAFlameExplodesThere) {
    Board board{".1......", //
                "#####2##"};
    board.give(Item::Kick).give(Item::Invincible, seat2).bomb(seat2).run(100).bomb().walk(West, 1).runUntil(145);
    board.hold({East}).run(1).hold({});
    EXPECT_EQ(board.run(24).cellsWith("bomb"), (Cells{{4, 0}}));
    EXPECT_THAT(board.run(4).cellsWith("bomb"), IsEmpty());
    EXPECT_THAT(board.run(6).cellsWith("flame"), testing::IsSupersetOf(Cells{{3, 0}, {7, 0}}));
}

TEST(ArenaThrow, ABombFliesTwoCellsOverAnythingAndKeepsItsFuse) {
    Board board{"1.#..."};
    board.give(Item::Throw).walk(East, 1).bomb().bomb();
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{3, 0}}));
    EXPECT_EQ(board.run(149).cellsWith("flame"), (Cells{{3, 0}}));
}

TEST(ArenaThrow, ItBouncesOnToTheNextFreeCell) {
    Board board{"1..+# 2.."};
    EXPECT_EQ(board.give(Item::Throw).walk(East, 1).bomb().bomb().cellsWith("bomb"), (Cells{{7, 0}}));
}

TEST(ArenaThrow, WithNowhereToLandItStays) {
    Board board{"1..#"};
    EXPECT_EQ(board.give(Item::Throw).walk(East, 1).bomb().bomb().cellsWith("bomb"), (Cells{{1, 0}}));
}

TEST(ArenaThrow, OnlyOnesOwnBombCanBeThrown) {
    Board board{"12..."};
    EXPECT_EQ(board.give(Item::Throw).walk(East, 1).bomb(seat2).bomb().cellsWith("bomb"), (Cells{{1, 0}}));
}

TEST(ArenaThrow, WithADetonatorAndAllBombsOutDetonatingComesFirst) {
    Board board{"1...."};
    EXPECT_EQ(board.give(Item::Throw).give(Item::Detonator).walk(East, 1).bomb().bomb().cellsWith("flame"),
              (Cells{{1, 0}}));
}

TEST(ArenaCurses, AllLookAlikeOnTheFloorAndOnThePlayer) {
    const auto scenesWith = [](Item curse) {
        Board board{"1.."};
        // With its one bomb out, not even a dropper has anything to show.
        return board.bomb().lay(curse, {2, 0}).give(curse).run(10).scene();
    };
    for (const Item curse : {Item::Slow, Item::Weak, Item::Jammed, Item::Dropper}) {
        EXPECT_EQ(scenesWith(curse), scenesWith(Item::Curse));
    }
}

TEST(ArenaCurses, APlainCurseIsAnyOfTheFour) {
    for (const Item curse : {Item::Slow, Item::Weak, Item::Jammed, Item::Dropper}) {
        EXPECT_THAT(countOver(400, arenaLevel({"1."}),
                              [curse](Board& board) { return board.give(Item::Curse).player().curse == curse; }),
                    isBetween(70, 130));
    }
}

TEST(ArenaCurses, SlowIsEightUnitsATickEvenOnSkatesForTenSeconds) {
    Board board{"1...."};
    board.give(Item::Slow).give(Item::Skates).runUntil(595).hold({East});
    EXPECT_EQ(board.run(5).player().position.x, 120 + 40);
    EXPECT_EQ(board.run(1).player().position.x, 120 + 60);
}

TEST(ArenaCurses, WeakIsRangeOne) {
    Board board{"1....."};
    EXPECT_EQ(board.give(Item::Range).give(Item::Weak).bomb().walk(East, 2).runUntil(170).cellsWith("flame"),
              (Cells{{0, 0}, {1, 0}}));
}

TEST(ArenaCurses, JammedIsNoBombsUntilANewCurseReplacesIt) {
    Board board{"1."};
    EXPECT_THAT(board.give(Item::Jammed).bomb().cellsWith("bomb"), IsEmpty());
    EXPECT_EQ(board.give(Item::Slow).bomb().cellsWith("bomb").size(), 1);
}

TEST(ArenaCurses, ADropperPutsABombWheneverItCan) {
    Board board{"1........."};
    EXPECT_EQ(board.give(Item::Bomb).give(Item::Dropper).walk(East, 6).cellsWith("bomb"), (Cells{{0, 0}, {1, 0}}));
    EXPECT_EQ(board.runUntil(170).cellsWith("bomb"), (Cells{{6, 0}}));
}

TEST(ArenaCurses, AMatchCanGoWithoutThem) {
    Level level = withOptions(arenaLevel({"1.+"}),
                              {{"dropChance", 100}, {"drops", Weights{{"curse", 100}, {"slow", 100}, {"kick", 1}}}});
    level.objects.push_back({"pickup", {1, 0}, {{"item", "jammed"}}});
    const Board board(level, 1, {"curses"});
    EXPECT_THAT(board.cellsWith("pickup"), IsEmpty());
    EXPECT_EQ((board.state().tiles[{2, 0}].item), Item::Kick);
}

} // namespace
} // namespace gridfire::test
