#include "gamecore/present/HudModel.h"
#include "tests/net/support/Party.h"
#include "tests/support/Corridor.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

net::ServerOptions optionsForMissions() {
    net::ServerOptions options = optionsFor(corridorMission("One"));
    options.setup.levels.push_back(corridorMission("Two"));
    return options;
}

struct MissionParty : Party {
    MissionParty() : Party(optionsForMissions()) { start(); }

    void playTry(const Input& input) {
        ann.send(input);
        ann.sync();
        for (int second = 0; second < 7 && !ann.feed->status().isRoundOver(); ++second) {
            runTicks(ticksPerSecond);
            ann.look();
        }
        ann.send({});
        ann.sync();
    }

    Guest& ann = host("Ann");
    Guest& bob = join("Bob");
};

TEST(NetMissions, AGuestSeesTheGoalAndTheStarsAndGoesOnWithTheHost) {
    MissionParty party;
    EXPECT_FALSE(party.bob.client.terms().hasRivals);
    EXPECT_EQ(textOf(Briefing::of(*party.bob.feed).goal), "Reach the exit.");
    party.playTry(walkingEast);
    EXPECT_EQ(party.bob.look().parts.get<part::MissionEnd>().stars(), 3);
    party.ann.feed->proceed();
    party.ann.sync();
    party.bob.look();
    EXPECT_EQ(party.bob.feed->level().name, "Two");
}

TEST(NetMissions, TheHostRestartsAtAnyTimeAndAGuestOnlyAfterALoss) {
    MissionParty party;
    party.runTicks(10);
    EXPECT_FALSE(party.bob.feed->canRetry());
    party.bob.client.retry();
    EXPECT_EQ(party.bob.sync(), Reason::NotAllowed);
    party.ann.feed->retry();
    EXPECT_EQ(party.ann.look().tick, 0);

    party.playTry({});
    party.bob.look();
    EXPECT_FALSE(party.bob.feed->canSkip());
    party.bob.feed->retry();
    EXPECT_EQ(party.bob.look().tick, 0);
    EXPECT_EQ(party.bob.feed->status().attempt, 3);
    EXPECT_EQ(party.bob.feed->level().name, "One");
}

TEST(NetMissions, TheHostMaySkipALostLevel) {
    MissionParty party;
    party.ann.client.skipRound();
    EXPECT_EQ(party.ann.sync(), Reason::NotAllowed);
    party.playTry({});
    party.ann.feed->skip();
    party.ann.look();
    EXPECT_EQ(party.ann.feed->level().name, "Two");
}

TEST(NetMissions, RivalsCannotRestart) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    ann.client.retry();
    EXPECT_EQ(ann.sync(), Reason::NotAllowed);
}

TEST(NetMissions, ThePartyFollowsThoseWhoJoinAndLeaveAndTheReplayStillVerifies) {
    MissionParty party;
    party.runTicks(10);
    Guest& cleo = party.join("Cleo");
    cleo.sync();
    EXPECT_EQ(cleo.look().seats.size(), 2);
    party.ann.look();
    EXPECT_EQ(textOf(HudModel::of(*party.ann.feed).seating.at(0)), "Sitting out: Cleo");

    party.playTry(walkingEast);
    party.ann.feed->proceed();
    party.ann.sync();
    EXPECT_EQ(cleo.look().seats.size(), 3);
    EXPECT_EQ(cleo.feed->ownSeatsInRound(), SeatSet{seat3});

    party.bob.client.leave();
    waitUntil([&] { return party.ann.client.lobby().playerIn(seat2)->isAbsent(); });
    party.runTicks(10);
    party.ann.look();
    party.ann.feed->retry();
    EXPECT_EQ(party.ann.look().seats.size(), 2);
    EXPECT_EQ(party.ann.feed->status().lineup.sittingOut, SeatSet{seat2});
    party.runTicks(10);
    EXPECT_EQ(errorOf(verifyReplay(party.server->replay().value(), arenaGame())), "(no error)");
}

TEST(NetMissions, AFifthFindsNoSeat) {
    MissionParty party;
    party.join("Cleo");
    party.join("Dan");
    EXPECT_EQ(party.join("Eve").awaitEnd(), Reason::GameFull);
}

TEST(NetMissions, ALobbyWaitsForThePlayersThatTheLevelTakes) {
    net::ServerOptions options = optionsForMissions();
    options.setup.levels.front().options["minPlayers"] = 2;
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    EXPECT_FALSE(ann.client.lobby().canStart);
    ann.client.start();
    EXPECT_EQ(ann.sync(), Reason::TooFewPlayers);
    party.join("Bob");
    ann.sync();
    EXPECT_TRUE(ann.client.lobby().canStart);
}

} // namespace
} // namespace gridfire::test
