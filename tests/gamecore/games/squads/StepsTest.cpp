#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

TEST(SquadsSteps, ARestedPlayerStepsAtOnceAndThenEvery12Ticks) {
    Yard yard{"1....2"};
    EXPECT_EQ(yard.run(5).go(East).run(1).at(), (Cell{1, 0}));
    EXPECT_EQ(yard.run(11).at(), (Cell{1, 0}));
    EXPECT_EQ(yard.run(1).at(), (Cell{2, 0}));
    EXPECT_EQ(yard.run(12).at(), (Cell{3, 0}));
}

TEST(SquadsSteps, ADirectionLastsUntilStopOrAnotherDirection) {
    Yard yard{"1....", ".....", ".....", "....2"};
    EXPECT_EQ(yard.go(East).run(14).go(South).run(11).at(), (Cell{2, 1}));
    EXPECT_EQ(yard.stop().run(100).at(), (Cell{2, 1}));
}

TEST(SquadsSteps, NoFlurryOfKeysBringsStepsCloserThan12Ticks) {
    Yard yard{"1.........", ".........2"};
    for (int tick = 0; tick < 4 * stepTicks; tick += 2) {
        yard.go(East).run(1).stop().run(1);
    }
    EXPECT_EQ(yard.at(), (Cell{4, 0}));
}

TEST(SquadsSteps, AStopCallsOffADirectionThatHadNoStepYet) {
    EXPECT_EQ(Yard({"1..", "..2"}).go(East).run(3).go(South).run(3).stop().run(50).at(), (Cell{1, 0}));
}

TEST(SquadsSteps, AKeyThatComesUpStillGetsItsOneStepHoweverShortTheTap) {
    const Input release{.pressed = {squads::stopAction}};
    Yard yard{"1...", "....", "...2"};
    EXPECT_EQ(yard.give({.pressed = {Action::Right, squads::stopAction}}).run(3).at(), (Cell{1, 0}));
    EXPECT_EQ(yard.go(South).run(3).give(release).run(50).at(), (Cell{1, 1}));
    EXPECT_EQ(yard.go(East).run(3).give(release).run(50).at(), (Cell{2, 1}));
}

TEST(SquadsSteps, AKeyThatGoesDownInTheTickInWhichAnotherCameUpKeepsThePlayerGoing) {
    Yard yard{"1...", "....", "...2"};
    EXPECT_EQ(yard.give({.held = {Action::Right}, .pressed = {Action::Right, squads::stopAction}}).run(50).at(),
              (Cell{3, 0}));
}

TEST(SquadsSteps, ADirectionHeldThroughTheCountdownCounts) {
    EXPECT_EQ(Yard({"1..2"}).give({.held = {Action::Right}}).run(1).at(), (Cell{1, 0}));
}

TEST(SquadsSteps, WallsAndTheEdgeOfTheGridBlockAndABumpCostsNoRest) {
    Yard yard{"1#", ".2"};
    EXPECT_EQ(yard.go(East).run(1).go(North).run(1).at(), (Cell{0, 0}));
    EXPECT_EQ(yard.go(South).run(1).at(), (Cell{0, 1}));
}

TEST(SquadsSteps, APlayerWhoIsBlockedStaysStoppedWhenTheWayClears) {
    Yard yard{"12.", "..."};
    EXPECT_EQ(yard.go(East).run(5).walk(South, 1, seat2).run(50).at(), (Cell{0, 0}));
}

TEST(SquadsSteps, TwoCannotSwapButAQueueMovesAsOneWhateverItsSeats) {
    EXPECT_EQ(Yard({"12"}).go(East).go(West, seat2).run(30).at(), (Cell{0, 0}));
    for (const char* row : {"123..", "321..", "231.."}) {
        Yard yard{row};
        yard.go(East).go(East, seat2).go(East, seat3).run(2 * stepTicks);
        EXPECT_THAT(yard.cellsWith("player"), ElementsAre(Cell{2, 0}, Cell{3, 0}, Cell{4, 0})) << row;
    }
}

TEST(SquadsSteps, WhoGetsAContestedCellRotates) {
    Yard yard{"#3#", "1.2", "#4#"};
    const std::array ways{East, West, South, North};
    std::vector<int> winners;
    for (int contest = 0; contest < 8; ++contest) {
        for (const Seat seat : firstSeats(4)) {
            yard.go(ways[indexOf(seat)], seat).stop(seat);
        }
        const Seat winner = yard.run(stepTicks).state().playerOn({1, 1})->seat;
        winners.push_back(numberOf(winner));
        yard.walk(opposite(ways[indexOf(winner)]), 1, winner);
    }
    EXPECT_THAT(std::span(winners).first(4), testing::UnorderedElementsAre(1, 2, 3, 4));
    EXPECT_TRUE(std::ranges::equal(std::span(winners).first(4), std::span(winners).last(4)));
}

TEST(SquadsSteps, TheFirstContestFavoursNoSeat) {
    const auto firstWins = [](Seed seed, int wait) {
        return Yard(Yard::once({"1.2"}, seed)).run(wait).go(East).go(West, seat2).run(1).at() == Cell{1, 0};
    };
    EXPECT_NE(firstWins(1, 0), firstWins(1, 1));
    const auto wins = std::ranges::count_if(std::views::iota(0, 400), [&](int seed) { return firstWins(seed, 0); });
    EXPECT_NEAR(static_cast<int>(wins), 200, 30);
}

TEST(SquadsSteps, TheFigureGlidesEvenlyBehindTheCellThatTheRulesHave) {
    for (const Direction way : allDirections) {
        Yard yard{"2....", ".....", "..1..", ".....", "....."};
        yard.go(way);
        for (int tick = 1; tick <= 2 * stepTicks; ++tick) {
            const SeatState seat = yard.run(1).seat();
            ASSERT_EQ(seat.position, centreOf({2, 2}).moved(way, 20 * tick));
            ASSERT_EQ(seat.cell(), (Cell{2, 2}.next(way, tick <= stepTicks ? 1 : 2)));
            ASSERT_EQ(yard.scene().entities.front().position, seat.position);
        }
    }
}

} // namespace
} // namespace gridfire::test
