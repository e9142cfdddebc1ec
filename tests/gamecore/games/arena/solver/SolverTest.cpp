#include "tests/gamecore/games/arena/solver/Puzzle.h"

namespace gridfire::test::puzzles {
namespace {

/// Returns the bombs of the solver's clear, or -1 if it has none that wins.
int bombsToClear(const Level& level, int players = 1) {
    const Judgement judgement = judged(level, solved(level, requestFor(players, 30'000)));
    EXPECT_EQ(textOf(judgement.refusal), "");
    return judgement.wins() ? judgement.bombs : -1;
}

bool isCleared(const Level& level, int players = 1) {
    const Judgement judgement = judged(level, solved(level, requestFor(players, 200'000, true)));
    EXPECT_EQ(textOf(judgement.refusal), "");
    return judgement.wins();
}

std::string whyImpossible(const Level& level, int players = 1) {
    const Solution solution = solved(level, requestFor(players));
    return solution.verdict == Verdict::Impossible ? textOf(solution.cause) : "(not impossible)";
}

constexpr const char* noOrder = "no order of moves leads to the goal";
constexpr const char* noWayOut = "nobody can get to the exit";

Level hall(const Properties& options) {
    return puzzle(
        {"###########", "#1........#", "#.#.#.#.#.#", "#.........#", "#.#.#.#.#.#", "#.........#", "###########"},
        options);
}

TEST(Solver, WalksStraightToTheExit) {
    const Level level = puzzle({"#######", "#1...X#", "#######"});
    const Solution solution = solved(level);
    EXPECT_EQ(scriptLines(solution.clear.script, arenaGame().info()), Picture{"0 1 right"});
    EXPECT_EQ(judged(level, solution).ticks, 56);
}

TEST(Solver, WaitsWhereThatIsAllThereIsToDo) {
    EXPECT_EQ(bombsToClear(puzzle({"###", "#1#", "###"}, {{"goal", "survive"}, {"timeLimit", 90}})), 0);
}

TEST(Solver, TakesALongWayRoundRatherThanABomb) {
    EXPECT_EQ(bombsToClear(puzzle({"##########", "#.1+X....#", "#.######.#", "#........#", "##########"})), 0);
}

TEST(Solver, BurnsSeveralBoxesWithOneBomb) {
    Level level =
        puzzle({"#######", "###*###", "###+###", "#*+.+*#", "###.###", "##.1.##", "#######"}, {{"goal", "gems"}});
    level.options["startRange"] = 1;
    EXPECT_EQ(bombsToClear(level), 1);
}

TEST(Solver, SetsOffAChainOfKegs) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#..._K_K#", "#1#.###_#", "#......+#", "#######X#", "#########"},
                                  {{"bombLimit", 1}})),
              1);
}

TEST(Solver, SpendsEachKeyOnTheRightDoor) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#.R.1.Ru#", "####r####", "#XU.....#", "#########"})), 0);
}

TEST(Solver, PushesBlocksOntoPlates) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#p..#..p#", "#.B...B.#", "#..#1#..#", "#.B.....#", "#p..#A###",
                                   "#####X###", "#########"},
                                  {{"startBombs", 0}})),
              0);
}

TEST(Solver, FillsPitsWithBlocks) {
    EXPECT_EQ(bombsToClear(puzzle({"##########", "#.....####", "#1B.B.ooX#", "#.....####", "##########"})), 0);
}

TEST(Solver, HoldsAPlateDownWithABomb) {
    EXPECT_EQ(bombsToClear(puzzle({"##########", "#1p....GX#", "##########"})), 1);
}

TEST(Solver, PutsABombAtTheEdgeOfAPlateWhereEveryTickCounts) {
    EXPECT_EQ(bombsToClear(puzzle({"###############", "#1p.........GX#", "###############"})), 1);
}

TEST(Solver, StrikesASwitchAcrossWater) {
    EXPECT_EQ(bombsToClear(puzzle({"#######", "#1.._s#", "#.#####", "#..GX##", "#######"})), 1);
}

