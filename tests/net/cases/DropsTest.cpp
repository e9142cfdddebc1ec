#include "tests/net/support/Party.h"
#include "tests/net/support/RawClient.h"
#include "tests/net/support/RawServer.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using net::Hello;
using net::Presence;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

/// Ann hosts, and Bob is behind a proxy.
struct Duel : Party {
    explicit Duel(net::ServerOptions options = optionsFor(roomyArena())) : Party(std::move(options)) { start(); }

    void cutBobOff() {
        cut(proxy);
        waitUntil([this] { return presenceOfBob() == Presence::Missing && !bob.interruptions.empty(); });
    }
    Presence presenceOfBob() const { return ann.client.lobby().playerIn(seat2)->presence; }

    Guest& ann = host("Ann");
    Proxy& proxy = newProxy();
    Guest& bob = enter({.port = proxy.port(), .people = {{"Bob"}}});
};

TEST(Drops, RubbishOfEveryKindAndNobodyElseNotices) {
    Duel duel;
    const std::size_t notices = duel.ann.notices.size();
    std::string tooLong;
    writeNumber(tooLong, net::maxClientBytes + 1);
    for (const std::string& bytes : {std::string("GET / HTTP/1.1\r\n\r\n"), std::string(9, '\xff'),
                                     std::string(9, '\0'), std::string("\x02\x7e"), tooLong}) {
        EXPECT_EQ(RawClient(duel.server->port()).write(bytes).awaitBye(), Reason::Rubbish);
        duel.runTicks(1);
    }
    EXPECT_EQ(RawClient(duel.server->port()).send(net::Say{"no hello"}).awaitBye(), Reason::Rubbish);
    EXPECT_EQ(duel.ann.look().tick, 5);
    EXPECT_EQ(duel.ann.notices.size(), notices);
    EXPECT_EQ(RawClient(duel.server->port()).send(Hello(), 2).awaitBye(), Reason::Rubbish);
    EXPECT_THAT(duel.turnedAway, Contains(Pair("127.0.0.1", Reason::Rubbish)));
}

TEST(Drops, AFloodOfInputOrOfChat) {
    Duel duel;
    EXPECT_EQ(RawClient(duel.server->port()).send(Hello()).send(net::Controls(), 5000).awaitBye(), Reason::Flooding);
    const std::size_t notices = duel.ann.notices.size();
    EXPECT_EQ(RawClient(duel.server->port()).send(Hello()).send(net::Say{"spam"}, 500).awaitBye(), Reason::Flooding);
    duel.runTicks(3);
    EXPECT_EQ(duel.ann.look().tick, 3);
    EXPECT_LT(duel.ann.notices.size(), notices + 30);
}

TEST(Drops, TwoHundredInputsASecondAreNoFlood) {
    Duel duel;
    for (int second = 0; second < 20; ++second) {
        for (int count = 0; count < 200; ++count) {
            duel.ann.send({.pressed = {Action::Up}});
        }
        duel.ann.sync();
        duel.clock.advance(1s);
    }
    EXPECT_EQ(duel.ann.ending, std::nullopt);
}

TEST(Drops, AnUnfinishedHandshake) {
    Party party(roomyArena());
    RawClient slow(party.server->port());
    slow.write("\x20half");
    party.watch(); // by now the server has accepted the one before
    party.clock.advance(net::handshakeTime);
    EXPECT_EQ(slow.awaitBye(), Reason::TimedOut);
}

TEST(Drops, TooManyPendingConnectionsDisplaceTheOldestAndKeepNobodyOut) {
    Party party(roomyArena());
    std::list<RawClient> silent;
    for (int count = 0; count < net::maxPending; ++count) {
        silent.emplace_back(party.server->port());
    }
    EXPECT_EQ(party.join("Ann").ending, std::nullopt);
    EXPECT_EQ(silent.front().awaitBye(), Reason::TimedOut);
}

TEST(Drops, StrangersWhoSayNothingDoNotDisplaceOneWhoHasThePassword) {
    Party party(amongStrangers(roomyArena(), "sesame"));
    RawClient slow(party.server->port(), QHostAddress::LocalHost, "sesame");
    std::list<RawClient> silent;
    for (int count = 0; count < net::maxPending; ++count) {
        silent.emplace_back(party.server->port());
    }
    waitUntil([&] { return !party.turnedAway.empty(); });
    slow.send(Hello{.people = {{"Bob"}}}).await<net::Welcome>();
    EXPECT_EQ(party.server->lobby().players.size(), 1);
}

