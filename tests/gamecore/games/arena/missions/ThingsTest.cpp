#include "gamecore/model/parts/MissionScene.h"
#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

using testing::IsEmpty;

Properties kickKit() {
    return {{"startItems", Weights{{"kick", 1}}}};
}

TEST(MissionThings, WhatLiesUnderABoxAppearsWhenThatHasBurntAway) {
    for (const Drawn& hidden : {Drawn{"pickup", {{"item", "kick"}}, '+'}, Drawn{"gem", {}, '+'}, Drawn{"key", {}, '+'},
                                Drawn{"exit", {}, '+'}, Drawn{"keg", {}, '+'}}) {
        Board board = boardOf(missionLevel({"1h"}, fireproofKit(2, {{"dropChance", 100}}), {{'h', hidden}}));
        EXPECT_THAT(board.bomb().runUntil(34).cellsWith(hidden.kind), IsEmpty()) << hidden.kind;
        EXPECT_EQ(board.run(1).cellsWith(hidden.kind), (Cells{{2, 1}})) << hidden.kind;
        EXPECT_EQ(board.run(60).scene().entities.size(), 2) << hidden.kind;
    }
}

TEST(MissionThings, AGhostCannotUseAnExitThatIsStillUnderItsBox) {
    Board board = boardOf(missionLevel({"1h."}, {{"goal", "exit"}}, {{'h', {"exit", {}, '+'}}}));
    EXPECT_FALSE(board.give(Item::Ghost).walk(East, 2).outcome().isOver());
}

TEST(MissionThings, FireCrossesGemsKeysExitsAndDevicesAndHarmsNone) {
    Board board = boardOf(missionLevel({"1*kXCptr+"}, fireproofKit(8), {{'t', {"timer"}}, {'r', {"relay"}}}));
    const std::vector<Entity> before = board.scene().entities;
    EXPECT_EQ(detonate(board).scene().entities, before);
    EXPECT_EQ(board.rows()[1], "#.........#");
}

TEST(MissionDoors, ADoorIsAWallWithoutAKeyOfItsColour) {
    Board board = boardOf(missionLevel({"1bD+"}, fireproofKit(), {{'b', {"key", {{"colour", "blue"}}}}}));
    EXPECT_EQ(board.walk(East, 4).player().position, centreOf({2, 1}));
    EXPECT_EQ(detonate(board).cellsWith("door"), (Cells{{3, 1}}));
    EXPECT_EQ(board.rows()[1][4], '+');
}

TEST(MissionDoors, AKeyOpensOneDoorWhenAPlayerWalksIntoIt) {
    Board board = boardOf(missionLevel({"1k.D.D."}));
    EXPECT_EQ(board.hold({East}).run(31).hold({}).run(30).cellsWith("door").size(), 2)
        << "standing by it is not enough";
    EXPECT_EQ(board.walk(East, 9).player().cell(), (Cell{5, 1}));
    EXPECT_EQ(board.cellsWith("door"), (Cells{{6, 1}}));
}

TEST(MissionDoors, KeysAreThePartysInAMissionAndEachPlayersInABattle) {
    for (const auto& [goal, doorsLeft] : {std::pair{"exit", 0}, std::pair{"battle", 1}}) {
        Board board = boardOf(missionLevel({"1k#", "2DX"}, {{"goal", goal}}));
        EXPECT_EQ(board.walk(East, 1).walk(East, 1, seat2).cellsWith("door").size(), doorsLeft) << goal;
    }
}

TEST(MissionBlocks, ABlockIsPushedACellAtATimeUpToAWall) {
    Board board = boardOf(missionLevel({"1B.."}));
    EXPECT_EQ(board.hold({East}).run(5).cellsWith("block"), (Cells{{2, 1}}));
    EXPECT_EQ(board.run(1).cellsWith("block"), (Cells{{3, 1}}));
    EXPECT_EQ(board.run(200).cellsWith("block"), (Cells{{4, 1}}));
    EXPECT_EQ(board.player().position, centreOf({3, 1}));
}

TEST(MissionBlocks, ABlockDoesNotMoveOntoACellThatIsNotFree) {
    for (const char beyond : std::string("#+_BDsGK*kX@m2")) {
        Board board = boardOf(withSpecies(missionLevel({std::string("1B") + beyond}), {{"speed", 0}}));
        EXPECT_EQ(board.walk(East, 3).player().cell(), (Cell{1, 1})) << beyond;
    }
}

