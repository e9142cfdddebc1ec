#include "gamecore/present/BoardSight.h"
#include "gamecore/present/MissionModel.h"
#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

void moveOnline(Guest& guest, const std::string& text, int claimedTicks = 0) {
    const std::vector<Choice> choices = turnsOf(guest.look()).choices;
    guest.send({.choice = std::ranges::find(choices, text, &Choice::text)->id, .ticksTaken = claimedTicks});
    guest.look();
}

TEST(BoardGames, TheServerKeepsTheClockStopsItInThePauseAndJudgesTheFlag) {
    net::ServerOptions options = optionsFor(builtInLevel("Classic"));
    options.setup.rules.options["clockMinutes"] = 1;
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    party.runTicks(turnsOf(ann.look()).showTicks + (10 * ticksPerSecond) + 5);
    bob.look();
    EXPECT_EQ(clocksOf(*bob.feed), (std::vector<SideClock>{{1, 50, true}, {2, 60, false}}));
    ann.client.setPaused(true);
    ann.sync();
    party.runTicks(5 * ticksPerSecond);
    ann.client.setPaused(false);
    moveOnline(ann, "j4j3", 1);
    EXPECT_EQ(clocksOf(*ann.feed).at(0).seconds, 50);
    party.runTicks(65 * ticksPerSecond);
    EXPECT_EQ(bob.look().seats.at(1).fate, "outOfTime");
    EXPECT_EQ(bob.feed->status().outcome.winners, SeatSet{seat1});
}

TEST(BoardGames, TheGuestHasSilverInTheSecondRoundAndTheHostsBoardTurns) {
    net::ServerOptions options = optionsFor(builtInLevel("Classic"));
    options.setup.rules = firstTo(2);
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    bob.send({.quits = true});
    bob.sync();
    ann.client.nextRound();
    ann.sync();
    moveOnline(bob, "j4j3");
    moveOnline(ann, "a5a6");
    EXPECT_EQ(turnsOf(ann.look()).moves.size(), 2);
    EXPECT_EQ(ann.feed->status().wins[seat1], 1);
    EXPECT_FALSE(BoardSight(*bob.feed).isTurned());
    BoardSight sight(*ann.feed);
    EXPECT_TRUE(sight.isTurned());
    sight.lookAt(1);
    EXPECT_TRUE(sight.isLookingBack());
}

TEST(BoardGames, APuzzleIsPlayedRetriedAndSolvedOnAServer) {
    Party party(builtInLevel("Three Doors"));
    Guest& ann = party.host("Ann");
    party.start();
    moveOnline(ann, "b2b3");
    ann.feed->retry();
    moveOnline(ann, "g3f2");
    EXPECT_TRUE(turnsOf(ann.look()).moves.at(1).isReply);
    moveOnline(ann, "f2g1");
    EXPECT_EQ(missionEndOf(*ann.feed).stars(), 2);
}

} // namespace
} // namespace gridfire::test