/// A server lets a guest in and drops it as stalled. It then meets each attempt to return with the next of these.
std::optional<Reason> endOfReturnAfter(std::initializer_list<Reason> byes) {
    const Party party(roomyArena());
    RawClient model(party.server->port());
    model.send(Hello()).await<net::LobbyState>();
    model.heard.emplace_back(net::Bye{Reason::Stalled});
    std::deque<std::string> answers(1);
    for (const net::ServerMessage& message : model.heard) {
        net::writeFrame(answers.front(), encode(message));
    }
    for (const Reason reason : byes) {
        net::writeFrame(answers.emplace_back(), encode(net::Bye{reason}));
    }
    const RawServer server(std::move(answers));
    ManualClock clock;
    Guest guest(clock);
    guest.enter({.port = server.port()});
    clock.run(4s, 250ms);
    return guest.ending;
}

TEST(Drops, AGuestWhoseSeatWasGivenUpAfterAStallStopsTrying) {
    EXPECT_EQ(endOfReturnAfter({Reason::ConnectionLost}), Reason::Stalled);
}

TEST(Drops, AReturnThatWasTooSlowIsTriedAgain) {
    EXPECT_EQ(endOfReturnAfter({Reason::TimedOut, Reason::Stalled, Reason::GameFull}), Reason::GameFull);
}

TEST(Drops, AClientThatStallsHoldsUpNobodyAndMayComeBack) {
    Duel duel;
    duel.bob.sync();
    duel.proxy.setFrozen(true);
    for (int fifth = 1; fifth <= 25; ++fifth) {
        ASSERT_EQ(duel.presenceOfBob(), Presence::Here);
        duel.runTicks(ticksPerSecond / 5);
        duel.lineClock.run(200ms, 200ms);
        ASSERT_EQ(duel.ann.look().tick, fifth * ticksPerSecond / 5);
    }
    EXPECT_EQ(duel.presenceOfBob(), Presence::Missing);

    duel.proxy.setFrozen(false);
    waitUntil([&] { return duel.bob.returns == 1; });
    EXPECT_THAT(duel.bob.interruptions, ElementsAre(Reason::ConnectionLost));
    EXPECT_EQ(duel.bob.look(), duel.ann.look());
}

TEST(Drops, WhenTheHostGoesEverybodyIsTold) {
    Duel duel;
    const Guest& watcher = duel.watch();
    duel.server.reset();
    EXPECT_EQ(duel.ann.awaitEnd(), Reason::HostGone);
    EXPECT_EQ(duel.bob.awaitEnd(), Reason::HostGone);
    EXPECT_EQ(watcher.awaitEnd(), Reason::HostGone);
    EXPECT_FALSE(duel.bob.feed->advance({})) << "the feed can still be used";
}

TEST(Returning, WithinThirtySecondsTheSameFeedGoesOnInTheSameSeat) {
    Duel duel;
    duel.bob.send({{Action::Right}, {Action::Right}});
    duel.bob.sync();
    duel.cutBobOff();
    const Point standing = duel.ann.look().seats[1].position;
    EXPECT_THAT(duel.ann.client.lobby().missing(), ElementsAre(testing::Field(&net::Player::name, "Bob")));
    duel.clock.advance(20s);
    EXPECT_EQ(duel.ann.look().seats[1].position, standing) << "a missing player holds no key";

    duel.proxy.mend();
    duel.awaitReturn(duel.bob);
    ASSERT_EQ(duel.bob.returns, 1);
    EXPECT_EQ(duel.bob.look(), duel.ann.look());
    duel.runTicks(2);
    EXPECT_GT(duel.bob.look().seats[1].position.x, standing.x) << "the key is still held";
    EXPECT_EQ(duel.bob.matches, 1);
    EXPECT_THAT(duel.bob.interruptions, ElementsAre(Reason::ConnectionLost));
    EXPECT_THAT(duel.ann.notices, Contains("Bob is back"));
    EXPECT_THAT(duel.ann.client.lobby().missing(), IsEmpty());
}

TEST(Returning, AfterThirtySecondsTheSeatQuits) {
    Duel duel;
    duel.cutBobOff();
    duel.clock.advance(net::returnTime - 1ms);
    EXPECT_TRUE(duel.ann.look().seats[1].alive);
    duel.runTicks(2);
    EXPECT_FALSE(duel.ann.look().seats[1].alive);
    EXPECT_EQ(duel.presenceOfBob(), Presence::Gone);
    duel.proxy.mend();
    duel.awaitReturn(duel.bob);
    EXPECT_EQ(duel.bob.ending, Reason::ConnectionLost);
    EXPECT_EQ(duel.join("Bob").ending, Reason::TooLate);
}

