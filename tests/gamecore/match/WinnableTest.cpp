#include "gamecore/match/Winnable.h"

#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

std::string alone(const Level& level, Seat seat = seat1) {
    return errorOf(createWinnableMatch(catalog().gameOf(level), {.levels = {level}, .seats = {seat}}));
}

constexpr const char* winnable = "(no error)";

Level withPickup(Level level, const std::string& item, Cell cell) {
    level.objects.push_back({"pickup", cell, {{"item", item}}});
    return level;
}

TEST(Winnable, ALonePlayerNeedsAMonster) {
    EXPECT_THAT(alone(arenaLevel({"1...2"})), HasSubstr("there is no opponent and no monster"));
    EXPECT_EQ(alone(arenaLevel({"1.+.W"})), winnable);
    EXPECT_TRUE(createWinnableMatch(arenaGame(), {.levels = {arenaLevel({"1.#W#.2"})}, .seats = firstSeats(2)}));
}

TEST(Winnable, AMonsterThatIsSealedInIsNamedForTheSeatThatCannotReachIt) {
    const Level level = arenaLevel({"1.W#.W2"});
    EXPECT_THAT(alone(level), HasSubstr("the monster at [5, 0] is sealed in"));
    EXPECT_THAT(alone(level, seat2), HasSubstr("the monster at [2, 0] is sealed in"));
}

TEST(Winnable, APhaserComesThroughAWallButNotRoundACorner) {
    EXPECT_EQ(alone(arenaLevel({"######", "1..##P", "######"})), winnable);
    EXPECT_THAT(alone(arenaLevel({"1..##P"})), HasSubstr("sealed in")) << "it cannot enter the rim";
    EXPECT_THAT(alone(arenaLevel({"1..#", "###P"})), HasSubstr("sealed in"));
}

TEST(Winnable, FireCrossesAsManyPitsAsItsRangeAllows) {
    EXPECT_EQ(alone(arenaLevel({"1..o.W"})), winnable);
    EXPECT_THAT(alone(arenaLevel({"1..ooW"})), HasSubstr("sealed in"));
    EXPECT_EQ(alone(withPickup(arenaLevel({"1..ooW"}), "range", {1, 0})), winnable);
}

TEST(Winnable, AMortarOrASureItemGetsOverWallsButALuckyDropDoesNotCount) {
    EXPECT_EQ(alone(arenaLevel({"1.M#W."})), winnable);
    Level level = arenaLevel({"######", "1.+#W.", "######"});
    for (const char* item : {"throw", "ghost"}) {
        EXPECT_EQ(alone(withPickup(level, item, {1, 1})), winnable);
        EXPECT_THAT(alone(withPickup(level, item, {5, 1})), HasSubstr("sealed in"));
    }
    level.options["dropChance"] = 100;
    EXPECT_THAT(alone(level), HasSubstr("sealed in"));
    level.options["drops"] = Weights{{"throw", 1}};
    EXPECT_EQ(alone(level), winnable);
}

TEST(Winnable, AMonsterSetNeedsSomeFloorThatIsNotSealedIn) {
    Level level = arenaLevel({"1.....#."});
    level.monsters = {{"walker", 1}};
    EXPECT_EQ(alone(level), winnable);
    level = arenaLevel({"1#......"});
    level.monsters = {{"walker", 1}};
    EXPECT_THAT(alone(level), HasSubstr("no monster to beat"));
}

TEST(Winnable, ATankNeedsAWayToEveryBaseFromASeatThatIsTaken) {
    const Level level = tanksLevel({"1....B..#2....B."});
    EXPECT_THAT(alone(level), HasSubstr("the base at [14, 0] can be reached only from a start whose seat is empty"));
    MatchSetup setup{.levels = {level}, .seats = {seat1}};
    seatBotsUntilWinnable(catalog().gameOf(level), setup, Skill::Hard);
    EXPECT_EQ(setup.seats, firstSeats(2));
    EXPECT_EQ(setup.bots[seat2], Skill::Hard);
}

TEST(Winnable, ARoomPlayedByItselfMayHaveNoEnemyBehindWalls) {
    Level room = blankLevel(expeditionGame(), "Cell", {11, 7});
    room.objects = {{"goblin", {1, 1}}};
    room.terrain[{2, 1}] = '#';
    room.terrain[{1, 2}] = '=';
    EXPECT_EQ(alone(room), winnable);
    room.terrain[{1, 2}] = '#';
    EXPECT_THAT(alone(room), HasSubstr("the enemy at [1, 1] is walled in"));
}

TEST(Winnable, NoBotIsSeatedWhereNoneHelps) {
    MatchSetup setup{.levels = {arenaLevel({"1.#W"})}, .seats = {seat1}};
    seatBotsUntilWinnable(arenaGame(), setup, Skill::Easy);
    EXPECT_EQ(setup.seats, SeatSet{seat1});
    EXPECT_FALSE(setup.bots[seat2]);
}

TEST(Winnable, EveryBuiltInLevelThatHasSomethingToBeatCanBeWonAlone) {
    for (const Game* game : {&arenaGame(), &tanksGame(), &expeditionGame()}) {
        for (const Level& level : builtInLevelsOf(*game)) {
            EXPECT_THAT(alone(level), testing::AnyOf(winnable, HasSubstr("no opponent and no monster")));
        }
    }
}

} // namespace
} // namespace gridfire::test
