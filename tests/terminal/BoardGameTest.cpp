#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace terminal;
using testing::HasSubstr;
using testing::Not;

TEST(BoardGamePage, OnATurnedBoardTheLabelsAndTheArrowsFollow) {
    Desk desk(builtInLevel("Classic"));
    EXPECT_THAT(desk.text(), testing::ContainsRegex("a +b +c +d"));
    EXPECT_THAT(desk.press(key::turnBoard).text(), testing::ContainsRegex("j +i +h +g"));
    desk.press(U' ').press(key::down).press(U' ').run(1);
    EXPECT_EQ(turnsOf(desk.feed.scene()).moves.at(0).text, "e1e2");
}

TEST(BoardGamePage, AKeyEndsALookBackAndMakesNoMove) {
    Desk desk(builtInLevel("Classic"), {.hasBots = true});
    desk.press(U' ').press(key::up).press(U' ').run(2);
    EXPECT_THAT(desk.press(key::earlier).text(), HasSubstr("Looking back at move 1, e1e2"));
    EXPECT_THAT(desk.press(key::earlier).text(), HasSubstr("Looking back at the start"));
    EXPECT_THAT(desk.press(U' ').run(1).text(), Not(HasSubstr("Looking back")));
    EXPECT_EQ(turnsOf(desk.feed.scene()).moves.size(), 2);
}

TEST(BoardGamePage, TheClocksAreShownAndRun) {
    Desk desk(builtInLevel("Classic"), {.houseRules = {{"clockMinutes", 3}}});
    EXPECT_THAT(desk.run(5 * ticksPerSecond).text(), testing::AllOf(HasSubstr(">2:56"), HasSubstr(" 3:00")));
}

TEST(BoardGamePage, APuzzleShowsItsGoalAndTheMovesLeft) {
    Desk desk(builtInLevel("Three Doors"), {.seats = 1});
    EXPECT_THAT(desk.text(), testing::AllOf(HasSubstr("in 2 moves"), HasSubstr("Moves left 2"), HasSubstr("R Retry")));
    EXPECT_THAT(desk.press(U' ').press(key::up).press(U' ').run(1).wait(600).text(), HasSubstr("Moves left 1"));
}

} // namespace
} // namespace gridfire::test
