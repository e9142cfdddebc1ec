#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Seat 1 starts on `floor`, which the picture cannot show under its digit.
Level startingOn(char floor, const Rows& rows) {
    Level level = arenaLevel(rows);
    for (const LevelObject& object : level.objects) {
        level.terrain[object.at] = object.kind == "start" ? floor : '.';
    }
    return level;
}

Level shrinking(const Rows& rows) {
    return withOptions(arenaLevel(rows), {{"shrinkSeconds", 1}});
}

TEST(ArenaFloors, ShowInTheSceneAsInTheFile) {
    EXPECT_EQ(Board{"1o~^>v<M"}.rows(), Rows{".o~^>v<M"});
}

TEST(ArenaFloors, AnObstacleCoversOneUntilItHasBurntAway) {
    Board board{"1M....", "####.#"};
    board.give(Item::Obstacle).walk(East, 1).tap(Action::Secondary).run(1).walk(East, 2);
    EXPECT_EQ(board.rows()[0], ".+....");
    EXPECT_EQ(board.bomb().walk(East, 1).walk(South, 1).run(180).rows()[0], ".M....");
}

TEST(ArenaPit, KillsAPlayerAsTheirCentreEntersIt) {
    Board board{"1o."};
    EXPECT_TRUE(board.hold({East}).run(7).player().isAlive());
    EXPECT_EQ(board.run(1).scene().seats[0].fate, "pit");
    EXPECT_THAT(board.scene().events, ElementsAre(Event{"player", "fall", centreOf({1, 0}), 1}));
}

TEST(ArenaPit, SparesNeitherAShieldNorAGhost) {
    for (const Item item : {Item::Invincible, Item::Ghost}) {
        EXPECT_EQ(Board{"1o."}.give(item).walk(East, 2).player().fate, Fate::Pit);
    }
}

TEST(ArenaPit, IsNotWhereRoundingACornerTakesAPlayer) {
    Board board{".#", "o1"};
    EXPECT_TRUE(board.hold({West}).run(8).hold({North}).run(30).player().isAlive());
}

TEST(ArenaPit, IsAvoidedByEveryMonster) {
    for (const char* row : {"oW.o..1", "oP.o..1", "oH.o..1", "oS.o..1", "oP.#o.1"}) {
        Board board{row};
        while (board.run(1).state().tick < 600) {
            ASSERT_THAT(board.monster().cell().x, isBetween(1, 2)) << row;
        }
    }
}

TEST(ArenaPit, GivesAKickedBombBackToItsOwner) {
    Board board{".1.o."};
    board.give(Item::Kick).bomb().walk(West, 1).hold({East});
    while (!board.run(1).cellsWith("bomb").empty()) {
    }
    EXPECT_THAT(board.scene().events, ElementsAre(Event{"bomb", "fall", centreOf({3, 0}), 1}));
    EXPECT_EQ(board.hold({}).bomb().cellsWith("bomb").size(), 1);
}

TEST(ArenaPit, SwallowsABombThrownOntoItButNotOneThrownOver) {
    EXPECT_THAT(Board{".1.o."}.give(Item::Throw).hold({East}).run(1).hold({}).bomb().bomb().cellsWith("bomb"),
                IsEmpty());
    EXPECT_EQ(Board{".1o.."}.give(Item::Throw).hold({East}).run(1).hold({}).bomb().bomb().cellsWith("bomb"),
              (Cells{{3, 0}}));
}

TEST(ArenaPit, IsCrossedByABlast) {
    EXPECT_EQ(Board{"1o2"}.bomb().run(160).player(seat2).fate, Fate::OtherBomb);
}

TEST(ArenaIce, CarriesAPlayerOnToOtherFloor) {
    for (const char* row : {"1~~~..", "1~~~M.", "1~~~<."}) {
        EXPECT_EQ(Board{row}.walk(East, 1).run(100).player().cell(), (Cell{4, 0})) << row;
    }
}

TEST(ArenaIce, CarriesAPlayerUpToAnObstacleAndLetsGoThere) {
    for (const char* row : {"1~~#", "1~~+", "1~~ "}) {
        Board board{row, "##~#", "##.#"};
        EXPECT_EQ(board.walk(East, 1).run(100).player().position, centreOf({2, 0})) << row;
        EXPECT_EQ(board.hold({South}).run(1).hold({}).run(100).player().cell(), (Cell{2, 2})) << row;
    }
}

TEST(ArenaIce, AllowsNoSteeringAndNoTurningBack) {
    for (const Direction key : {South, West}) {
        Board board{"1~~~.", "....."};
        EXPECT_EQ(board.walk(East, 1).hold({key}).run(32).player().position, centreOf({3, 0}));
    }
}