TEST(Solver, PassesAGateBeforeItsOwnBombShutsIt) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#s1.I.GX#", "#########"})), 1);
}

TEST(Solver, WaitsForATimer) {
    EXPECT_EQ(bombsToClear(puzzle({"########", "#1...GX#", "#t######", "########"})), 0);
}

TEST(Solver, WaitsForARelay) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#1p...HX#", "#y#######", "#########"})), 0);
}

TEST(Solver, UsesABombOnABelt) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#1.EEE_s#", "#.#######", "#..G.X###", "#########"})), 1);
}

TEST(Solver, SlidesOverIce) {
    EXPECT_EQ(
        bombsToClear(puzzle({"########", "#1~~~~o#", "#~~~#~~#", "#~~~~~~#", "##~~~~~#", "#o~X~~~#", "########"})), 0);
}

TEST(Solver, CrossesEachCrackedCellOnce) {
    EXPECT_EQ(
        bombsToClear(puzzle({"#######", "#*:*oo#", "#:o:o:#", "#1::::#", "#oo*:X#", "#######"}, {{"goal", "gems"}})),
        0);
}

TEST(Solver, GoesThroughAWarpAndBack) {
    EXPECT_EQ(bombsToClear(puzzle({"##########", "#1w.RX#wr#", "##########"})), 0);
}

TEST(Solver, KicksABombOntoAPlate) {
    EXPECT_EQ(bombsToClear(puzzle(
                  {"###############", "#k1..........p#", "#G#############", "#X#############", "###############"})),
              1);
}

TEST(Solver, ThrowsABombOverAWall) {
    EXPECT_EQ(bombsToClear(puzzle({"########", "#h1.#.s#", "#.######", "#GX#####", "########"})), 1);
}

TEST(Solver, GoesThroughAWallAsAGhost) {
    EXPECT_EQ(bombsToClear(puzzle({"########", "#g1.##X#", "########"})), 0);
}

TEST(Solver, UsesADetonator) {
    EXPECT_EQ(bombsToClear(puzzle({"#########", "#1d...+X#", "#########"}, {{"startBombs", 2}, {"bombLimit", 2}})), 2);
}

TEST(Solver, DiesOnPurposeWithALifeLeft) {
    EXPECT_EQ(bombsToClear(puzzle({"#####", "#1+X#", "#####"}, {{"lives", 2}})), 1);
    EXPECT_EQ(bombsToClear(puzzle({"########", "#XR1::r#", "########"}, {{"lives", 2}})), 0);
}

TEST(Solver, HasOnePlayerHoldAPlateForTheOther) {
    const Level level =
        puzzle({"###########", "#p.12..G.q#", "###H#######", "###X#######", "###########"}, {{"startBombs", 0}});
    EXPECT_EQ(whyImpossible(level, 1), noOrder);
    for (const int players : {2, 3, 4}) {
        EXPECT_EQ(bombsToClear(level, players), 0) << players;
    }
}

TEST(Solver, HasOnePlayerStopAKegThatTheOtherKicks) {
    EXPECT_TRUE(
        isCleared(puzzle({"###########", "#1K..p...o#", "#2......p##", "#A#########", "#X#########", "###########"},
                         {{"startBombs", 0}, {"startItems", Weights{{"kick", 1}}}}),
                  2));
}

TEST(Solver, LuresAMonsterIntoSpittingAtABox) {
    Level level = puzzle({"##########", "#._....+X#", "###.1.####", "##########"}, {{"startBombs", 0}});
    level.species = {{"clam", {{"base", "walker"}, {"speed", 0}, {"abilities", KeywordList{"spits"}}}}};
    level.objects.push_back({"clam", {1, 1}});
    EXPECT_EQ(bombsToClear(level), 0);
}

TEST(Solver, BeatsATimeLimitByTurningBackAtTheEdgeOfACell) {
    EXPECT_EQ(bombsToClear(puzzle({"#######", "#r1.RX#", "#######"}, {{"timeLimit", 1}})), 0);
}

