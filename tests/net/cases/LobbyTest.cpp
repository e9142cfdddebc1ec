#include "tests/net/support/ClosedPort.h"
#include "tests/net/support/Party.h"
#include "tests/support/ToyGame.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

auto named(const char* name) {
    return Field(&net::Player::name, name);
}

net::ServerOptions withoutHost(std::chrono::seconds lobbyTime) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.lobbyTime = lobbyTime;
    return options;
}

TEST(Lobby, EverybodySeesTheSameNamesReadinessBotsAndSpectators) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& pair = party.enter({.people = {{"Bob", "", seat1}, {"Cy", "", seat2}}});
    Guest& watcher = party.watch("Di");
    pair.client.setReady(true);
    pair.sync();
    ann.client.addBot(Skill::Hard);
    ann.sync();
    watcher.sync();

    const net::Lobby& lobby = watcher.client.lobby();
    EXPECT_EQ(lobby, ann.client.lobby());
    EXPECT_THAT(lobby.players,
                ElementsAre(named("Ann"), named("Bob"), named("Cy"), Field(&net::Player::bot, Skill::Hard)));
    EXPECT_THAT(lobby.spectators, ElementsAre(Field(&net::Spectator::name, "Di")));
    EXPECT_TRUE(lobby.players[2].isReady && !lobby.players[0].isReady && lobby.canStart);
    EXPECT_TRUE(ann.client.isHost() && !pair.client.isHost());
    EXPECT_EQ(watcher.client.secondsToStart(), std::nullopt);
    EXPECT_THAT(ann.notices, ElementsAre("Ann has joined", "Bob has joined", "Cy has joined", "Di is watching"));
}

TEST(Lobby, AComputerAddsAndRemovesItsOwnPeopleAndWatchesWithoutAny) {
    Party party(roomyArena());
    Guest& bob = party.join("Bob");
    bob.client.addPerson({"Cy", "", seat2});
    bob.client.addPerson({"CY", "", seat3});
    EXPECT_EQ(bob.sync(), Reason::NameTaken);
    for (const net::Player& player : bob.client.lobby().playersAt(bob.client.computer())) {
        bob.client.removePlayer(player.id);
    }
    bob.sync();
    EXPECT_THAT(bob.client.lobby().players, IsEmpty());
    EXPECT_THAT(bob.client.lobby().spectators, ElementsAre(Field(&net::Spectator::name, "Cy")));
}

TEST(Lobby, WhereEachSeatIsItsOwnTeamATeamNameKeepsNobodyOut) {
    for (const Level& level : {roomyArena(), toyLevel()}) {
        Party party(level);
        party.join("Ann", "red");
        const Guest& bob = party.join("Bob", "red");
        EXPECT_EQ(bob.player().team, 2);
        EXPECT_FALSE(bob.client.lobby().hasTeams);
    }
}

TEST(Lobby, OnlyTheHostCommands) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.enter({.hostToken = "a guess", .people = {{"Bob"}}});
    const std::vector<std::function<void()>> inLobby{
        [&] { bob.client.start(); }, [&] { bob.client.addBot(Skill::Easy); },
        [&] { bob.client.kick(ann.client.computer()); }, [&] { bob.client.removePlayer(ann.player().id); }};
    for (const auto& command : inLobby) {
        command();
        EXPECT_EQ(bob.sync(), Reason::NotAllowed);
    }
    party.start();
    bob.client.setPaused(true);
    EXPECT_EQ(bob.sync(), Reason::NotAllowed);
    bob.client.backToLobby();
    EXPECT_EQ(bob.sync(), Reason::NotAllowed);
    EXPECT_TRUE(bob.client.lobby().isPlaying && !bob.client.lobby().isPaused);
}

TEST(Lobby, TheHostRemovesBotsAndKicksPlayersAndCannotStartAlone) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    const Guest& bob = party.join("Bob");
    ann.client.addBot(Skill::Easy);
    ann.sync();
    ann.client.removePlayer(ann.client.lobby().players.at(2).id);
    ann.client.kick(bob.client.computer());
    EXPECT_EQ(bob.awaitEnd(), Reason::Kicked);
    ann.client.start();
    EXPECT_EQ(ann.sync(), Reason::TooFewTeams);
    EXPECT_THAT(ann.client.lobby().players, ElementsAre(named("Ann")));
    EXPECT_THAT(ann.notices, Contains("Bob was removed by the host"));
}

TEST(Lobby, NamesAndChatStayText) {
    Party party(roomyArena());
    Guest& ann = party.join("  \x1b[2JAnn\r\n%2 with a long name");
    EXPECT_EQ(ann.player().name, "[2JAnn %2 with a");
    ann.client.say("<b>hi</b>\a\xc2\x9b" + QString(QChar(0x202e)).toStdString() + std::string(5000, 'x'));
    ann.client.say(" \t ");
    ann.sync();
    EXPECT_EQ(ann.notices.back(), "[2JAnn %2 with a: <b>hi</b>" + std::string(net::maxChatLength - 9, 'x'));
}

TEST(Lobby, ASpectatorCannotSpeakAsAPlayer) {
    Party party(roomyArena());
    party.join("Ann");
    Guest& watcher = party.watch("Ann");
    watcher.client.say("I give up");
    watcher.sync();
    EXPECT_EQ(watcher.notices.back(), "A spectator: I give up");
}