TEST(MissionBlocks, ABlockStopsBlastsAndMonstersAndDoesNotBurn) {
    Board board = boardOf(missionLevel({"1B.w"}, fireproofKit(5)));
    EXPECT_EQ(detonate(board).run(600).cellsWith("block"), (Cells{{2, 1}}));
    EXPECT_GE(board.monster().cell().x, 3);
    EXPECT_TRUE(board.player().isAlive());
}

TEST(MissionBlocks, ABlockFillsOnePit) {
    Board board = boardOf(missionLevel({"1Boo"}));
    EXPECT_EQ(board.walk(East, 2).rows()[1], "#...o#");
    EXPECT_THAT(board.cellsWith("block"), IsEmpty());
    EXPECT_EQ(board.player().cell(), (Cell{3, 1}));
    EXPECT_EQ(board.walk(East, 2).player().fate, Fate::Pit);
}

TEST(MissionKegs, AKegWaitsForABlastAndThenBurnsWithItsOwnRange) {
    Board board = boardOf(missionLevel({"1K...", ".l..."}, fireproofKit(1), {{'l', {"keg", {{"range", 3}}}}}));
    EXPECT_EQ(board.run(300).cellsWith("keg").size(), 2);
    EXPECT_EQ(board.walk(East, 1).player().cell(), (Cell{1, 1}));
    EXPECT_EQ(board.bomb().run(20).cellsWith("flame"),
              (Cells{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 1}, {3, 2}, {4, 1}, {4, 2}, {5, 2}}));
    EXPECT_THAT(board.cellsWith("keg"), IsEmpty());
    EXPECT_EQ(board.state().parties.front().bombsPut, 1);
}

TEST(MissionKegs, AKegCanBeKickedAndNoDetonatorSetsItOff) {
    Board board = boardOf(missionLevel({"1K....."}, {{"startItems", Weights{{"kick", 1}, {"detonator", 1}}}}));
    EXPECT_EQ(board.walk(East, 1).run(60).bomb().bomb().run(20).cellsWith("keg"), (Cells{{7, 1}}));
}

TEST(MissionWarps, APlayerWhoReachesTheMiddleIsAtTheOtherAndMustLeaveItFirst) {
    Board board = boardOf(missionLevel({"1@#@."}));
    EXPECT_EQ(board.hold({East}).run(15).player().cell(), (Cell{2, 1}));
    EXPECT_EQ(board.run(1).player().position, centreOf({4, 1}));
    EXPECT_EQ(board.hold({}).run(100).player().cell(), (Cell{4, 1}));
    EXPECT_EQ(board.hold({East}).run(4).hold({West}).run(4).player().cell(), (Cell{4, 1}));
    EXPECT_EQ(board.walk(East, 1).walk(West, 1).player().cell(), (Cell{2, 1}));
}

TEST(MissionWarps, NoSpeedCarriesAPlayerOverOne) {
    for (int lead = 0; lead < 24; ++lead) {
        const Legend onBelt{{'@', {"warp", {{"pair", 1}}, 'E'}}, {'a', {"warp", {{"pair", 1}}}}};
        Board board = boardOf(missionLevel({"1EE@E#a"}, {{"startItems", Weights{{"skates", 1}}}}, onBelt));
        EXPECT_EQ(board.hold({East}).run(8).hold({}).run(lead).hold({East}).run(60).player().cell(), (Cell{7, 1}));
    }
}

TEST(MissionWarps, MonstersAndSlidingBombsGoThroughButBlastsDoNot) {
    Board board = boardOf(missionLevel({"1#w@#@.."}));
    EXPECT_EQ(board.run(30).monster().cell(), (Cell{6, 1}));
    board = boardOf(missionLevel({"1K.@#@.."}, kickKit()));
    EXPECT_EQ(board.walk(East, 1).run(60).cellsWith("keg"), (Cells{{8, 1}}));
    board = boardOf(missionLevel({"1@#@+"}, fireproofKit(5)));
    EXPECT_EQ(detonate(board).rows()[1][5], '+');
}

TEST(MissionWarps, ALoneOneIsPlainFloor) {
    EXPECT_EQ(boardOf(missionLevel({"1@."})).walk(East, 2).player().cell(), (Cell{3, 1}));
}

TEST(MissionBelts, EachCarriesAPlayerItsWayAt8UnitsATick) {
    for (const Direction way : allDirections) {
        const char belt = "NESW"[static_cast<std::size_t>(way)];
        Board board = boardOf(missionLevel({"...", ".1.", "..."}, {}, {{'1', {"start", {{"seat", 1}}, belt}}}));
        EXPECT_EQ(board.run(10).player().position, centreOf({2, 2}).moved(way, 80));
        EXPECT_EQ(board.run(90).player().position, centreOf(Cell{2, 2}.next(way)));
    }
}