TEST(ArenaIce, CarriesAPlayerIntoAPit) {
    EXPECT_EQ(Board{"1~~o"}.walk(East, 1).run(100).player().fate, Fate::Pit);
}

TEST(ArenaIce, LeavesAloneOneWhoStartsOnIt) {
    EXPECT_EQ(Board(startingOn('~', {"~1~", "~~~"})).run(60).player().position, centreOf({1, 0}));
}

TEST(ArenaIce, KeepsABombThatIsPutInPassing) {
    Board board{"1~~~~."};
    EXPECT_EQ(board.walk(East, 2).bomb().run(100).cellsWith("bomb"), (Cells{{2, 0}}));
    EXPECT_EQ(board.player().cell(), (Cell{5, 0}));
}

TEST(ArenaIce, CarriesAKickerIntoABombWhichSlidesOn) {
    Board board{"1~~2...", "###.###"};
    board.give(Item::Kick).bomb(seat2).walk(South, 1, seat2).walk(East, 1).run(60);
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{6, 0}}));
    EXPECT_EQ(board.player().position, centreOf({2, 0}));
}

Level steerable(const Rows& rows) {
    return withOptions(arenaLevel(rows), {{"ice", "steerable"}});
}

TEST(ArenaSteerableIce, LetsAPlayerTurnOffAndTurnBack) {
    const Level level = steerable({"1~~~o", "##~##", "##.##"});
    EXPECT_EQ(Board(level).walk(East, 2).hold({South}).run(100).player().position, centreOf({2, 2}));
    EXPECT_EQ(Board(level).walk(East, 3).hold({West}).run(100).player().position, centreOf({0, 0}));
}

TEST(ArenaSteerableIce, CarriesAPlayerWhoHoldsNoDirection) {
    EXPECT_EQ(Board(steerable({"1~~~o"})).walk(East, 1).run(100).player().fate, Fate::Pit);
}

TEST(ArenaSteerableIce, LetsGoOfAPlayerWhoLeansAgainstAWall) {
    Board board(steerable({"1~~~o", "#####"}));
    EXPECT_EQ(board.walk(East, 2).hold({South}).run(1).hold({}).run(100).player().position, centreOf({2, 0}));
}

TEST(ArenaArrow, SendsABombPutOnItSlidingItsWay) {
    for (const auto& [arrow, end] : std::map<char, Cell>{{'^', {2, 0}}, {'>', {4, 2}}, {'v', {2, 4}}, {'<', {0, 2}}}) {
        Board board(startingOn(arrow, {".....", ".....", "..1..", ".....", "....."}));
        EXPECT_EQ(board.bomb().run(20).cellsWith("bomb"), Cells{end}) << arrow;
        EXPECT_EQ(board.player().position, centreOf({2, 2})) << "players are not moved";
    }
}

TEST(ArenaArrow, TurnsASlidingBomb) {
    EXPECT_EQ(Board(startingOn('>', {"1.v.", "....", "...."})).bomb().run(60).cellsWith("bomb"), (Cells{{2, 2}}));
}

