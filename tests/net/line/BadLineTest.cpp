#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/line/Socket.h"
#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;

/// Ann hosts, and Bob is behind a proxy.
struct Distant : Party {
    explicit Distant(const Level& level = roomyArena()) : Party(level) {}

    net::LineQuality bobsLine() const { return ann.client.lineOf(bob.client.computer()).value(); }
    void letPass(net::Duration time) { lineClock.run(time, 25ms); }

    Guest& ann = host("Ann");
    Proxy& proxy = newProxy();
    Guest& bob = enter({.port = proxy.port(), .people = {{"Bob"}}});
};

TEST(BadLine, EverybodySeesEachPlayersDelay) {
    Distant party;
    party.proxy.setConditions({.delay = 75ms});
    party.letPass(10s);
    EXPECT_NEAR(party.bobsLine().milliseconds, 150, 16);
    EXPECT_EQ(party.bob.client.lineOf(party.bob.client.computer()), party.bobsLine());
    EXPECT_EQ(party.bob.client.lineOf(party.ann.client.computer()).value().milliseconds, 0);
}

TEST(BadLine, AStallDoesNotCountAsDelay) {
    Distant party;
    party.letPass(1s);
    party.proxy.setFrozen(true);
    party.letPass(3s);
    party.proxy.setFrozen(false);
    party.letPass(50ms);
    EXPECT_EQ(party.bobsLine(), net::LineQuality{party.bob.client.computer()});
}

TEST(BadLine, BothEndsAreToldOfAStallWithinASecondAndOfItsEnd) {
    for (const bool isPlaying : {false, true}) {
        Distant party;
        if (isPlaying) {
            party.start();
        }
        party.letPass(1s);
        int signals = 0;
        QObject::connect(&party.bob.client, &net::Client::linesChanged, [&] { ++signals; });
        party.proxy.cut();
        party.letPass(1s);
        EXPECT_TRUE(party.bob.client.isStalled());
        EXPECT_EQ(signals, 1);
        EXPECT_TRUE(party.bobsLine().isSilent);
        EXPECT_FALSE(party.ann.client.isStalled());
        party.proxy.mend();
        party.letPass(300ms);
        EXPECT_FALSE(party.bob.client.isStalled() || party.bobsLine().isSilent);
        EXPECT_THAT(party.bob.interruptions, IsEmpty());
    }
}

TEST(BadLine, ASilentPlayersKeysAreLetGoAndCountAgainAfterwards) {
    Distant party;
    party.start();
    party.bob.send({{Action::Right}, {Action::Right}});
    party.bob.sync();
    party.runTicks(3);
    party.lineClock.settle();
    party.proxy.cut();
    party.letPass(net::silenceInMatch + 25ms);
    const Point standing = party.ann.look().seats[1].position;
    party.runTicks(10);
    EXPECT_EQ(party.ann.look().seats[1].position, standing);
    party.proxy.mend();
    party.letPass(300ms);
    party.runTicks(10);
    EXPECT_GT(party.ann.look().seats[1].position.x, standing.x);
}

TEST(BadLine, JoiningGetsThroughWhereAThirdOfAllDatagramsIsLost) {
    Party party(amongStrangers(roomyArena(), "sesame"));
    for (Seed seed = 1; seed <= 4; ++seed) {
        Proxy& proxy = party.newProxy();
        proxy.setConditions(
            {.delay = 50ms, .jitter = 40ms, .lossPerMille = 330, .duplicatesPerMille = 300, .seed = seed});
        Guest& guest = party.guests.emplace_back(party.clock, party.lineClock, catalog());
        guest.client.join({.address = "127.0.0.1", .port = proxy.port(), .password = "sesame"});
        while (guest.client.state() == net::Client::State::Joining) {
            party.lineClock.run(50ms, 50ms);
        }
        EXPECT_EQ(guest.ending, std::nullopt) << seed;
    }
}