TEST(Returning, WithoutAHostARivalGivesUpAfterThirtySeconds) {
    net::ServerOptions options = optionsFor(builtInLevel("Classic"));
    options.lobbyTime = 60s;
    Party party(std::move(options));
    const Guest& ann = party.join("Ann");
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    waitUntil([&] { return bob.feed != nullptr; });
    party.cut(proxy);
    waitUntil([&] { return !ann.client.lobby().missing().empty() && !bob.interruptions.empty(); });
    party.clock.advance(net::returnTime);
    EXPECT_EQ(ann.awaitEnd(), Reason::MatchOver);
    party.clock.advance(1s);
    EXPECT_EQ(bob.awaitEnd(), Reason::ConnectionLost);
}

TEST(Returning, APauseThatBeginsAfterTheLineBrokeDoesNotCount) {
    Duel duel;
    duel.cutBobOff();
    duel.ann.client.setPaused(true);
    duel.ann.sync();
    duel.clock.advance(10min);
    duel.ann.client.setPaused(false);
    duel.ann.sync();
    duel.clock.advance(10s);
    duel.proxy.mend();
    duel.awaitReturn(duel.bob);
    ASSERT_EQ(duel.bob.returns, 1);
    EXPECT_TRUE(duel.bob.look().seats[1].alive);
}

TEST(Returning, TheTimeBetweenRoundsDoesNotCount) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.rules = firstTo(2);
    Duel duel(std::move(options));
    duel.ann.client.resign();
    duel.ann.sync();
    duel.runTicks(3 * ticksPerSecond);
    ASSERT_EQ(duel.server->copyOfMatch()->status().phase, Phase::RoundOver);
    duel.cutBobOff();
    duel.clock.advance(10min);
    duel.ann.sync();
    EXPECT_EQ(duel.presenceOfBob(), Presence::Missing);
}

TEST(Returning, AHostedBoardGameWaitsForItsPlayer) {
    Duel duel(optionsFor(builtInLevel("Classic")));
    duel.cutBobOff();
    duel.clock.advance(10min);
    duel.proxy.mend();
    duel.awaitReturn(duel.bob);
    EXPECT_EQ(duel.bob.returns, 1);
    EXPECT_EQ(duel.server->copyOfMatch()->status().phase, Phase::Playing);
}

TEST(Returning, AProgramThatIsStartedAgainGetsItsSeatByNameButNotFromAnotherAddress) {
    Duel duel;
    duel.cutBobOff();
    if (QUdpSocket().bind(QHostAddress("127.0.0.2"))) { // not every system has it
        EXPECT_EQ(RawClient(duel.server->port(), QHostAddress("127.0.0.2")).send(Hello{.people = {{"Bob"}}}).awaitBye(),
                  Reason::TooLate);
    }
    Guest& again = duel.enter({.people = {{"Bob", "", seat3}}});
    EXPECT_EQ(again.look(), duel.ann.look());
    EXPECT_EQ(again.feed->controlsOf(seat2), seat3);
}

TEST(Returning, OneNameBringsBackAllWhoSharedTheComputer) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    {
        RawClient first(party.server->port());
        first.send(Hello{.people = {{"Bob"}, {"Cy", "", seat2}}}).await<net::Welcome>();
    }
    while (ann.client.lobby().missing().size() < 2) {
        ann.sync();
    }
    const Guest& again = party.join("Bob");
    EXPECT_EQ(again.client.lobby().playersAt(again.client.computer()).size(), 2);
}

TEST(Returning, ANewConnectionReplacesOneThatTheServerStillBelievesIn) {
    const Party party(roomyArena());
    RawClient first(party.server->port());
    const auto welcome = first.send(Hello{.people = {{"Bob"}}}).await<net::Welcome>();
    EXPECT_EQ(RawClient(party.server->port()).send(Hello{.returnToken = "guess"}).awaitBye(), Reason::ConnectionLost);
    RawClient second(party.server->port());
    EXPECT_EQ(second.send(Hello{.returnToken = welcome.returnToken}).await<net::Welcome>().computer, welcome.computer);
    EXPECT_EQ(first.awaitBye(), Reason::Replaced);
}

TEST(Returning, InTheLobbyASeatThatNobodyComesBackToIsFreed) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    RawClient(party.server->port()).send(Hello{.people = {{"Bob"}}}).await<net::LobbyState>();
    waitUntil([&] { return !ann.client.lobby().missing().empty(); });
    party.clock.advance(net::returnTime);
    ann.sync();
    EXPECT_EQ(ann.client.lobby().players.size(), 1);
}

} // namespace
} // namespace gridfire::test
