#include "tests/gamecore/games/arena/battles/Battle.h"

namespace gridfire::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

/// Seat 1 kicks a bomb along the middle row, towards what stands in column 5. It gets there after 24 ticks.
Board slidingAt(char thing, const std::string& option, const std::string& rule, Seed seed = 1) {
    Level level =
        withOptions(arenaLevel({"####.####", std::string(".1...") + (thing == 'k' ? '.' : thing) + "...", "####.####"}),
                    {{option, rule}, {"startItems", Weights{{"kick", 1}}}});
    if (thing == 'k') {
        level.objects.push_back({"keg", {5, 1}});
    }
    Board board(level, seed);
    return kickEast(board);
}

class ArenaSliding : public testing::TestWithParam<std::pair<char, std::string>> {
protected:
    static Cells bombsAfter(const std::string& rule, Seed seed = 1) {
        return slidingAt(GetParam().first, GetParam().second, rule, seed).run(32).cellsWith("bomb");
    }
};

TEST_P(ArenaSliding, ABombStopsReboundsOrTurnsAsTheLevelSays) {
    EXPECT_EQ(bombsAfter("stop"), (Cells{{4, 1}}));
    EXPECT_EQ(bombsAfter("rebound"), (Cells{{3, 1}}));
    EXPECT_EQ(bombsAfter("left"), (Cells{{4, 0}}));
    EXPECT_EQ(bombsAfter("right"), (Cells{{4, 2}}));
}

TEST_P(ArenaSliding, ABombExplodesWhereItHits) {
    Board board = slidingAt(GetParam().first, GetParam().second, "explode");
    EXPECT_THAT(board.run(23).cellsWith("flame"), IsEmpty());
    EXPECT_EQ(board.run(1).cellsWith("flame"), (Cells{{4, 1}}));
}

TEST_P(ArenaSliding, ARandomTurnTakesAnyOpenWay) {
    std::set<Cells> ends;
    for (int seed = 1; seed <= 30; ++seed) {
        ends.insert(bombsAfter("random", seed));
    }
    EXPECT_EQ(ends, (std::set<Cells>{{{3, 1}}, {{4, 0}}, {{4, 2}}}));
}

TEST_P(ArenaSliding, TheRulesForOtherThingsDoNotApply) {
    for (const std::string other : {"slideHitsWall", "slideHitsBomb", "slideHitsPlayer"}) {
        const Cells bombs = slidingAt(GetParam().first, other, "rebound").run(32).cellsWith("bomb");
        EXPECT_EQ(bombs, (Cells{{other == GetParam().second ? 3 : 4, 1}})) << other;
    }
}

INSTANTIATE_TEST_SUITE_P(Things, ArenaSliding,
                         testing::Values(std::pair{'#', "slideHitsWall"}, std::pair{'+', "slideHitsWall"},
                                         std::pair{'_', "slideHitsWall"}, std::pair{'k', "slideHitsBomb"},
                                         std::pair{'2', "slideHitsPlayer"}));

TEST(ArenaSlidingRules, PushKnocksTheOtherBombOnAndStopsTheFirst) {
    Board board = slidingAt('k', "slideHitsBomb", "push");
    EXPECT_EQ(board.run(60).cellsWith("bomb"), (Cells{{4, 1}}));
    EXPECT_EQ(board.cellsWith("keg"), (Cells{{8, 1}}));
}

TEST(ArenaSlidingRules, APushGoesThroughARowOfBombsToTheLast) {
    Board board = armed({".1......"}, {{"kick", 1}, {"line", 1}, {"bomb", 2}}, {{"slideHitsBomb", "push"}});
    secondKey(face(board, East)).hold({West}).run(17).hold({East}).run(1).hold({}).run(50);
    EXPECT_EQ(board.cellsWith("bomb"), (Cells{{1, 0}, {2, 0}, {7, 0}}));
}

TEST(ArenaSlidingRules, PassLetsABombGoThroughAPlayer) {
    EXPECT_EQ(slidingAt('2', "slideHitsPlayer", "pass").run(70).cellsWith("bomb"), (Cells{{8, 1}}));
}

TEST(ArenaSlidingRules, ABombWithNoWayOutComesToRest) {
    Board board = armed({".1.#"}, {{"kick", 1}}, {{"slideHitsWall", "rebound"}, {"slideHitsPlayer", "rebound"}});
    EXPECT_FALSE(kickEast(board).walk(East, 1).run(20).state().bombs.at(0).sliding);
}