TEST(Solver, FindsEveryGemOnlyWhenAsked) {
    const Level level = puzzle({"########", "#*+..1X#", "####.###", "########"});
    EXPECT_EQ(judged(level, solved(level)).stars, 2);
    SolveRequest request = requestFor(1);
    request.needsEveryGem = true;
    EXPECT_EQ(judged(level, solved(level, request)).stars, 3);
    EXPECT_EQ(textOf(solved(puzzle({"######", "#*#1X#", "######"}), request).cause),
              "nobody can get to the gem at [1, 1]");
}

TEST(Solver, FightsSetsWavesAndNestsWithAnyParty) {
    Level level = hall({{"goal", "monsters"}});
    level.objects.push_back({"nest", {9, 5}, {{"monster", "walker"}, {"count", 3}}});
    level.monsters = {{"hunter", 2, {{"whenGone", 1}}}, {"stalker", 2, {{"channel", 1}}}};
    for (const int players : {1, 2, 3, 4}) {
        EXPECT_TRUE(isCleared(level, players)) << players;
    }
}

TEST(Solver, BeatsABossForItsKey) {
    Level level = puzzle({"#############", "#1..........#", "#...........#", "#...........#", "#...........#",
                          "#...........#", "#...........#", "######R######", "######X######", "#############"});
    level.species = {{"ogre",
                      {{"base", "hunter"},
                       {"boss", 1},
                       {"speed", 6},
                       {"health", 6},
                       {"drops", "key"},
                       {"abilities", KeywordList{"spits"}},
                       {"enraged", KeywordList{"charges", "summons"}}}}};
    level.objects.push_back({"ogre", {9, 4}});
    EXPECT_TRUE(isCleared(level));
}

TEST(Solver, SurvivesAmongHunters) {
    Level level = hall({{"goal", "survive"}, {"timeLimit", 40}, {"startBombs", 0}});
    level.monsters = {{"hunter", 3}};
    EXPECT_TRUE(isCleared(level));
}

TEST(Solver, WaitsForAMonsterToPressAPlate) {
    EXPECT_TRUE(isCleared(puzzle({"##########", "#1GX#m..p#", "##########"})));
}

TEST(Solver, FindsTheSameClearEveryTime) {
    Level level = hall({{"goal", "monsters"}});
    level.monsters = {{"walker", 2}};
    const SolveRequest request = requestFor(1, 2000);
    const Solution first = solved(level, request);
    ASSERT_EQ(first.verdict, Verdict::Solved);
    EXPECT_EQ(first.clear.script, solved(level, request).clear.script);
}

TEST(Solver, UsesTheLevelsSeedOrElseOne) {
    Level level = puzzle({"####", "#1X#", "####"}, {{"seed", 77}});
    EXPECT_EQ(solved(level).clear.seed, 77U);
    level.options.erase("seed");
    EXPECT_EQ(solved(level).clear.seed, 1U);
}

TEST(Solver, StopsByItselfOnceItHasTheFewestBombs) {
    std::int64_t tried = 0;
    const Level level = puzzle({"##########", "#..1+.+.X#", "#.########", "##########"});
    const auto count = [&](std::int64_t positions, bool) { return (tried = positions) < 1'000'000; };
    EXPECT_EQ(judged(level, solved(level, {1, count})).bombs, 2);
    EXPECT_LT(tried, 20'000);
}

TEST(Solver, AsksOftenAndStopsWhenToldOnAHugeCrowdedLevel) {
    Picture picture(maxLevelSide, std::string(maxLevelSide, '.'));
    picture[0][0] = '1';
    Level level = puzzle(picture, {{"goal", "monsters"}});
    level.monsters = {{"stalker", 3000}};
    int questions = 0;
    std::int64_t tried = 0;
    const auto twentyTimes = [&](std::int64_t positions, bool) {
        tried = positions;
        return ++questions < 20;
    };
    EXPECT_EQ(solved(level, {1, twentyTimes}).verdict, Verdict::GaveUp);
    EXPECT_EQ(questions, 20);
    EXPECT_LT(tried, 20);
}

TEST(Impossible, ExitIsWalledOff) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1.+#X#", "#.#####", "#######"})), noWayOut);
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1.m_X#", "#######"})), noWayOut);
}

