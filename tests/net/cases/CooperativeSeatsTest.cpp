// In a cooperative match a seat waits for its player, however long that takes.
#include "gamecore/store/matches/MatchStore.h"
#include "tests/net/support/Party.h"
#include "tests/net/support/RawClient.h"
#include "tests/support/ExpeditionRooms.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using net::Presence;

Presence presenceOfBob(const Guest& observer) {
    return observer.client.lobby().playerIn(seat2)->presence;
}

std::string absenceSeenBy(const Guest& guest) {
    return textOf(describeAbsence(guest.client.lobby(), guest.client.terms()).value());
}

/// Through a file, as a host's window would do it.
Match saveAndLoad(const net::Server& server) {
    const Home home;
    Match copy = *server.copyOfMatch();
    must(saveMatch(home.path("save"), copy, summaryOf(copy, "Save", {}), catalog()));
    return must(loadMatch(home.path("save"), catalog()));
}

/// Ann hosts, and Bob is behind a proxy.
struct Pair : Party {
    explicit Pair(net::ServerOptions options) : Party(std::move(options)) { start(); }

    void cutBobOff() {
        cut(proxy);
        waitUntil([this] { return presenceOfBob(ann) == Presence::Missing && !bob.interruptions.empty(); });
    }
    void letBobLeave() {
        bob.client.leave();
        waitUntil([this] { return presenceOfBob(ann) != Presence::Here; });
    }

    Guest& ann = host("Ann");
    Proxy& proxy = newProxy();
    Guest& bob = enter({.port = proxy.port(), .people = {{"Bob"}}});
};

class CooperativeSeats : public testing::TestWithParam<std::string> {
protected:
    static const Game& game() { return *catalog().find(GetParam()); }
    static net::ServerOptions options() { return optionsFor(levelFor(game())); }
    static net::ServerOptions withoutHost() {
        net::ServerOptions unhosted = options();
        unhosted.lobbyTime = 1s;
        return unhosted;
    }
};

TEST_P(CooperativeSeats, ALineThatIsDownThroughALongPauseCostsNothing) {
    Pair party(options());
    party.ann.client.setPaused(true);
    party.ann.sync();
    const Scene before = party.ann.look();
    party.cutBobOff();
    party.clock.advance(50min);
    party.proxy.mend();
    party.awaitReturn(party.bob);
    ASSERT_EQ(party.bob.returns, 1);
    EXPECT_EQ(party.bob.look(), before);
    party.ann.client.setPaused(false);
    party.ann.sync();
    party.runTicks(2);
    EXPECT_TRUE(party.bob.look().seats[1].alive);
}

TEST_P(CooperativeSeats, OneWhoLeavesIsInTheSaveAndGetsTheSeatBackByNameFromAnyAddress) {
    Pair party(options());
    party.letBobLeave();
    EXPECT_EQ(absenceSeenBy(party.ann), "A bot stands in for Bob");
    party.clock.advance(50min);
    const Match saved = saveAndLoad(*party.server);
    EXPECT_EQ(saved.setup().names[seat2], "Bob");
    EXPECT_EQ(saved.setup().people(), firstSeats(2));
    EXPECT_TRUE(saved.simulation().scene({}).seats[1].alive);

    EXPECT_EQ(party.join("Cy").ending, Reason::TooLate);
    RawClient again(party.server->port(), QHostAddress("127.0.0.2"));
    EXPECT_EQ(again.send(net::Hello{.people = {{"bob", "", seat3}}}).await<net::MatchBegins>().controls[seat2], seat3);
    party.ann.sync();
    EXPECT_EQ(party.ann.notices.back(), "Bob is back");
}

TEST_P(CooperativeSeats, OneWhoIsLateForAResumedMatchStillHasTheSeat) {
    net::ServerOptions resumed = options();
    resumed.saved = saveAndLoad(*Pair(options()).server);
    Party party(std::move(resumed));
    party.host("Ann");
    party.start();
    party.clock.advance(50min);
    const Match saved = saveAndLoad(*party.server);
    EXPECT_EQ(saved.setup().names[seat2], "Bob");
    EXPECT_TRUE(saved.simulation().scene({}).seats[1].alive);

    EXPECT_EQ(party.enter({.people = {{"Bob"}, {"Cy"}}}).ending, Reason::TooLate);
    Guest& bob = party.join("Bob");
    ASSERT_EQ(bob.ending, std::nullopt);
    EXPECT_TRUE(bob.look().seats[1].alive);
    EXPECT_EQ(bob.feed->ownSeats(), SeatSet{seat2});
    EXPECT_EQ(errorOf(verifyReplay(*party.server->replay(), game())), "(no error)");
}

TEST_P(CooperativeSeats, WhileNobodyIsThereTheMatchStandsStill) {
    Party party(withoutHost());
    Proxy& proxy = party.newProxy();
    const Guest& ann = party.enter({.port = proxy.port(), .people = {{"Ann"}}});
    Guest& watcher = party.watch();
    party.clock.advance(1s);
    waitUntil([&] { return ann.feed && watcher.feed; });
    party.cut(proxy);
    waitUntil([&] { return !watcher.client.lobby().missing().empty() && !ann.interruptions.empty(); });
    const int tick = watcher.look().tick;
    party.clock.advance(50min);
    EXPECT_EQ(watcher.look().tick, tick);
    EXPECT_EQ(absenceSeenBy(watcher), "Waiting for Ann");
    proxy.mend();
    party.awaitReturn(ann);
    EXPECT_EQ(ann.returns, 1);
    party.runTicks(2);
    EXPECT_GT(watcher.look().tick, tick);
}

