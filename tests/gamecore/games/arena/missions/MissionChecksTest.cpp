#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problemsWith(const char* goal, const std::string& row, const Legend& legend = {}) {
    return problemsOf(missionLevel({row}, {{"goal", goal}}, legend));
}

TEST(MissionChecks, SoundMissionsHaveNoProblems) {
    EXPECT_THAT(problemsWith("exit", "1kD+*pGBo@#@X"), IsEmpty());
    EXPECT_THAT(problemsWith("exit", "1+X#2"), IsEmpty()) << "starts need no escape, and need not meet";
    EXPECT_THAT(problemsWith("exit", "1X#w"), IsEmpty()) << "a monster that need not die may be sealed in";
    EXPECT_THAT(problemsWith("gems", "1h", {{'h', {"gem", {}, '+'}}}), IsEmpty());
    EXPECT_THAT(problemsWith("monsters", "1.n", {{'n', {"nest"}}}), IsEmpty());
}

TEST(MissionChecks, AGoalWithNothingToMeetItIsAnError) {
    EXPECT_THAT(problemsWith("exit", "1."), ElementsAre("error: the goal is to reach the exit, but there is no exit"));
    EXPECT_THAT(problemsWith("gems", "1X"),
                ElementsAre("error: the goal is to collect every gem, but there is no gem"));
    EXPECT_THAT(problemsWith("monsters", "1."),
                ElementsAre("error: the goal is to defeat the monsters, but there is no monster"));
    EXPECT_THAT(problemsWith("survive", "1."),
                ElementsAre("error: the goal is to survive, but there is no time limit (timeLimit)"));
}

TEST(MissionChecks, WhatTheGoalNeedsMustBeInReach) {
    EXPECT_THAT(problemsWith("exit", "1_X"),
                ElementsAre("warning: the goal cannot be met: no player can reach the exit at [3, 1]"));
    EXPECT_THAT(problemsWith("exit", "X1_X"), IsEmpty());
    EXPECT_THAT(problemsWith("gems", "*1o*"),
                ElementsAre("warning: the goal cannot be met: no player can reach the gem at [4, 1]"));
    EXPECT_THAT(problemsWith("exit", "X1o*"), ElementsAre(HasSubstr("the star for gems cannot be earned")));
    EXPECT_THAT(problemsWith("monsters", "1#w"), ElementsAre(HasSubstr("the monster at [3, 1] is sealed in")));
    EXPECT_THAT(problemsWith("monsters", "1#n", {{'n', {"nest"}}}),
                ElementsAre(HasSubstr("the nest at [3, 1] is sealed in")));
}

TEST(MissionChecks, AKegReachesFurtherWhereItCanBeKicked) {
    Level level = missionLevel({"XG1K...___s"}, {{"goal", "exit"}}, {{'K', {"keg", {{"range", 4}}}}});
    EXPECT_THAT(problemsOf(level), testing::Contains(HasSubstr("no player can reach the exit")));
    level.options["startItems"] = Weights{{"kick", 1}};
    EXPECT_THAT(problemsOf(level), IsEmpty());
}

TEST(MissionChecks, AMonstersFireCanClearABoxForPlayersWithoutBombs) {
    const Level level = missionLevel({"X+1._m"}, {{"goal", "exit"}, {"startBombs", 0}});
    EXPECT_THAT(problemsOf(withSpecies(level, {{"speed", 0}})), ElementsAre(HasSubstr("no player can reach the exit")));
    EXPECT_THAT(problemsOf(withSpecies(level, {{"speed", 0}, {"abilities", KeywordList{"spits"}}})), IsEmpty());
}

TEST(MissionChecks, AGemThatAMonsterCarriesCounts) {
    const auto problemsOn = [](const char* row) {
        return problemsOf(withSpecies(missionLevel({row}, {{"goal", "gems"}}), {{"drops", "gem"}}));
    };
    EXPECT_THAT(problemsOn("1.m"), IsEmpty());
    EXPECT_THAT(problemsOn("1#m"), ElementsAre(HasSubstr("is sealed in")));
    EXPECT_THAT(problemsOn("1.."), ElementsAre(HasSubstr("there is no gem")));
}

TEST(MissionChecks, ACarriersGemMustFallWhereAPlayerCanGo) {
    const auto problemsOn = [](const char* row, int bombs) {
        return problemsOf(
            withSpecies(missionLevel({row}, {{"goal", "gems"}, {"startBombs", bombs}}), {{"drops", "gem"}}));
    };
    EXPECT_THAT(problemsOn("1._m", 1),
                ElementsAre("warning: no player can get the gem that the monster at [4, 1] carries"));
    EXPECT_THAT(problemsOn("1..m", 0), ElementsAre(HasSubstr("no player can get the gem")));
}