TEST(Impossible, BoxIsInTheWayOfAPartyWithoutBombs) {
    EXPECT_EQ(whyImpossible(puzzle({"######", "#1.+X#", "######"}, {{"startBombs", 0}})), noWayOut);
}

TEST(Impossible, KeyIsBehindItsOwnDoor) {
    EXPECT_EQ(whyImpossible(puzzle({"######", "#1RrX#", "######"})), noWayOut);
}

TEST(Impossible, TooFewKeys) {
    EXPECT_EQ(whyImpossible(puzzle({"########", "#1rR.RX#", "########"})), noOrder);
}

TEST(Impossible, TooFewBombs) {
    const Picture picture{"##########", "#..1+++.X#", "#.########", "##########"};
    EXPECT_EQ(whyImpossible(puzzle(picture, {{"bombLimit", 2}})), noOrder + std::string(" within the bomb limit"));
    EXPECT_EQ(bombsToClear(puzzle(picture, {{"bombLimit", 3}})), 3);
}

TEST(Impossible, NowhereToHide) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1..+X#", "#######"})), noOrder);
    EXPECT_EQ(bombsToClear(puzzle({"########", "#1...+X#", "########"})), 1);
}

TEST(Impossible, OnlyCrackedFloorIsInRangeOfTheBox) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1.:+X#", "#.#####", "#######"}, {{"startRange", 1}})), noOrder);
}

TEST(Impossible, BlockIsStuckInACorner) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#B..###", "#1..oX#", "#######"})), noWayOut);
}

TEST(Impossible, TooFewBlocks) {
    EXPECT_EQ(whyImpossible(puzzle({"#########", "#....####", "#1B..ooX#", "#....####", "#########"})), noOrder);
}

TEST(Impossible, PlateIsFarFromItsGate) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1p.GX#", "#######"}, {{"startBombs", 0}})), noOrder);
    EXPECT_EQ(whyImpossible(puzzle({"################", "#1p..........GX#", "################"})), noOrder);
}

TEST(Impossible, CrackedFloorIsNeededTwice) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#XR1:r#", "#######"})), noOrder);
}

TEST(Impossible, TimeIsTooShort) {
    EXPECT_EQ(whyImpossible(puzzle({"########", "#1....X#", "########"}, {{"timeLimit", 1}})),
              "the shortest walk takes longer than the time limit");
    EXPECT_EQ(bombsToClear(puzzle({"#######", "#1...X#", "#######"}, {{"timeLimit", 1}})), 0);
    EXPECT_EQ(whyImpossible(puzzle({"#########", "#r..1.RX#", "#########"}, {{"timeLimit", 1}})),
              noOrder + std::string(" within the time limit"));
}

TEST(Impossible, MonsterIsSealedIn) {
    EXPECT_EQ(whyImpossible(puzzle({"#######", "#1..#m#", "#######"}, {{"goal", "monsters"}})),
              "no blast can get to the monster at [5, 1]");
}

TEST(Impossible, IsNotSaidWhereAnotherSeedMayHelp) {
    Level level =
        puzzle({"#########", "#+...1#X#", "#########"}, {{"dropChance", 1}, {"drops", Weights{{"ghost", 1}}}});
    EXPECT_EQ(whyImpossible(level), noWayOut);
    level.options.erase("seed");
    const Solution solution = solved(level);
    EXPECT_EQ(solution.verdict, Verdict::GaveUp);
    EXPECT_EQ(textOf(solution.cause), "with seed 1 nobody can get to the exit, but chance may help with another");
    level.options["drops"] = Weights{{"range", 1}};
    EXPECT_EQ(whyImpossible(level), noWayOut);
}

} // namespace
} // namespace gridfire::test::puzzles