TEST(ArenaArrow, HoldsABombUntilItsWayIsClear) {
    Board board(startingOn('>', {"12..", "#.##"}));
    EXPECT_EQ(board.bomb().run(30).cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_EQ(board.walk(South, 1, seat2).run(30).cellsWith("bomb"), (Cells{{3, 0}}));
}

TEST(ArenaArrow, KeepsABombGoingRoundALoopUntilItsFuseEnds) {
    Board board{"1>v", "#^<"};
    EXPECT_TRUE(board.walk(East, 1).bomb().walk(West, 1).run(133).state().bombs.at(0).sliding);
    EXPECT_THAT(board.run(1).cellsWith("bomb"), IsEmpty());
}

TEST(ArenaArrow, SendsOnAThrownBombOnceItHasLanded) {
    Board board{"1#v", "##.", "##."};
    board.give(Item::Throw).hold({East}).bomb().bomb();
    EXPECT_EQ(board.run(10).cellsWith("bomb"), (Cells{{2, 0}}));
    EXPECT_EQ(board.run(30).cellsWith("bomb"), (Cells{{2, 2}}));
}

TEST(ArenaArrow, FavoursNoSeatWhenTwoBombsMakeForOneCell) {
    Level level = startingOn('>', {"#2", "1."});
    level.terrain[{1, 0}] = 'v';
    const auto firstGetsIt = [](Board& board) {
        return board.tap(Action::Primary, seat2).bomb().run(20).cellsWith("bomb").front() != Cell{0, 1};
    };
    EXPECT_THAT(countOver(200, level, firstGetsIt), isBetween(75, 125));
}

TEST(ArenaMortar, FiresABombAfter90TicksAndItsFuseRunsOn) {
    Board board(startingOn('M', {"1###."}));
    EXPECT_EQ(board.bomb().run(89).cellsWith("bomb"), (Cells{{0, 0}}));
    EXPECT_EQ(board.run(1).cellsWith("bomb"), (Cells{{4, 0}}));
    EXPECT_EQ(board.scene().entities.at(0).leap, (Leap{centreOf({0, 0}), 91, 111, Leap::Kind::Bounce}));
    EXPECT_THAT(board.run(59).cellsWith("flame"), IsEmpty());
    EXPECT_EQ(board.run(1).cellsWith("flame"), (Cells{{4, 0}}));
}

TEST(ArenaMortar, PicksAnyFreeCellButNoPitAndNobodysHead) {
    std::map<int, int> landings;
    for (int seed = 0; seed < 300; ++seed) {
        ++landings[Board(startingOn('M', {"1.o+#2~ ."}), seed).bomb().run(90).cellsWith("bomb").at(0).x];
    }
    const auto often = isBetween(70, 130);
    EXPECT_THAT(landings, ElementsAre(testing::Pair(1, often), testing::Pair(6, often), testing::Pair(8, often)));
}

TEST(ArenaMortar, KeepsABombThatHasNowhereToGoUntilItExplodes) {
    EXPECT_EQ(Board(startingOn('M', {"1o"})).bomb().run(150).player().fate, Fate::OwnBomb);
}

TEST(ArenaMortar, CatchesASlidingBomb) {
    Board board(startingOn('>', {"1.M.."}));
    EXPECT_EQ(board.bomb().run(105).cellsWith("bomb"), (Cells{{2, 0}}));
    EXPECT_NE(board.run(1).cellsWith("bomb"), (Cells{{2, 0}}));
}

TEST(ArenaMortar, LosesABombThatIsKickedOffIt) {
    Board board{"1M..."};
    board.give(Item::Kick).walk(East, 1).bomb().walk(West, 1).hold({East}).run(1).hold({});
    EXPECT_EQ(board.run(100).cellsWith("bomb"), (Cells{{4, 0}}));
}

TEST(ArenaMortar, FiresADetonatorsBombWhichGoesOnWaiting) {
    Board board(startingOn('M', {"1###."}));
    EXPECT_EQ(board.give(Item::Detonator).bomb().run(300).cellsWith("bomb"), (Cells{{4, 0}}));
    EXPECT_EQ(board.bomb().cellsWith("flame"), (Cells{{4, 0}}));
}

TEST(ArenaRingOverPits, WallsUpThoseInsideTheLevelLikeAnyFloor) {
    EXPECT_EQ(
        Board(shrinking({"#######", "#..o.~#", "#.....#", "#M.1.>#", "#.....#", "#.....#", "#######"})).run(60).rows(),
        (Rows{"#######", "#######", "##...##", "##...##", "##...##", "#######", "#######"}));
}

TEST(ArenaRingOverPits, FollowsTheShapeThatPitsRoundALevelGiveIt) {
    Board island(
        shrinking({"ooooooooo", "ooo.....o", "ooo.....o", "ooo..1..o", "ooo.....o", "ooo.....o", "ooooooooo"}));
    EXPECT_EQ(island.run(60).rows(),
              (Rows{"ooooooooo", "ooo#####o", "ooo#...#o", "ooo#...#o", "ooo#...#o", "ooo#####o", "ooooooooo"}));
    Board fort(shrinking({"oo#####oo", "o#.....#o", "o#.....#o", "o#..1..#o", "o#.....#o", "o#.....#o", "oo#####oo"}));
    EXPECT_EQ(fort.run(60).rows()[3], "o##...##o");
}

TEST(ArenaRingOverPits, WastesNoCountdownOnAMoat) {
    Board board(shrinking({"#########", "#ooooooo#", "#o.....o#", "#o.....o#", "#o..1..o#", "#o.....o#", "#o.....o#",
                           "#ooooooo#", "#########"}));
    EXPECT_EQ(board.run(60).rows()[4], "###...###");
}

TEST(ArenaMonsterSets, AreNeverPlacedOnAPit) {
    Level level = arenaLevel({"1ooooo~"});
    level.monsters = {{"walker", 1}};
    level.options["startRange"] = 6;
    EXPECT_EQ(countOver(20, level, [](Board& board) { return board.monster().cell() == Cell{6, 0}; }), 20);
}

} // namespace
} // namespace gridfire::test