TEST(Lobby, ALevelOfNearlyFourMiBArrivesWhole) {
    Level level = roomyArena();
    Random random(1);
    std::string noise(3'900'000, ' ');
    std::ranges::generate(noise, [&] { return static_cast<char>(random.between('a', 'z')); });
    level.unknown["notes"] = '"' + noise + '"';
    net::ServerOptions options = optionsFor(level);
    options.setup.levels.push_back(roomyArena());
    Party party(std::move(options));
    EXPECT_TRUE(party.join("Ann").client.levels() == (std::vector{level, roomyArena()}));
}

TEST(LobbyWithoutHost, ItCountsDownAndStartsWhenTheTimeIsUp) {
    Party party(withoutHost(60s));
    Guest& ann = party.join("Ann");
    EXPECT_EQ(ann.client.secondsToStart(), 60);
    party.clock.advance(59'500ms);
    const Guest& bob = party.join("Bob");
    EXPECT_EQ(bob.client.secondsToStart(), 1);
    ann.sync();
    EXPECT_FALSE(ann.feed);
    party.clock.advance(500ms);
    waitUntil([&] { return ann.feed && bob.feed; });
    EXPECT_EQ(ann.client.secondsToStart(), std::nullopt);
}

TEST(LobbyWithoutHost, ItStartsAtOnceWhenTheLevelIsFull) {
    Party party(withoutHost(60s));
    const Guest& all = party.enter({.people = {{"Ann"}, {"Bob"}, {"Cy"}, {"Di"}}});
    waitUntil([&] { return all.feed != nullptr; });
    EXPECT_EQ(all.feed->ownSeats(), firstSeats(4));
}

TEST(LobbyWithoutHost, WithTooFewTeamsEverybodyIsToldWhyAndAMissingPlayerDoesNotCount) {
    Party party(withoutHost(10s));
    const Guest& ann = party.join("Ann");
    const Guest& watcher = party.watch();
    Proxy& proxy = party.newProxy();
    party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    party.cut(proxy);
    waitUntil([&] { return !ann.client.lobby().missing().empty(); });
    party.clock.advance(10s);
    EXPECT_EQ(ann.awaitEnd(), Reason::TooFewTeams);
    EXPECT_EQ(watcher.awaitEnd(), Reason::TooFewTeams);
    waitUntil([&] { return party.ending == Reason::TooFewTeams; });
}

TEST(LobbyWithoutHost, LateBotsTakeTheSeatsThatAreLeft) {
    net::ServerOptions options = withoutHost(10s);
    options.lateBots = 9;
    Party party(std::move(options));
    const Guest& ann = party.join("Ann");
    party.clock.advance(10s);
    waitUntil([&] { return ann.feed != nullptr; });
    EXPECT_EQ(ann.feed->setup().seats, firstSeats(4));
    EXPECT_EQ(ann.feed->setup().people(), SeatSet{seat1});
}

TEST(Refusals, ANameThatIsTakenOrEmptyAndThenNoneOfThatComputerGetsIn) {
    Party party(roomyArena());
    Guest& ann = party.join("Ann");
    EXPECT_EQ(party.enter({.people = {{"Bob"}, {" aNN "}}}).ending, Reason::NameTaken);
    EXPECT_EQ(party.join("\x1b\n").ending, Reason::NoName);
    ann.sync();
    EXPECT_THAT(ann.client.lobby().players, ElementsAre(named("Ann")));
}

TEST(Refusals, AFullGameBeforeAndAfterTheStart) {
    Party party(toyLevel());
    party.host("Ann");
    party.join("Bob");
    EXPECT_EQ(party.join("Cy").ending, Reason::GameFull);
    party.start();
    EXPECT_EQ(party.join("Cy").ending, Reason::GameFull);
}

TEST(Refusals, TooLateToPlayButNotToWatch) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    party.runTicks(20);
    EXPECT_EQ(party.join("Cy").ending, Reason::TooLate);
    EXPECT_EQ(party.watch().look(), ann.look());
}

TEST(Refusals, TooManySpectators) {
    Party party(roomyArena());
    for (int count = 0; count < net::maxSpectators; ++count) {
        ASSERT_EQ(party.watch().ending, std::nullopt);
    }
    EXPECT_EQ(party.watch().ending, Reason::GameFull);
}

TEST(Refusals, NoServer) {
    const ClosedPort closed;
    ManualClock clock;
    EXPECT_EQ(Guest(clock).enter({.port = closed.number()}).ending, Reason::NoServer);
}

TEST(Refusals, AGameThatThisProgramLacks) {
    Party party(toyLevel());
    const Catalog onlyArena({&arenaGame()});
    EXPECT_EQ(Guest(party.clock, onlyArena).enter({.port = party.server->port()}).ending, Reason::UnknownGame);
}

TEST(Refusals, EachReasonHasItsOwnWords) {
    std::set<std::string> texts{""};
    for (int reason = 0; reason <= static_cast<int>(net::lastReason); ++reason) {
        EXPECT_TRUE(texts.insert(textOf(describe(static_cast<Reason>(reason)))).second) << reason;
    }
}

TEST(Opening, AServerSaysWhyItCannot) {
    const Party party(roomyArena());
    net::ServerOptions taken = optionsFor(roomyArena());
    taken.port = party.server->port();
    EXPECT_THAT(errorOf(net::Server::open(catalog(), std::move(taken))), HasSubstr("is in use already"));
    EXPECT_THAT(errorOf(net::Server::open(catalog(), optionsFor(arenaLevel({"..."})))), HasSubstr("cannot be played"));
    net::ServerOptions withBots = optionsFor(toyLevel());
    withBots.lateBots = 1;
    EXPECT_EQ(errorOf(net::Server::open(catalog(), std::move(withBots))), "Coins has no bots");
}

} // namespace
} // namespace gridfire::test