TEST(MissionChecks, AGoalThatOnlyASetWithoutAPlaceWouldGiveIsAnError) {
    Level level = missionLevel({"1.#.."}, {{"goal", "monsters"}});
    level.monsters = {{"walker", 1, {{"zone", Area{{4, 1}, {2, 1}}}}}};
    EXPECT_THAT(problemsOf(level), testing::Contains(HasSubstr("error: the goal needs the monsters of a set")));
}

TEST(MissionDrops, ASetsKeyCarrierIsPlacedWhereAPlayerCanWalk) {
    Level level = withSpecies(missionLevel({"1....._."}), {{"drops", "key"}});
    level.monsters = {{"own", 1}};
    for (Seed seed = 1; seed <= 20; ++seed) {
        EXPECT_LT(boardOf(level, seed).monster().cell().x, 7) << seed;
    }
}

TEST(MissionDrops, ABurntNestLeavesTheGemsOfTheMonstersThatItHasNotMade) {
    const Legend nest{{'n', {"nest", {{"monster", "own"}, {"count", 2}}}}};
    Board board =
        boardOf(withSpecies(missionLevel({"1.n.."}, fireproofKit(2, {{"goal", "gems"}}), nest), {{"drops", "gem"}}));
    EXPECT_FALSE(isWon(detonate(board)));
    EXPECT_EQ(board.cellsWith("gem").size(), 2);
}

TEST(MissionChecks, TheyGoByTheSmallestParty) {
    Level level = missionLevel({"1#2X"}, {{"goal", "exit"}});
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("no player can reach the exit")));
    level.options["minPlayers"] = 2;
    EXPECT_THAT(problemsOf(level), IsEmpty());
}

TEST(MissionChecks, MonstersTakeBombsAndEveryWaveMustCome) {
    EXPECT_THAT(problemsOf(missionLevel({"1.w"}, {{"goal", "monsters"}, {"startBombs", 0}})),
                ElementsAre(HasSubstr("the players have no bombs")));
    Level level = missionLevel({"1..#p"}, {{"goal", "monsters"}});
    level.monsters = {{"walker", 1, {{"channel", 1}, {"name", "Ambush"}}}};
    EXPECT_THAT(problemsOf(level),
                ElementsAre("warning: monster set 1 (Ambush) can never be defeated, since its channel never comes on"));
}

TEST(MissionChecks, AnExitInABattleIsAWarning) {
    EXPECT_THAT(problemsWith("battle", "1...X"), ElementsAre(HasSubstr("the exit at [5, 1] never opens")));
}

TEST(MissionChecks, ADoorNeedsAKeyInReach) {
    EXPECT_THAT(problemsWith("exit", "X1D"), ElementsAre("warning: the door at [3, 1] has no key of its colour, red"));
    EXPECT_THAT(problemsWith("exit", "X1Dk"), ElementsAre(HasSubstr("the door at [3, 1] stays locked")));
    EXPECT_THAT(problemsWith("exit", "Dk1DX"), IsEmpty()) << "one key for a choice of two doors";
    EXPECT_THAT(problemsOf(withSpecies(missionLevel({"m.1D"}), {{"drops", "key"}})), IsEmpty());
}

TEST(MissionChecks, AWarpNeedsExactlyOneOther) {
    EXPECT_THAT(problemsWith("exit", "X1@"),
                ElementsAre("warning: the warp at [3, 1] is alone: no other warp is its pair"));
    EXPECT_THAT(problemsWith("exit", "X1@@@"), ElementsAre(HasSubstr("pair 1 has 3 warps")));
    EXPECT_THAT(problemsWith("exit", "X1aa", {{'a', {"warp"}}}), ElementsAre(HasSubstr("is alone")));
}

TEST(MissionChecks, ASignNeedsAText) {
    EXPECT_THAT(problemsWith("exit", "X1a", {{'a', {"sign"}}}), ElementsAre("warning: the sign at [3, 1] has no text"));
    EXPECT_THAT(problemsWith("exit", "X1a", {{'a', {"sign", {{"text", "Hello"}}}}}), IsEmpty());
}

