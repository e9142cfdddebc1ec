#include "tests/gamecore/games/arena/Board.h"
#include "tests/support/MissionLevels.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A battle in one row, unless the options give it a goal. `g` is a wall that goes, `c` floor on which one comes, and
/// `Q` the crown.
Level battleRow(const std::string& row, Properties options = {}, Legend legend = {}) {
    options.insert({"goal", "battle"});
    legend.insert({{'g', {"timedWall", {{"goSeconds", 20}}, '#'}},
                   {'c', {"timedWall", {{"comeSeconds", 20}}}},
                   {'Q', {"crown"}}});
    return missionLevel({row}, options, legend);
}

Properties kitWith(const char* item, Properties more = {}) {
    more["startItems"] = Weights{{item, 1}};
    return more;
}

std::vector<std::string> problemsOfWall(char terrain, const Properties& times) {
    return problemsOf(battleRow("1...t", {}, {{'t', {"timedWall", times, terrain}}}));
}

TEST(BattleChecks, ATimedWallThatDoesNothingIsAWarningThatSaysWhy) {
    EXPECT_THAT(problemsOfWall('.', {}), ElementsAre("warning: the timed wall at [5, 1] does nothing: it has no time"));
    EXPECT_THAT(problemsOfWall('#', {{"comeSeconds", 9}}), ElementsAre(HasSubstr("there is a wall already")));
    EXPECT_THAT(problemsOfWall('~', {{"goSeconds", 9}}), ElementsAre(HasSubstr("it goes where there is no wall")));
    Level level = battleRow("1...pG");
    level.objects.push_back({"timedWall", {0, 1}, {{"goSeconds", 9}}});
    level.objects.push_back({"timedWall", {6, 1}, {{"comeSeconds", 9}}});
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("border never goes"), HasSubstr("a gate or a switch")));
    for (const char terrain : std::string("#+?o_:")) {
        EXPECT_THAT(problemsOfWall(terrain, {{"goSeconds", 9}}), IsEmpty()) << terrain;
    }
    EXPECT_THAT(problemsOfWall('.', {{"comeSeconds", 9}, {"goSeconds", 12}}), IsEmpty());
}

TEST(BattleChecks, ManyIdleWallsAreOneWarning) {
    const Problems problems = arenaGame().validate(battleRow("1...ttt", {}, {{'t', {"timedWall"}}}));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems.front().cells.size(), 3);
}

TEST(BattleChecks, AWallThatComesOnAStartInTheFirstFiveSecondsIsAWarning) {
    Level level = battleRow("1...");
    level.objects.push_back({"timedWall", {1, 1}, {{"comeSeconds", 5}}});
    EXPECT_THAT(problemsOf(level),
                ElementsAre("warning: a timed wall buries the start at [1, 1] in the first seconds"));
    level.objects.back().properties["comeSeconds"] = 6;
    EXPECT_THAT(problemsOf(level), IsEmpty());
}

TEST(BattleChecks, StartsThatShareACellAreAWarning) {
    Level level = battleRow("1...");
    level.objects.push_back({"start", {1, 1}, {{"seat", 2}}});
    EXPECT_THAT(problemsOf(level), ElementsAre("warning: start 2 shares the cell [1, 1] with start 1"));
}

TEST(BattleChecks, ThereShouldBeOneCrownInReachAndNoneInAMission) {
    EXPECT_THAT(problemsOf(battleRow("1...+gQ")), IsEmpty());
    EXPECT_THAT(problemsOf(battleRow("1.Q.Q")), ElementsAre("warning: there are 2 crowns, and a round has only one"));
    EXPECT_THAT(problemsOf(battleRow("1...#Q")), ElementsAre("warning: no player can reach the crown at [6, 1]"));
    EXPECT_THAT(problemsOf(battleRow("1XQ", {{"goal", "exit"}})), ElementsAre(HasSubstr("never appears")));
}

TEST(BattleChecks, TeamsNeedTwoSides) {
    Level level = battleRow("1...2", {{"teams", 1}});
    EXPECT_THAT(problemsOf(level), ElementsAre("warning: teams are on, but no start has a team"));
    level.objects.front().properties["team"] = 1;
    EXPECT_THAT(problemsOf(level), IsEmpty());
    level.objects.back().properties["team"] = 1;
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("all starts are in one team")));
}

TEST(BattleChecks, AModeTeamsOrRevengeWithoutEffectAreWarnings) {
    EXPECT_THAT(problemsOf(battleRow("1X", {{"goal", "exit"}, {"mode", "paint"}, {"teams", 1}, {"revenge", 1}})),
                ElementsAre(HasSubstr("the mode has no effect"), HasSubstr("teams have no effect"),
                            HasSubstr("revenge has no effect")));
    EXPECT_THAT(problemsOf(battleRow("1...2", {{"mode", "crown"}, {"revenge", 1}})),
                ElementsAre(HasSubstr("the fallen come back")));
    EXPECT_THAT(problemsOf(battleRow("1...2", {{"revenge", 1}})), IsEmpty());
}

