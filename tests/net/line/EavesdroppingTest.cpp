#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/line/Socket.h"
#include "gamecore/net/server/Port.h"
#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::IsEmpty;

/// A match in which all that Bartholomew's computer sends and gets is captured.
struct Overheard : Party {
    Overheard() : Party(amongStrangers(roomyArena(), "open sesame")) {
        start();
        bart.client.say("meet me at the crates");
        bart.send({{Action::Right}, {Action::Right}});
        bart.sync();
        runTicks(20);
        bart.send({});
        bart.sync();
        lineClock.settle();
        capture = proxy.takeCapture();
    }

    Guest& ann = host("Annabella");
    Proxy& proxy = newProxy();
    Guest& bart = enter({.port = proxy.port(), .password = "open sesame", .people = {{"Bartholomew"}}});
    std::vector<Proxy::Datagram> capture;
};

/// Somebody without keys, who sends to a port on loopback.
struct Stranger {
    explicit Stranger(std::uint16_t port) : server{net::Endpoint::of(QHostAddress::LocalHost, port)} {
        socket.bind(QHostAddress::LocalHost, 0).value();
    }

    net::Path server;
    std::vector<std::string> answers;
    net::Socket socket{[this](const net::Path& /*from*/, std::string_view bytes) { answers.emplace_back(bytes); }};
};

TEST(Eavesdropping, AfterTheHandshakeEveryDatagramIsSealedAndNoneShowsAText) {
    const Overheard match;
    int handshakes = 0;
    std::set<std::string> sealed;
    for (const Proxy::Datagram& datagram : match.capture) {
        if (!datagram.bytes.starts_with(net::sealedKind)) {
            EXPECT_TRUE(net::decodeHandshake(datagram.bytes));
            ++handshakes;
        } else {
            EXPECT_TRUE(sealed.insert(datagram.bytes).second);
        }
        for (const char* text : {"Annabella", "Bartholomew", "crates", "sesame", "Rooms", "arena"}) {
            EXPECT_FALSE(datagram.bytes.contains(text)) << text;
        }
    }
    EXPECT_EQ(handshakes, 6);
    EXPECT_GT(sealed.size(), 20);
}

TEST(Eavesdropping, ACaptureThatIsPlayedBackAdmitsNobodyAndGetsNoLongerAnswers) {
    Overheard match;
    Stranger eve(match.server->port());
    const std::size_t notices = match.ann.notices.size();
    for (const Proxy::Datagram& datagram : match.capture) {
        eve.socket.send(eve.server, datagram.bytes);
        match.lineClock.settle();
        for (const std::string& answer : std::exchange(eve.answers, {})) {
            EXPECT_LE(answer.size(), datagram.bytes.size());
            EXPECT_TRUE(std::holds_alternative<net::Challenge>(net::decodeHandshake(answer).value()));
        }
    }
    match.ann.sync();
    EXPECT_EQ(match.ann.notices.size(), notices);
    EXPECT_THAT(match.ann.client.applicants(), IsEmpty());
}

TEST(Eavesdropping, PlayingBackOrChangingDatagramsOnThePlayersOwnLineDoesNothing) {
    Overheard match;
    const std::size_t notices = match.ann.notices.size();
    const Point standing = match.ann.look().seats[1].position;
    Random random(1);
    for (Proxy::Datagram datagram : match.capture) {
        match.proxy.inject(datagram);
        char& byte = datagram.bytes[random.below(static_cast<int>(datagram.bytes.size()))];
        byte = static_cast<char>(byte + random.between(1, 255));
        match.proxy.inject(datagram);
    }
    match.lineClock.settle();
    match.runTicks(10);
    EXPECT_EQ(match.bart.look().seats[1].position, standing);
    EXPECT_EQ(match.bart.look().tick, 30);
    EXPECT_EQ(match.ann.look(), match.bart.look());
    EXPECT_EQ(match.ann.notices.size(), notices);
    EXPECT_THAT(match.bart.interruptions, IsEmpty());
}

TEST(Eavesdropping, PlayingBackFromThePlayersOwnAddressAfterTheyHaveLeftAdmitsNobody) {
    Overheard match;
    match.bart.client.leave();
    match.lineClock.settle();
    match.proxy.takeCapture();
    const std::size_t notices = match.ann.notices.size();
    for (const Proxy::Datagram& datagram : match.capture) {
        match.proxy.inject(datagram);
    }
    match.lineClock.settle();
    EXPECT_EQ(match.ann.notices.size(), notices);
    EXPECT_THAT(match.turnedAway, IsEmpty());
    for (const Proxy::Datagram& datagram : match.proxy.takeCapture()) {
        EXPECT_FALSE(datagram.bytes.starts_with(net::sealedKind));
    }
}

TEST(Eavesdropping, AReturningGuestGivesItsTokenToNoServerThatLacksThePassword) {
    Party party(amongStrangers(roomyArena(), "sesame"));
    const std::uint16_t port = party.server->port();
    Proxy& proxy = party.newProxy();
    const Guest& bob = party.enter({.port = proxy.port(), .password = "sesame", .people = {{"Bob"}}});
    party.cut(proxy);
    party.server.reset();
    int handshakes = 0;
    net::Port impostor(party.lineClock, {.arrived = [&](const auto& /*conduit*/) { ++handshakes; }});
    impostor.open({.address = QHostAddress::LocalHost, .port = port}).value();
    proxy.mend();
    party.awaitReturn(bob);
    EXPECT_EQ(bob.ending, Reason::HostGone);
    EXPECT_EQ(handshakes, 0);
}

TEST(Eavesdropping, RubbishIsNotAnsweredAndNobodyHearsOfIt) {
    Overheard match;
    Stranger eve(match.server->port());
    Random random(1);
    for (int count = 1; count <= 2000; ++count) {
        std::string bytes(random.between(1, 1 << random.between(1, 11)), ' ');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
        bytes.front() = random.chance(1, 2) ? static_cast<char>(random.below(20)) : bytes.front();
        eve.socket.send(eve.server, bytes);
        if (count % 50 == 0) {
            match.runTicks(1);
            match.lineClock.settle();
        }
    }
    EXPECT_THAT(eve.answers, IsEmpty());
    EXPECT_THAT(match.turnedAway, IsEmpty());
    EXPECT_EQ(match.bart.look().tick, 60);
}

} // namespace
} // namespace gridfire::test