TEST(BadLine, ALineWithARoundTripOf600MillisecondsCarriesALobbyAndAMatch) {
    Party party(amongStrangers(roomyArena(), "sesame"), Party::Timing::Simulated);
    Guest& ann = party.host("Ann");
    Proxy& proxy = party.newProxy();
    proxy.setConditions({.delay = 300ms, .lossPerMille = 20});
    Guest& bob = party.guests.emplace_back(party.clock, party.lineClock, catalog());
    bob.client.join({.address = "127.0.0.1", .port = proxy.port(), .password = "sesame", .people = {{"Bob"}}});
    party.clock.run(6s, 50ms);
    ASSERT_EQ(bob.client.state(), net::Client::State::Joined);
    ann.client.start();
    party.clock.run(3s, 25ms);
    EXPECT_EQ(bob.matches, 1);
    EXPECT_THAT(bob.interruptions, IsEmpty());
    EXPECT_NEAR(ann.client.lineOf(bob.client.computer()).value().milliseconds, 600, 70);
}

TEST(BadLine, AProgramThatWasKilledAndStartedAgainAtOnceGetsItsSeatBack) {
    Distant party;
    party.start();
    party.proxy.cut();
    Guest& again = party.guests.emplace_back(party.clock, party.lineClock, catalog());
    again.client.join({.address = "127.0.0.1", .port = party.server->port(), .people = {{"Bob"}}});
    party.lineClock.settle();
    EXPECT_EQ(again.client.state(), net::Client::State::Joining);
    party.clock.advance(net::rollCallTime);
    waitUntil([&] { return again.feed || again.ending; });
    EXPECT_EQ(again.player().seat, seat2);
}

TEST(BadLine, APlayerWhoIsThereKeepsTheSeatAgainstANamesake) {
    Distant party;
    EXPECT_EQ(party.join("bob").ending, Reason::NameTaken);
    party.clock.advance(2 * net::rollCallTime);
    party.bob.sync();
    EXPECT_THAT(party.bob.interruptions, IsEmpty());
}

TEST(BadLine, AnInvitationThatLeadsNowhereIsGivenUpWithinTenSeconds) {
    Party party(roomyArena());
    Proxy& proxy = party.newProxy();
    proxy.cut();
    Guest& guest = party.guests.emplace_back(party.clock, party.lineClock, catalog());
    guest.client.join({.invitation = net::Invitation{party.server->invitation().secret,
                                                     {{net::Endpoint::of(QHostAddress::LocalHost, proxy.port())}}}});
    party.lineClock.run(9s, 250ms);
    EXPECT_EQ(guest.ending, Reason::NoWayThrough);
}

TEST(Dialling, AServerOfAnotherVersionIsNamedAsSuch) {
    net::Socket later([&](const net::Path& from, std::string_view bytes) {
        if (const std::optional<net::HandshakeDatagram> knock = net::decodeHandshake(bytes)) {
            later.send(from,
                       encodeHandshake(net::Challenge{std::get<net::Knock>(*knock).nonce, net::protocolVersion + 1}));
        }
    });
    later.bind(QHostAddress::LocalHost, 0).value();
    ManualClock clock;
    EXPECT_EQ(Guest(clock).enter({.port = later.port()}).ending, Reason::OtherVersion);
}

TEST(Dialling, AServerOnIPv6IsReachedByItsAddressAndByItsInvitation) {
    if (!QUdpSocket().bind(QHostAddress::LocalHostIPv6)) {
        GTEST_SKIP() << "this system has no IPv6 on loopback";
    }
    net::ServerOptions options = optionsFor(roomyArena());
    options.address = QHostAddress::LocalHostIPv6;
    Party party(std::move(options));
    EXPECT_EQ(party.enter({.address = "::1", .people = {{"Ann"}}}).ending, std::nullopt);
    EXPECT_EQ(party.enter({.invitation = party.server->invitation(), .people = {{"Bob"}}}).ending, std::nullopt);
}

} // namespace
} // namespace gridfire::test