TEST(MissionBelts, WalkingAddsToTheBeltsSpeed) {
    const Level level = missionLevel({"E1E"}, {}, {{'1', {"start", {{"seat", 1}}, 'E'}}});
    EXPECT_EQ(boardOf(level).hold({East}).run(5).player().position, centreOf({2, 1}).moved(East, 5 * 23));
    EXPECT_EQ(boardOf(level).hold({West}).run(5).player().position, centreOf({2, 1}).moved(West, 5 * 7));
}

TEST(MissionBelts, TheyCarryEveryKindOfThingRoundABendToTheirEnd) {
    for (const auto& [kind, look] : std::map<std::string, std::string>{
             {"keg", "keg"}, {"block", "block"}, {"gem", "gem"}, {"key", "key"}, {"own", "walker"}}) {
        const Level level = missionLevel({"cES#1", "..E.#"}, {}, {{'c', {kind, {}, 'E'}}});
        Board board = boardOf(withSpecies(level, {{"speed", 0}}));
        EXPECT_EQ(board.run(30).cellsWith(look), (Cells{{2, 1}})) << kind;
        EXPECT_EQ(board.run(30).cellsWith(look), (Cells{{3, 1}})) << kind;
        EXPECT_EQ(board.run(300).cellsWith(look), (Cells{{4, 2}})) << kind;
    }
}

TEST(MissionBelts, APitSwallowsPlayersAndMonstersButItemsAreHeldBack) {
    const Legend legend{{'g', {"gem", {}, 'E'}}, {'m', {"own", {}, 'E'}}, {'b', {"block", {}, 'E'}}};
    Board board = boardOf(withSpecies(missionLevel({"1Eo", "#go", "#mo", "#bo"}, {}, legend), {{"speed", 0}}));
    EXPECT_EQ(board.run(100).cellsWith("gem"), (Cells{{2, 2}}));
    EXPECT_EQ(monsterCount(board), 0);
    EXPECT_EQ(board.rows()[4], "##E.#");
    EXPECT_EQ(board.walk(East, 1).run(30).player().fate, Fate::Pit);
}

TEST(MissionBelts, ABombThatIsPutOnOneRidesOn) {
    Board board = boardOf(missionLevel({"1EEE.", "....."}));
    EXPECT_EQ(board.walk(East, 1).bomb().walk(South, 2).run(80).cellsWith("bomb"), (Cells{{5, 1}}));
}

TEST(MissionFloors, CrackedFloorBecomesAPitWhenAPlayerHasLeftIt) {
    Board board = boardOf(missionLevel({"1:."}));
    EXPECT_EQ(board.walk(East, 1).run(300).hold({East}).run(7).rows()[1], "#.:.#");
    EXPECT_EQ(board.run(1).rows()[1], "#.o.#");
    EXPECT_EQ(board.walk(West, 1).player().fate, Fate::Pit);
}

TEST(MissionFloors, CrackedFloorWaitsForTheLastPlayerAndIgnoresMonsters) {
    Board board = boardOf(missionLevel({"1:2#w:."}));
    EXPECT_EQ(board.walk(East, 1).walk(West, 1, seat2).walk(West, 1).run(200).rows()[1], "#.:.#.:.#");
    EXPECT_EQ(board.walk(East, 1, seat2).rows()[1], "#.o.#.:.#");
}

TEST(MissionFloors, WaterStopsFeetAndSlidingBombsAndLetsBlastsThrough) {
    Board board = boardOf(missionLevel({"1_w"}, fireproofKit()));
    EXPECT_EQ(board.give(Item::Ghost).walk(East, 9).player().position, centreOf({1, 1}));
    EXPECT_EQ(board.monster().cell(), (Cell{3, 1}));
    EXPECT_EQ(monsterCount(detonate(board)), 0);
    EXPECT_EQ(boardOf(missionLevel({"1K.._."}, kickKit())).walk(East, 1).run(60).cellsWith("keg"), (Cells{{4, 1}}));
}

TEST(MissionSigns, ASignShowsItsTextToThePlayerOnIt) {
    Board board = boardOf(missionLevel({"1t.2"}, {}, {{'t', {"sign", {{"text", "Mind the gap"}}}}}));
    const auto read = [&] {
        Scene scene = board.scene();
        return scene.parts.edit<part::Signs>().all;
    };
    EXPECT_THAT(read(), IsEmpty());
    board.walk(East, 1);
    EXPECT_EQ(read(), (std::vector<SignText>{{centreOf({2, 1}), seat1, "Mind the gap"}}));
    board.walk(East, 1);
    EXPECT_THAT(read(), IsEmpty());
}

} // namespace
} // namespace gridfire::test