TEST(ArenaSlidingRules, ABeltCarriesABombUpToAWallWithoutAHit) {
    Board board = battle({"1EE#", ".###"}, {{"slideHitsWall", "explode"}});
    EXPECT_EQ(board.walk(East, 1).bomb().hold({West}).run(100).cellsWith("bomb"), (Cells{{2, 0}}));
}

TEST(ArenaLastingCurse, EverybodyHasItAllRoundButForTheTimeOfAnotherCurse) {
    Board board = battle({"1.2"}, {{"lastingCurse", "slow"}});
    EXPECT_EQ(board.player(seat2).unitsPerTick(50'000), 8);
    EXPECT_EQ(board.give(Item::Hasty).player().unitsPerTick(600), 30);
    EXPECT_EQ(board.player().unitsPerTick(601), 8);
}

TEST(ArenaLastingCurse, AMatchWithoutCursesLiftsIt) {
    const Board board(withOptions(arenaLevel({"1"}), {{"lastingCurse", "slow"}}), 1, {"curses"});
    EXPECT_EQ(board.player().unitsPerTick(0), 15);
}

TEST(ArenaKit, AtARangeOfZeroOnlyTheBombsOwnCellBurns) {
    Board board = battle({".1."}, {{"startRange", 0}, {"lastingCurse", "weak"}});
    EXPECT_EQ(board.bomb().walk(East, 1).runUntil(170).cellsWith("flame"), (Cells{{1, 0}}));
}

TEST(ArenaHiddenKegs, TheirShareOfTheEmptyBoxesHidesOneUnseen) {
    const Level level = withOptions(arenaLevel({"1" + std::string(200, '+')}), {{"kegChance", 25}});
    EXPECT_THAT(Board(level).state().hiddenKegs.size(), isBetween(35, 65));
    EXPECT_THAT(Board(level).cellsWith("keg"), IsEmpty());
    EXPECT_THAT(Board(withOptions(level, {{"dropChance", 100}})).state().hiddenKegs, IsEmpty());
}

TEST(ArenaHiddenKegs, OneWaitsForABlastUnlessItHasAFuse) {
    const Properties options{{"kegChance", 100}, {"kegRange", 3}, {"startItems", Weights{{"invincible", 1}}}};
    EXPECT_EQ(battle({"1+...."}, options).bomb().run(400).cellsWith("keg"), (Cells{{1, 0}}));
    Board lit(withOptions(withOptions(arenaLevel({"1+...."}), options), {{"kegFuseTicks", 60}}));
    EXPECT_EQ(lit.bomb().runUntil(243).cellsWith("bomb"), (Cells{{1, 0}}));
    EXPECT_THAT(lit.run(20).cellsWith("flame"), SizeIs(5));
}

TEST(ArenaHiddenKegs, AKegWithAFuseThatLiesInTheOpenBurnsFromTheStart) {
    Level level = arenaLevel({"1#."});
    level.objects.push_back({"keg", {2, 0}, {{"fuseTicks", 40}}});
    EXPECT_EQ(Board(level).run(40).cellsWith("flame"), (Cells{{2, 0}}));
}

Level withTimedWall(const Rows& rows, Cell cell, int comes, int goes) {
    Level level = arenaLevel(rows);
    level.objects.push_back({"timedWall", cell, {{"comeSeconds", comes}, {"goSeconds", goes}}});
    return level;
}

TEST(ArenaTimedWalls, OneComesAfterAWarningOfThreeSecondsAndGoesAgain) {
    Board board(withTimedWall({"1~.", "..."}, {1, 0}, 5, 10));
    EXPECT_THAT(board.runUntil(119).scene().marks, IsEmpty());
    EXPECT_EQ(markedCells(board.run(1), "ring", "falling"), (Cells{{1, 0}}));
    EXPECT_EQ(board.runUntil(299).rows()[0], ".~.");
    EXPECT_EQ(board.run(1).rows()[0], ".#.");
    EXPECT_EQ(markedCells(board.runUntil(420), "timedWall", "going"), (Cells{{1, 0}}));
    EXPECT_EQ(board.runUntil(600).rows()[0], ".~.");
}

TEST(ArenaTimedWalls, OneThatGoesLeavesFloorWhateverWasThere) {
    for (const std::string row : {"1#.", "1+.", "1_.", "1o."}) {
        EXPECT_EQ(Board(withTimedWall({"...", row, "..."}, {1, 1}, 0, 1)).run(60).rows()[1], "...") << row;
    }
}

TEST(ArenaTimedWalls, OneThatComesCrushesAllThatIsThereButAGem) {
    Board board(withTimedWall({"1.2"}, {0, 0}, 1, 0));
    EXPECT_EQ(board.give(Item::Heart).bomb().run(60).player().fate, Fate::Shrink);
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
    EXPECT_THAT(Board(withTimedWall({"1#W#W"}, {2, 0}, 1, 0)).run(60).state().monsters, SizeIs(1));
    Board gem(withTimedWall({"1.."}, {2, 0}, 1, 2));
    EXPECT_EQ(gem.lay(Item::Gem, {2, 0}).run(120).cellsWith("gem"), (Cells{{2, 0}}));
}

TEST(ArenaTimedWalls, NoneGoesWhereTheRingHasClosed) {
    const Level level =
        withTimedWall({"#######", "#..#..#", "#.....#", "#.1.2.#", "#.....#", "#.....#", "#######"}, {3, 1}, 0, 2);
    EXPECT_EQ(Board(withOptions(level, {{"shrinkSeconds", 1}})).run(130).rows()[1], "#######");
}

const Rows ringYard{"#########", "#.......#", "#.......#", "#.......#", "#..1.2..#",
                    "#.......#", "#.......#", "#.......#", "#########"};

/// What turns to wall in each tick in which anything does, until the round is decided.
std::vector<Cells> closingsOf(Board& board) {
    std::vector<Cells> closings;
    while (!board.state().isDecided()) {
        Cells cells;
        for (const Event& event : board.run(1).scene().events) {
            if (event.pose == "slam") {
                cells.push_back(event.position.cell());
            }
        }
        if (!cells.empty()) {
            closings.push_back(cells);
        }
    }
    return closings;
}

TEST(ArenaRingEnd, RingsCloseAtOnceUntilOneWouldLeaveFewerThanEightCells) {
    Board board = battle(ringYard, {{"shrinkSeconds", 1}});
    const std::vector<Cells> closings = closingsOf(board);
    EXPECT_THAT(closings.at(0), SizeIs(24));
    EXPECT_THAT(closings.at(1), SizeIs(16));
    EXPECT_THAT(std::span(closings).subspan(2), testing::Each(SizeIs(1)));
}

TEST(ArenaRingEnd, TwoWhoStandApartNeverDrawAndNeitherIsFavoured) {
    for (const std::string shape : {"rings", "spiral"}) {
        const Level level = withOptions(arenaLevel(ringYard), {{"shrinkSeconds", 1}, {"ringShape", shape}});
        const auto isWon = [](Board& board) { return board.run(2000).outcome().state == Outcome::State::Won; };
        EXPECT_EQ(countOver(60, level, isWon), 60) << shape;
        const auto firstWins = [](Board& board) { return board.run(2000).outcome().winners.contains(seat1); };
        EXPECT_THAT(countOver(60, level, firstWins), isBetween(18, 42)) << shape;
    }
}

TEST(ArenaRingEnd, EachOfTheLastCellsHasAWarningOfOneSecondAndTheClockCountsDownToTheFirst) {
    Board board = battle({"1.2"}, {{"shrinkSeconds", 5}});
    EXPECT_EQ(board.runUntil(239).scene().stats, (std::vector<Stat>{{"ring", 2}}));
    EXPECT_THAT(board.scene().marks, IsEmpty());
    const Cells warned = markedCells(board.run(1), "ring", "falling");
    ASSERT_THAT(warned, SizeIs(1));
    EXPECT_EQ(board.runUntil(300).rows()[0][warned[0].x], '#');
}

TEST(ArenaSpiral, GoesClockwiseRoundEachRingOneCellAtATime) {
    Board board = battle(ringYard, {{"shrinkSeconds", 1}, {"ringShape", "spiral"}});
    const std::vector<Cells> closings = closingsOf(board);
    ASSERT_THAT(closings, testing::Each(SizeIs(1)));
    for (std::size_t index = 1; index < 40; ++index) {
        const Cell last = closings.at(index - 1)[0];
        const Cell next = closings.at(index)[0];
        EXPECT_EQ(std::max(std::abs(next.x - 4), std::abs(next.y - 4)), index < 24 ? 3 : 2);
        EXPECT_GT(((last.x - 4) * (next.y - 4)) - ((last.y - 4) * (next.x - 4)), 0) << index;
    }
}

} // namespace
} // namespace gridfire::test
