#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Level room(const std::string& middleRow) {
    const std::string wall(middleRow.size() + 2, '#');
    return arenaLevel({wall, '#' + middleRow + '#', wall});
}

TEST(ArenaChecks, ASoundLevelHasNoProblems) {
    EXPECT_THAT(problemsOf(room("1...+.W.2")), IsEmpty());
}

TEST(ArenaChecks, NoStartIsAnError) {
    EXPECT_THAT(problemsOf(room("....")), ElementsAre("error: there is no start; place one for each player"));
}

TEST(ArenaChecks, TwoStartsWithOneSeatAreAnErrorThatLeadsToBoth) {
    EXPECT_THAT(problemsOf(room("1...1")), ElementsAre("error: two starts have seat 1: at [1, 1] and at [5, 1]"));
    EXPECT_EQ(arenaGame().validate(room("1...1")).front().cells, (Cells{{5, 1}, {1, 1}}));
}

TEST(ArenaChecks, AnObjectOffTheFloorOrOnAnotherIsAnError) {
    Level level = room("1...+?");
    for (const Cell cell : {Cell{0, 0}, Cell{5, 1}, Cell{6, 1}, Cell{-1, 99}, Cell{1, 1}}) {
        level.objects.push_back({"walker", cell});
    }
    EXPECT_THAT(problemsOf(level),
                ElementsAre("error: the walker at [0, 0] is not on the floor",
                            "error: the walker at [5, 1] is not on the floor",
                            "error: the walker at [6, 1] is not on the floor",
                            "error: the walker at [-1, 99] is not on the floor: it is outside the grid",
                            "error: the walker at [1, 1] is on another object, a start"));
}

TEST(ArenaChecks, ATimedWallMayLieOverAnyObjectAndAnyTerrainButTheOutside) {
    Level level = room("1...+?#o_ ");
    for (int x = 1; x <= 10; ++x) {
        level.objects.push_back({"timedWall", {x, 1}, {{"comeSeconds", 20}, {"goSeconds", 10}}});
    }
    EXPECT_THAT(problemsOf(level), ElementsAre("error: the timedWall at [10, 1] is not on the floor"));
    level.objects.back().at = {1, 1};
    EXPECT_THAT(problemsOf(level), ElementsAre("error: the timedWall at [1, 1] is on another object, a timedWall"));
}

TEST(ArenaChecks, StartsMayShareACellAndTheRangeMayBeZero) {
    Level level = withOptions(room("1..."), {{"startRange", 0}});
    level.objects.push_back({"start", {1, 1}, {{"seat", 2}}});
    EXPECT_EQ(firstError(arenaGame().validate(level)), nullptr);
}

TEST(ArenaChecks, MoreMonstersThanFreeCellsIsAnError) {
    Level level = room("1...?");
    level.monsters = {{"walker", 2}, {"hunter", 1}};
    EXPECT_THAT(problemsOf(level), IsEmpty());
    level.monsters.back().count = 2;
    EXPECT_THAT(problemsOf(level),
                ElementsAre("error: the monster sets have more monsters (4) than there are free cells (3)"));
}

TEST(ArenaChecks, AStartWithNoEscapeFromItsFirstBombIsAWarning) {
    for (const char* row : {"1+", "1..+", ".1.?"}) {
        EXPECT_THAT(problemsOf(room(row)),
                    ElementsAre(testing::MatchesRegex("warning: start 1 at .* has no escape from its first bomb")))
            << row;
    }
    EXPECT_THAT(problemsOf(arenaLevel({"####", "#1.#", "#.##", "####"})), IsEmpty());
}

TEST(ArenaChecks, StartsThatCannotMeetAreAWarning) {
    EXPECT_THAT(problemsOf(room("1...#...2")),
                ElementsAre("warning: start 2 at [9, 1] cannot reach start 1, even with the boxes gone"));
}

TEST(ArenaChecks, AMonsterBesideAStartIsAWarning) {
    EXPECT_THAT(problemsOf(room("1H..")), ElementsAre("warning: a monster is beside start 1: the hunter at [2, 1]"));
}

TEST(ArenaChecks, PlainFloorAtTheRimIsOneWarningForAllSuchCells) {
    const Level level = arenaLevel({"##.###", "#1... ", "######"});
    EXPECT_THAT(problemsOf(level),
                ElementsAre("warning: plain floor at the rim, on 2 cells from [2, 0], has no wall to show the edge"));
    EXPECT_EQ(arenaGame().validate(level).front().cells, (Cells{{2, 0}, {4, 1}}));
}

TEST(ArenaChecks, EveryFloorButAPitHoldsObjects) {
    Level level = room("1~^>v<Mo");
    for (int x = 2; x <= 8; ++x) {
        level.objects.push_back({"pickup", {x, 1}, {{"item", "kick"}}});
    }
    EXPECT_THAT(problemsOf(level), ElementsAre("error: the pickup at [8, 1] is not on the floor"));
}

TEST(ArenaChecks, APitIsNeitherAnEscapeNorAWayToAnotherStart) {
    EXPECT_THAT(problemsOf(room("1.o...2")),
                ElementsAre("warning: start 1 at [1, 1] has no escape from its first bomb",
                            "warning: start 2 at [7, 1] cannot reach start 1, even with the boxes gone"));
}

TEST(ArenaChecks, AMortarIsAnEscape) {
    EXPECT_THAT(problemsOf(room("1M+..")), IsEmpty());
}

TEST(ArenaChecks, PitsShowTheEdgeAsWellAsWallsDo) {
    EXPECT_THAT(problemsOf(arenaLevel({"oooooo", "o1...o", "oooooo"})), IsEmpty());
}

} // namespace
} // namespace gridfire::test