TEST(BattleChecks, SlidingRulesAreIdleOnlyIfNothingCouldMakeABombSlide) {
    const Properties rebounds{{"slideHitsWall", "rebound"}};
    EXPECT_THAT(problemsOf(battleRow("1...+", rebounds)), ElementsAre(HasSubstr("sliding bombs have no effect")));
    EXPECT_THAT(problemsOf(battleRow("1...>", rebounds)), IsEmpty());
    EXPECT_THAT(problemsOf(withOptions(battleRow("1...+", rebounds), {{"dropChance", 1}})), IsEmpty());
    for (const char* item : {"kick", "mayhem", "pump"}) {
        EXPECT_THAT(problemsOf(battleRow("1...", kitWith(item, rebounds))), IsEmpty()) << item;
    }
}

TEST(BattleChecks, AStartNeedsNoEscapeIfSomethingElseSavesItsPlayer) {
    EXPECT_THAT(problemsOf(battleRow("1..")), ElementsAre(HasSubstr("has no escape")));
    EXPECT_THAT(problemsOf(battleRow("1..g")), IsEmpty());
    for (const Properties& options : {kitWith("heart"), kitWith("hare"), kitWith("teleport"), kitWith("punch"),
                                      Properties{{"startRange", 0}}, Properties{{"startBombs", 0}},
                                      Properties{{"lastingCurse", "weak"}}, Properties{{"lastingCurse", "jammed"}}}) {
        EXPECT_THAT(problemsOf(battleRow("1..", options)), IsEmpty()) << options.begin()->first;
    }
}

TEST(BattleChecks, StartsMeetThroughAWallThatGoesAndIfEitherCanCross) {
    EXPECT_THAT(problemsOf(battleRow("1...g...2")), IsEmpty());
    EXPECT_THAT(problemsOf(battleRow("1...#..h2", {}, {{'h', {"pickup", {{"item", "hare"}}}}})), IsEmpty());
    EXPECT_THAT(problemsOf(battleRow("1...##...2", kitWith("teleport"))), IsEmpty());
    EXPECT_THAT(problemsOf(battleRow("1...##...2", kitWith("hare"))), ElementsAre(HasSubstr("cannot reach start 1")));
}

TEST(BattleChecks, NewItemsAndRulesBringAMissionsGoalIntoReach) {
    const Properties exit{{"goal", "exit"}, {"startBombs", 0}};
    const Properties hunt{{"goal", "monsters"}};
    const Legend lit{{'L', {"keg", {{"fuseTicks", 60}}}}, {'b', {"timedWall", {{"goSeconds", 9}}, '_'}}};
    const std::vector<std::tuple<std::string, Properties, std::string, Properties>> lacksAndHas{
        {"1_X", exit, "1_X", kitWith("hare", exit)},
        {"1_X", exit, "1_X", kitWith("mount", exit)},
        {"1+X", exit, "1+X", kitWith("ram", exit)},
        {"1##X", exit, "1##X", kitWith("teleport", exit)},
        {"1_X", exit, "1bX", exit},
        {"1..K+X", exit, "1..L+X", exit},
        {"1..K+X", exit, "1..K+X", kitWith("igniteAll", exit)},
        {"1.##.w", hunt, "1.##.w", kitWith("punch", hunt)},
        {"1____w", hunt, "1____w", kitWith("maxRange", hunt)},
        {"1#.w", hunt, "1#cw", hunt}};
    for (const auto& [row, options, betterRow, betterOptions] : lacksAndHas) {
        EXPECT_THAT(problemsOf(battleRow(row, options, lit)), testing::Not(IsEmpty())) << row;
        EXPECT_THAT(problemsOf(battleRow(betterRow, betterOptions, lit)), IsEmpty()) << betterRow;
    }
}

TEST(BattleChecks, NothingIsCalledOutOfReachOnALevelWithARuleThatTheChecksDoNotKnow) {
    const Level sealed = battleRow("1K#Xw", {{"goal", "monsters"}});
    EXPECT_EQ(problemsOf(sealed).size(), 2);
    EXPECT_THAT(problemsOf(withOptions(sealed, {{"ruleOfTomorrow", 1}})), IsEmpty());
    EXPECT_THAT(problemsOf(withOptions(sealed, {{"slideHitsWall", "explode"}})),
                testing::Not(testing::Contains(HasSubstr("reach"))));
    Level withProperty = sealed;
    withProperty.objects[1].properties["shape"] = "star";
    EXPECT_THAT(problemsOf(withProperty), IsEmpty());
}

} // namespace
} // namespace gridfire::test
