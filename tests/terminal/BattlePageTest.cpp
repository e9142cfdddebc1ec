#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Bob's bomb reaches Ann, and Cy is safe.
Level closeQuarters() {
    return arenaLevel({"#########", "#12.#3..#", "#########"});
}

constexpr Input bobsBomb{.pressed = {Action::Primary}};

TEST(BattlePage, InTheLobbyTheSideArrowsAskForAnotherTeam) {
    Desk desk(closeQuarters(), {.staysInLobby = true});
    EXPECT_THAT(desk.text(), HasSubstr("Left/Right Team"));
    EXPECT_EQ(desk.press(terminal::key::left).display.outbox().take(1), terminal::Request(terminal::TeamChange{8}));
    // The server has refused that, or has not answered yet.
    EXPECT_EQ(desk.press(terminal::key::left).display.outbox().take(2), terminal::Request(terminal::TeamChange{7}));
    desk.lobby.isResuming = true;
    desk.showLobby();
    EXPECT_EQ(desk.press(terminal::key::right).display.outbox().take(3), std::nullopt);
    EXPECT_THAT(desk.text(), Not(HasSubstr("Left/Right")));
}

TEST(BattlePage, TheLobbyListsTeamsAndHandicaps) {
    Desk desk(closeQuarters(), {.seats = 3, .staysInLobby = true, .seatPlan = {{2, 1, 2}, {1, 0, 0}}});
    const std::string text = desk.text();
    EXPECT_LT(text.find("Bob"), text.find("Team 2"));
    EXPECT_LT(text.find("Team 2"), text.find("Ann +1"));
    EXPECT_THAT(text, HasSubstr("Your handicap: Starts with a heart."));
}

TEST(BattlePage, AModeShowsWhoLeadsAndWhoGotWhom) {
    Desk desk(arenaLevel({"#########", "#12.....#", "####.####", "#########"}), {.mode = "deathmatch"});
    EXPECT_THAT(desk.text(), HasSubstr("Deathmatch: Tied"));
    desk.run(1, bobsBomb).run(155);
    EXPECT_THAT(desk.text(), HasSubstr("Bob got Ann"));
    EXPECT_THAT(desk.text(), HasSubstr("You are back in"));
}

TEST(BattlePage, AfterTheMatchTheSummaryHasKnockOutsAndAwards) {
    Desk desk(closeQuarters(), {.seats = 3});
    desk.run(1, bobsBomb).run(600);
    EXPECT_THAT(desk.text(), HasSubstr("Knock-outs"));
    EXPECT_THAT(desk.text(), HasSubstr("Sharpshooter"));
    EXPECT_THAT(desk.text(), HasSubstr("You are out: Blown up, by Bob"));
}

TEST(BattlePage, ARiderOfTheRimStillSteers) {
    Desk desk(arenaLevel({"###########", "#12.#3.#4.#", "###########"}), {.seats = 4, .houseRules = {{"revenge", 1}}});
    desk.run(1, bobsBomb).run(400);
    ASSERT_THAT(desk.text(), HasSubstr("Sent to the rim by Bob"));
    const Point before = desk.feed.scene().seats.front().position;
    desk.press(terminal::key::up).run(30).press(terminal::key::right).run(30);
    EXPECT_NE(desk.feed.scene().seats.front().position, before);
}

TEST(BattlePage, ACloakedRivalIsNotDrawnAndACloakedTeammateIs) {
    for (const bool isTeammate : {false, true}) {
        Desk desk(closeQuarters(), {.seats = 3,
                                    .houseRules = {{"kit", Weights{{"cloak", 1}}}},
                                    .seatPlan = {.teams = {1, isTeammate ? 1 : 2, 3}}});
        const std::string floor = desk.at({6, 1});
        ASSERT_NE(desk.at({2, 1}), floor);
        desk.run(1, {.pressed = {Action::Secondary}}).run(60);
        EXPECT_EQ(desk.at({2, 1}) != floor, isTeammate);
    }
}

TEST(BattlePage, PaintedFloorHasTheColourOfItsTeam) {
    Desk desk(arenaLevel({"#########", "#1#2....#", "#########"}), {.mode = "paint"});
    const std::string floor = desk.at({5, 1});
    desk.run(1, bobsBomb).run(230);
    EXPECT_NE(desk.at({5, 1}), floor);
    EXPECT_EQ(desk.at({7, 1}), floor);
}

} // namespace
} // namespace gridfire::test