TEST_P(CooperativeSeats, AServerThatAllHaveLeftWaitsForAWhileAndThenEnds) {
    Party party(withoutHost());
    Guest& ann = party.join("Ann");
    const Guest& watcher = party.watch();
    party.clock.advance(1s);
    const auto leave = [&](Guest& guest) {
        guest.look();
        guest.client.leave();
        waitUntil([&] { return watcher.client.lobby().playerIn(seat1)->presence == Presence::Away; });
    };
    leave(ann);
    party.clock.advance(net::abandonTime - 1s);
    Guest& again = party.join("Ann");
    ASSERT_EQ(again.ending, std::nullopt);
    waitUntil([&] { return watcher.notices.back() == "Ann is back"; });
    leave(again);
    party.clock.advance(net::abandonTime);
    EXPECT_EQ(watcher.awaitEnd(), Reason::Abandoned);
}

TEST_P(CooperativeSeats, OneWhoIsBackInTimePlaysOnThoughTheOthersHaveGivenUp) {
    Pair party(options());
    party.letBobLeave();
    party.ann.client.resign();
    party.ann.sync();
    EXPECT_EQ(absenceSeenBy(party.ann), "Waiting for Bob");
    party.clock.advance(net::returnTime - 1s);
    Guest& bob = party.join("Bob");
    party.runTicks(2 * ticksPerSecond);
    EXPECT_TRUE(bob.look().seats[1].alive);

    // This absence began after Ann gave up, so she has not decided on it.
    bob.client.leave();
    waitUntil([&] { return presenceOfBob(party.ann) == Presence::Away; });
    party.clock.advance(50min);
    EXPECT_TRUE(party.ann.look().seats[1].alive);
}

TEST_P(CooperativeSeats, WhenAllWhoAreThereGiveUpTheAbsentFollowOnceTheyHaveHadTimeToReturn) {
    Pair party(options());
    party.letBobLeave();
    party.ann.client.resign();
    party.ann.sync();
    party.clock.advance(net::returnTime);
    party.runTicks(5 * ticksPerSecond);
    party.ann.look();
    EXPECT_EQ(party.ann.feed->status().phase, Phase::MatchOver);
    party.ann.client.backToLobby();
    party.ann.sync();
    EXPECT_EQ(party.ann.client.lobby().players.size(), 1);
    EXPECT_EQ(party.join("Bob").player().seat, seat2);
}

TEST_P(CooperativeSeats, AKickedPlayerHasNoStandIn) {
    Pair party(options());
    party.ann.client.kick(party.bob.client.computer());
    party.ann.sync();
    party.runTicks(5 * ticksPerSecond);
    EXPECT_FALSE(party.ann.look().seats[1].alive);
}

TEST_P(CooperativeSeats, HoweverPeopleComeAndGoNobodyQuitsAndTheReplayVerifies) {
    Random random(1);
    Pair party(options());
    Guest* bob = &party.bob;
    for (int turn = 0; turn < 6; ++turn) {
        bob->client.leave();
        waitUntil([&] { return presenceOfBob(party.ann) == Presence::Away; });
        party.clock.advance(std::chrono::seconds(random.between(1, 100)));
        bob = &party.join("Bob");
        ASSERT_EQ(bob->ending, std::nullopt);
        bob->look();
        bob->send({{actionFor(allDirections[random.below(4)])}});
        bob->sync();
        party.runTicks(random.between(1, 20));
        ASSERT_TRUE(party.ann.look().seats[1].alive);
    }
    EXPECT_EQ(errorOf(verifyReplay(*party.server->replay(), game())), "(no error)");
}

INSTANTIATE_TEST_SUITE_P(Games, CooperativeSeats, testing::Values("tanks", "expedition"),
                         [](const auto& each) { return each.param; });

TEST(StandIn, ItFightsForTheAbsentPlayerAndStopsWhenTheyReturn) {
    Pair party(optionsFor(levelFor(*catalog().find("tanks"))));
    const Point start = party.ann.look().seats[1].position;
    party.letBobLeave();
    party.runTicks(2 * ticksPerSecond);
    Guest& bob = party.join("Bob");
    party.runTicks(ticksPerSecond);
    const Point handedOver = bob.look().seats[1].position;
    EXPECT_NE(handedOver, start);
    party.runTicks(ticksPerSecond / 2);
    EXPECT_EQ(bob.look().seats[1].position, handedOver);
}

TEST(StandIn, InExpeditionItLeadsThePartyNowhere) {
    net::ServerOptions options = optionsFor(expeditionDeck().front());
    options.setup.levels = expeditionDeck();
    options.setup.rules.format = "roguelike";
    Pair party(std::move(options));
    const Scene before = party.ann.look();
    party.letBobLeave();
    party.runTicks(10 * ticksPerSecond);
    EXPECT_EQ(party.ann.look().parts.get<part::Chart>().rooms, before.parts.get<part::Chart>().rooms);
    EXPECT_EQ(party.ann.look().seats[1].position, before.seats[1].position);
}

TEST(ResumedRivals, ASeatWaitsThroughThePauseForOneWhoIsLate) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.seat(2, 1);
    options.setup.names[seat1] = "Ann";
    options.setup.names[seat2] = "Bob";
    options.saved = must(Match::create(arenaGame(), options.setup));
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    party.start();
    ann.client.setPaused(true);
    ann.sync();
    party.clock.advance(50min);
    EXPECT_EQ(absenceSeenBy(ann), "Waiting for Bob");
    Guest& bob = party.join("Bob");
    ASSERT_EQ(bob.ending, std::nullopt);
    ann.client.setPaused(false);
    ann.sync();
    party.clock.advance(1min);
    EXPECT_TRUE(bob.look().seats[1].alive);
}

} // namespace
} // namespace gridfire::test
