#include "gamecore/model/parts/MissionScene.h"
#include "tests/gamecore/games/arena/missions/MissionBoard.h"

namespace gridfire::test {
namespace {

part::MissionEnd endingOf(const Board& board) {
    Scene scene = board.scene();
    return scene.parts.edit<part::MissionEnd>();
}

TEST(MissionGoals, APlayerOnTheExitWinsForAllEvenTheDead) {
    Board board = boardOf(missionLevel({"1.X", "2o."}, {{"goal", "exit"}}));
    board.walk(East, 1, seat2).hold({East});
    EXPECT_FALSE(board.player(seat2).isAlive());
    EXPECT_EQ(firstTickWhen(board, isWon), 16 + 24);
    EXPECT_EQ(board.outcome().winners, firstSeats(2));
}

TEST(MissionGoals, TheLastPlayerLeftDoesNotWinByThat) {
    Board board = boardOf(missionLevel({"1.X", "2o."}, {{"goal", "exit"}}));
    EXPECT_FALSE(board.walk(East, 1, seat2).run(400).outcome().isOver());
    EXPECT_TRUE(isLost(board.walk(East, 1).walk(South, 1)));
    EXPECT_EQ(endingOf(board).ending, part::MissionEnd::Ending::NobodyLeft);
}

TEST(MissionGoals, WithoutAnExitTheLastGemWinsAtOnce) {
    Board board = boardOf(missionLevel({"1**"}, {{"goal", "gems"}}));
    EXPECT_EQ(firstTickWhen(board.hold({East}), isWon), 24);
}

TEST(MissionGoals, WithoutAnExitTheLastMonstersDeathWinsAtOnce) {
    Board board = boardOf(withSpecies(missionLevel({"1mm"}, fireproofKit(2, {{"goal", "monsters"}})), {{"speed", 0}}));
    EXPECT_EQ(firstTickWhen(board.bomb(), isWon), 8);
}

TEST(MissionGoals, AnExitIsShutUntilTheGoalIsMet) {
    Board board = boardOf(missionLevel({"1X*"}, {{"goal", "gems"}}));
    EXPECT_FALSE(board.walk(East, 2).run(10).outcome().isOver());
    EXPECT_TRUE(isWon(board.walk(West, 1)));
}

TEST(MissionGoals, APlayerWhoWaitsOnTheExitWinsAsItOpens) {
    Board board = boardOf(missionLevel({"1X"}, {{"goal", "survive"}, {"timeLimit", 2}}));
    EXPECT_EQ(firstTickWhen(board.walk(East, 1), isWon), 120);
}

TEST(MissionGoals, SurvivingWinsAtTheTimeLimitOrOpensTheExit) {
    Board board = boardOf(missionLevel({"1."}, {{"timeLimit", 2}}));
    EXPECT_EQ(firstTickWhen(board, isWon), 120);
    board = boardOf(missionLevel({"1X"}, {{"timeLimit", 2}}));
    EXPECT_FALSE(board.run(300).outcome().isOver());
    EXPECT_TRUE(isWon(board.walk(East, 1)));
}

TEST(MissionGoals, RunningOutOfTimeLosesButAWinInTheLastTickCounts) {
    const Level level = missionLevel({"1X"}, {{"goal", "exit"}, {"timeLimit", 1}});
    Board board = boardOf(level);
    EXPECT_EQ(firstTickWhen(board, isLost), 60);
    EXPECT_EQ(endingOf(board).ending, part::MissionEnd::Ending::OutOfTime);
    EXPECT_TRUE(isWon(boardOf(level).run(52).walk(East, 1)));
    EXPECT_TRUE(isLost(boardOf(level).run(53).walk(East, 1)));
}

TEST(MissionGoals, ABattleThatRunsOutOfTimeIsADraw) {
    Board board = boardOf(missionLevel({"1.2"}, {{"goal", "battle"}, {"timeLimit", 1}}));
    EXPECT_EQ(board.run(60).outcome().state, Outcome::State::Draw);
}

TEST(MissionGoals, ThereIsNoRingUnlessTheLevelSetsOne) {
    EXPECT_TRUE(boardOf(missionLevel({"1."})).run(4000).player().isAlive());
    EXPECT_EQ(boardOf(missionLevel({"1."}, {{"shrinkSeconds", 1}})).run(60).player().fate, Fate::Shrink);
}

TEST(MissionGoals, PlayersWithoutAStartShareTheFirst) {
    const Level level = missionLevel({"1.3"});
    EXPECT_EQ(arenaGame().seatsOn(level), 4);
    const Board four(level, firstSeats(4), 1);
    EXPECT_EQ(four.cellsWith("player"), (Cells{{1, 1}, {1, 1}, {1, 1}, {3, 1}}));
    EXPECT_EQ(Board(level, firstSeats(2), 1).cellsWith("player"), (Cells{{1, 1}, {1, 1}}));
}

TEST(MissionGoals, APartyWithAGapInItsSeatsFillsTheStartsOfItsSize) {
    EXPECT_EQ(Board(missionLevel({"1#2"}), SeatSet{seat1, seat3}, 1).player(seat3).cell(), (Cell{3, 1}));
}

TEST(MissionLimits, TheWholePartySharesTheBombLimit) {
    Board board = boardOf(missionLevel({"1..", "2.."}, {{"bombLimit", 3}, {"startBombs", 5}}));
    board.tap(Action::Primary, seat2).bomb().walk(East, 1).walk(East, 1, seat2);
    EXPECT_EQ(board.tap(Action::Primary, seat2).bomb().state().bombs.size(), 3);
    EXPECT_EQ(board.walk(East, 1).bomb().state().bombs.size(), 3);
    EXPECT_FALSE(board.outcome().isOver());
}

TEST(MissionLimits, ADetonatorWorksOnceTheLimitIsReached) {
    Board board = boardOf(
        missionLevel({"1...."}, {{"bombLimit", 1}, {"startBombs", 2}, {"startItems", Weights{{"detonator", 1}}}}));
    EXPECT_TRUE(board.bomb().walk(East, 4).bomb().state().bombs.empty());
}

TEST(MissionLives, APlayerReturnsAtTheStartAfter120TicksAndIsSafeFor120More) {
    Board board = boardOf(withSpecies(missionLevel({"1m"}, {{"lives", 2}}), {{"speed", 0}}));
    const auto isAlive = [](const Board& now) { return now.player().isAlive(); };
    EXPECT_EQ(firstTickWhen(board.hold({East}), std::not_fn(isAlive)), 8);
    EXPECT_EQ(firstTickWhen(board, isAlive), 128);
    EXPECT_EQ(board.player().position, centreOf({1, 1}));
    EXPECT_EQ(firstTickWhen(board, isLost), 248);
}

TEST(MissionLives, APlayerReturnsWithTheirItemsAtTheLastCheckpointOfTheParty) {
    Board board = boardOf(missionLevel({"1CCo", "2..C"}, {{"lives", 3}}));
    EXPECT_EQ(board.give(Item::Kick).walk(East, 3).run(120).player().cell(), (Cell{3, 1}));
    EXPECT_TRUE(board.player().canKick);
    EXPECT_EQ(board.walk(East, 3, seat2).walk(East, 1).run(120).player().cell(), (Cell{4, 2}));
}

TEST(MissionLives, AStartOnCrackedFloorIsPutBack) {
    Board board = boardOf(missionLevel({"1o"}, {{"lives", 2}}, {{'1', {"start", {{"seat", 1}}, ':'}}}));
    EXPECT_TRUE(board.walk(East, 1).run(300).player().isAlive());
    EXPECT_EQ(board.rows()[1], "#:o#");
}

TEST(MissionLives, ABattleGoesOnWhileARivalHasALifeLeft) {
    Board board = boardOf(missionLevel({"1o2"}, {{"goal", "battle"}, {"lives", 2}}));
    EXPECT_FALSE(board.walk(East, 1).run(300).outcome().isOver());
    EXPECT_EQ(board.walk(East, 1).run(150).outcome().winners, SeatSet{seat2});
}

TEST(MissionKit, ItSetsBombsRangeItemsAndFuseInBattlesToo) {
    for (const char* goal : {"battle", "exit"}) {
        Board board = boardOf(missionLevel({"1.....X"}, {{"goal", goal},
                                                         {"startBombs", 3},
                                                         {"startRange", 4},
                                                         {"fuseTicks", 40},
                                                         {"startItems", Weights{{"bomb", 2}, {"kick", 1}}}}));
        EXPECT_EQ(board.player().bombCount, 5);
        EXPECT_EQ(board.player().range, 4);
        EXPECT_TRUE(board.player().canKick);
        EXPECT_EQ(firstTickWhen(board.bomb(), [](const Board& now) { return now.state().bombs.empty(); }), 41);
    }
}

TEST(MissionKit, WithNoBombsNoneCanBePut) {
    EXPECT_TRUE(boardOf(missionLevel({"1."}, {{"startBombs", 0}})).bomb().state().bombs.empty());
}

TEST(MissionStars, AClearEarnsOneAndParAndEveryGemOneMoreEach) {
    const Level level = missionLevel({"*1X"}, {{"goal", "exit"}, {"parSeconds", 1}});
    EXPECT_EQ(endingOf(boardOf(level).run(53).walk(East, 1)).stars(), 1);
    EXPECT_EQ(endingOf(boardOf(level).run(52).walk(East, 1)).stars(), 2);
    EXPECT_EQ(endingOf(boardOf(level).run(60).walk(West, 1).walk(East, 2)).stars(), 2);
    EXPECT_EQ(endingOf(boardOf(level).walk(West, 1).walk(East, 2)).stars(), 3);
    EXPECT_EQ(endingOf(boardOf(level).bomb().run(200)).stars(), 0);
}

TEST(MissionSeed, ItMakesEveryTryTheSame) {
    Level level = missionLevel({"1.????????????????"});
    EXPECT_NE(boardOf(level, 1).rows(), boardOf(level, 2).rows());
    const Rows seventh = boardOf(level, 7).rows();
    level.options["seed"] = 7;
    EXPECT_EQ(boardOf(level, 1).rows(), seventh);
    EXPECT_EQ(boardOf(level, 2).rows(), seventh);
}

} // namespace
} // namespace gridfire::test