TEST(MissionChecks, AWireToNowhereIsOneWarningWithAllItsCells) {
    EXPECT_THAT(problemsWith("exit", "X1GG"),
                ElementsAre("warning: the gate at [3, 1] has a wire to nowhere: channel 1 has no source"));
    EXPECT_EQ(arenaGame().validate(missionLevel({"X1GG"})).front().cells, (Cells{{3, 1}, {4, 1}}));
    EXPECT_THAT(problemsWith("exit", "X1p"),
                ElementsAre("warning: the plate at [3, 1] has a wire to nowhere: channel 1 has no receiver"));
    Level level = missionLevel({"1...."});
    level.monsters = {{"walker", 1, {{"channel", 4}, {"whenGone", 5}}}};
    EXPECT_THAT(problemsOf(level),
                ElementsAre("warning: monster set 1 (walker) has a wire to nowhere: channel 4 has no source",
                            "warning: monster set 1 (walker) has a wire to nowhere: channel 5 has no receiver"));
}

TEST(MissionChecks, ADeviceWithoutAWireIsAWarningButANestNeedsNone) {
    EXPECT_THAT(problemsWith("exit", "X1grn", {{'g', {"gate"}}, {'r', {"relay"}}, {'n', {"nest"}}}),
                ElementsAre("warning: the gate at [3, 1] has no wire, so it never moves",
                            "warning: the relay at [4, 1] has no wire from a source, so it never comes on",
                            "warning: the relay at [4, 1] has no wire to a receiver, so it works nothing"));
}

TEST(MissionChecks, AnUnknownSpeciesIsAnErrorThatNamesIt) {
    EXPECT_THAT(problemsWith("exit", "X1n", {{'n', {"nest", {{"monster", "yeti"}}}}}),
                ElementsAre("error: the nest at [3, 1] makes an unknown species, \"yeti\""));
    EXPECT_THAT(problemsOf(withSpecies(missionLevel({"1."}), {{"minion", "yeti"}})),
                ElementsAre("error: the species \"own\" summons an unknown species, \"yeti\""));
}

TEST(MissionChecks, AZoneMustBeOnTheGridAndHaveRoom) {
    const auto problemsIn = [](Area zone) {
        Level level = missionLevel({"1..#."});
        level.monsters = {{"walker", 1, {{"zone", zone}}}};
        return problemsOf(level);
    };
    EXPECT_THAT(problemsIn({{3, 1}, {20, 20}}), IsEmpty());
    EXPECT_THAT(problemsIn({{9, 1}, {2, 2}}), ElementsAre(HasSubstr("is outside the grid")));
    EXPECT_THAT(problemsIn({{4, 1}, {2, 1}}), ElementsAre(HasSubstr("monster set 1 (walker) has no room")));
}

TEST(MissionChecks, WavesNeedRoomOnlyOneAtATimeAndSetsHaveALimit) {
    Level level = missionLevel({"1p.."});
    level.monsters.assign(1000, {"walker", 2, {{"channel", 1}}});
    EXPECT_THAT(problemsOf(level), IsEmpty());
    level.monsters.back().count = 3;
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("more monsters (3) than there are free cells (2)")));
    level.monsters.push_back({"walker", 1});
    EXPECT_THAT(problemsOf(level),
                ElementsAre("error: there are 1001 monster sets, and a level can have 1000 at most"));
}

TEST(MissionChecks, ABossNeedsRoomAndIsBesideAStartFromFurtherOff) {
    const auto problemsOn = [](const Rows& rows) { return problemsOf(withSpecies(missionLevel(rows), {{"boss", 1}})); };
    EXPECT_THAT(problemsOn({"1....", "...m.", "....."}), IsEmpty());
    EXPECT_THAT(problemsOn({"1...+", "...m.", "....."}), ElementsAre(HasSubstr("is a boss, and has no room")));
    EXPECT_THAT(problemsOn({".1...", "...m.", "....."}), ElementsAre(HasSubstr("beside start 1: the own at [4, 2]")));
}

TEST(MissionChecks, OnlyAFlierMayStartOverAPitOrWater) {
    for (const char terrain : {'o', '_'}) {
        const Level level = missionLevel({"1.m"}, {}, {{'m', {"own", {}, terrain}}});
        EXPECT_THAT(problemsOf(withSpecies(level, {{"abilities", KeywordList{"flies"}}})), IsEmpty());
        EXPECT_THAT(problemsOf(withSpecies(level, {})), ElementsAre("error: the own at [3, 1] is not on the floor"));
    }
}

TEST(MissionChecks, StartsOfABattleMeetThroughAWarp) {
    EXPECT_THAT(problemsWith("battle", "1@#@2"), IsEmpty());
}

} // namespace
} // namespace gridfire::test
