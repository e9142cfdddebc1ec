#include "gamecore/net/reach/relay/Punching.h"
#include "tests/net/reach/ReachSupport.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

Ways byRelay(const Endpoint& relay) {
    return {.relay = nameOf(relay)};
}

TEST(Pathfinder, KnocksAgainAndAgainUntilItSettles) {
    ManualClock clock;
    Peer server;
    TestGuest guest(clock, {.direct = {server.endpoint()}});
    EXPECT_THAT(server.received, testing::ElementsAre(TestGuest::knock()));
    pass(clock, 1s);
    EXPECT_EQ(server.received.size(), 5);
    EXPECT_EQ(guest.pathfinder->failure(), Reason::NoWayThrough);
    server.ask(guest.peer.endpoint(), "!");
    EXPECT_EQ(guest.way, server.endpoint());
    EXPECT_EQ(clock.alarmsSet(), 0);
}

TEST(Pathfinder, AGuestOnTheHostsNetworkNeverTroublesTheRelay) {
    ManualClock clock;
    const Peer relay;
    const TestRelay hostsOwn(clock);
    const TestHost host(clock, hostsOwn.endpoint);
    const TestGuest guest(clock, {{host.peer.endpoint()}, nameOf(relay.endpoint())});
    pass(clock, 1s);
    EXPECT_EQ(guest.way, host.peer.endpoint());
    EXPECT_THAT(relay.received, testing::IsEmpty());
}

TEST(Pathfinder, BothSidesOpenTheirRoutersBeforeTheGuestKnocksAndNothingIsCarried) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    const TestGuest guest(clock, byRelay(relay.endpoint));
    const auto isPunch = [](const std::string& datagram) {
        return std::holds_alternative<relay::Punch>(relay::decode(datagram).value());
    };
    EXPECT_EQ(std::ranges::count_if(host.peer.received, isPunch), 1);
    EXPECT_EQ(std::ranges::count_if(guest.peer.received, isPunch), 1);
    EXPECT_EQ(guest.way, std::nullopt);
    pass(clock, Pathfinder::knockGap);
    EXPECT_EQ(guest.way, host.peer.endpoint());
    EXPECT_THAT(host.carried, testing::IsEmpty());
}

TEST(Pathfinder, IsCarriedOnlyAfterPunchingHasHadItsTimeAndTheHeartbeatKeepsThatUp) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    host.hearsGuestsDirectly = false;
    TestGuest guest(clock, {.relay = HostAndPort{"localhost", relay.endpoint.port}});
    waitUntil([&] { return !guest.peer.received.empty(); });
    pass(clock, 1250ms);
    EXPECT_EQ(guest.way, std::nullopt);
    pass(clock, 250ms);
    EXPECT_EQ(guest.way, relay.endpoint);
    for (int beat = 0; beat < 20; ++beat) {
        pass(clock, 5s, 5s);
        ASSERT_THAT(guest.peer.ask(relay.endpoint, "beat"), testing::ElementsAre("!"));
    }
}

TEST(Pathfinder, KnocksAtThePortThatTheHostsPunchCameFrom) {
    ManualClock clock;
    const TestRelay relay(clock);
    TestHost host(clock, relay.endpoint);
    host.hearsGuestsDirectly = false;
    TestGuest guest(clock, byRelay(relay.endpoint));
    const auto nonce = std::get<relay::Challenge>(relay::decode(guest.peer.received.front()).value()).nonce;
    Peer otherPort;
    Peer stranger;
    otherPort.ask(guest.peer.endpoint(), encode(relay::Punch{nonce}));
    stranger.ask(guest.peer.endpoint(), encode(relay::Punch{}));
    pass(clock, Pathfinder::knockGap);
    EXPECT_THAT(otherPort.received, testing::ElementsAre(TestGuest::knock()));
    EXPECT_THAT(stranger.received, testing::IsEmpty());
}

TEST(Pathfinder, GetsThroughIfTheRelayRestartsMeanwhile) {
    ManualClock clock;
    std::optional<TestRelay> relay(clock);
    const Endpoint where = relay->endpoint;
    TestHost host(clock, where);
    host.hearsGuestsDirectly = false;
    const TestGuest guest(clock, byRelay(where));
    relay.emplace(clock, relay::Limits{}, where);
    pass(clock, 7500ms);
    EXPECT_EQ(guest.way, where);
}

TEST(Pathfinder, SaysWhichPartHasFailed) {
    ManualClock clock;
    const auto failureAt = [&](const Endpoint& relay) {
        const TestGuest guest(clock, byRelay(relay));
        pass(clock, 3s);
        return guest.pathfinder->failure();
    };
    Peer other;
    EXPECT_EQ(failureAt(other.endpoint()), Reason::RelaySilent);
    other.onReceive = [&](const Path& from, std::string_view datagram) {
        const auto greeting = std::get<relay::Greeting>(relay::decode(datagram).value());
        other.socket.send(from, encode(relay::Denied{greeting.nonce, relay::Denial::OtherVersion}));
    };
    EXPECT_EQ(failureAt(other.endpoint()), Reason::RelayOfOtherVersion);
    EXPECT_EQ(TestHost(clock, other.endpoint()).state(), relay::RoomState::OtherVersion);

    const TestRelay introducer(clock, {.guests = 0});
    EXPECT_EQ(failureAt(introducer.endpoint), Reason::NotAtRelay);
    TestHost host(clock, introducer.endpoint);
    host.hearsGuestsDirectly = false;
    EXPECT_EQ(failureAt(introducer.endpoint), Reason::RelayDoesNotCarry);

    const TestRelay small(clock, {.guests = 1});
    TestHost gone(clock, small.endpoint);
    gone.peer.onReceive = {};
    EXPECT_EQ(failureAt(small.endpoint), Reason::SilentBehindRelay);
    EXPECT_EQ(failureAt(small.endpoint), Reason::RelayFull);
}

TEST(Punching, ARelayOnTheInternetCannotAimAnybodyAtTheirOwnNetwork) {
    const Endpoint relay = at("203.0.113.1");
    for (const char* address : {"127.0.0.1", "::1", "192.168.1.1", "169.254.1.1", "fe80::1", "fd00::1", "0.0.0.0",
                                "::", "224.0.0.1", "ff02::1", "255.255.255.255"}) {
        EXPECT_FALSE(relay::mayName(relay, at(address))) << address;
    }
    EXPECT_TRUE(relay::mayName(relay, at("198.51.100.7")));
    EXPECT_TRUE(relay::mayName(relay, at("2001:db8::7")));
    EXPECT_TRUE(relay::mayName(at("10.0.0.1"), at("10.0.0.2")));
}

} // namespace
} // namespace gridfire::test::reach
