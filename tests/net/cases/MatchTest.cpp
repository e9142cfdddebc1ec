#include "gamecore/store/matches/MatchStore.h"
#include "tests/net/support/Party.h"
#include "tests/net/support/RawClient.h"
#include "tests/support/ToyFormat.h"
#include "tests/support/ToyGame.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;

constexpr Input goingRight{{Action::Right}, {Action::Right}};
/// Arena's round ends this long after the last but one is out.
constexpr int ticksToResult = 151;

int xOf(const Scene& scene, Seat seat) {
    return std::ranges::find(scene.seats, seat, &SeatState::seat)->position.x;
}

net::ServerOptions forWins(int wins, const Level& level = roomyArena()) {
    net::ServerOptions options = optionsFor(level);
    options.setup.rules = firstTo(wins);
    return options;
}

TEST(NetMatch, InputMovesItsOwnSeatInTheNextTickByTheControlsOfItsPerson) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& pair = party.enter({.people = {{"Bob", "", seat2}, {"Cy", "", seat1}}});
    party.start();
    EXPECT_EQ(pair.feed->controlsOf(seat1), std::nullopt);
    EXPECT_EQ(pair.feed->controlsOf(seat3), seat1);
    EXPECT_EQ(ann.feed->setup().names[seat3], "Cy");
    const Scene before = ann.look();
    pair.send(goingRight);
    pair.sync();
    party.runTicks(1);
    EXPECT_GT(xOf(ann.look(), seat3), xOf(before, seat3));
    EXPECT_EQ(xOf(ann.look(), seat2), xOf(before, seat2));
    EXPECT_EQ(xOf(ann.look(), seat1), xOf(before, seat1));
}

TEST(NetMatch, AClientCannotActForAnothersSeat) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    RawClient cheat(party.server->port());
    cheat.send(net::Hello{.people = {{"Bob"}}}).await<net::LobbyState>();
    party.start();
    const Scene before = ann.look();
    cheat.send(net::Controls{{{seat1, goingRight}, {seat2, goingRight}}}).send(net::Resign{{seat1}});
    cheat.send(net::HostCommand::Pause).await<net::Refusal>();
    party.runTicks(5);
    EXPECT_EQ(ann.look().seats[0], before.seats[0]);
    EXPECT_GT(xOf(ann.look(), seat2), xOf(before, seat2));
}

TEST(NetMatch, InputIsSentOnlyWhenItChangesAndATapWithinATickIsKept) {
    Party party(roomyArena());
    Proxy& proxy = party.newProxy();
    party.host("Ann");
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    party.start();
    bob.send({{Action::Primary}, {Action::Primary}});
    bob.send({});
    bob.sync();
    party.lineClock.settle();
    proxy.takeCapture();
    bob.send({});
    party.lineClock.settle();
    EXPECT_TRUE(proxy.takeCapture().empty());
    party.runTicks(1);
    EXPECT_THAT(bob.look().entities, Contains(Field(&Entity::look, "bomb")));
}

TEST(NetMatch, ScenesWaitInOrderAndACountdownBringsNone) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.countdownTicks = 2;
    Party party(std::move(options));
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    party.runTicks(4);
    ann.sync();
    ASSERT_EQ(ann.feed->waiting(), 4);
    EXPECT_FALSE(ann.feed->advance({}));
    EXPECT_EQ(ann.feed->status().countdownTicksLeft, 1);
    EXPECT_FALSE(ann.feed->advance({}));
    EXPECT_TRUE(ann.feed->advance({}) && ann.feed->scene().tick == 1);
    EXPECT_TRUE(ann.feed->advance({}) && ann.feed->scene().tick == 2);
    EXPECT_FALSE(ann.feed->advance({}));

    party.runTicks(net::RemoteFeed::maxWaiting + 50);
    ann.sync();
    EXPECT_EQ(ann.feed->waiting(), net::RemoteFeed::maxWaiting);
    EXPECT_EQ(ann.look().tick, net::RemoteFeed::maxWaiting + 52);
}

TEST(NetMatch, TicksFollowTheClockHoweverUnevenlyTheServerIsWoken) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    party.start();
    for (int count = 0; count < 20; ++count) {
        party.clock.advance(7ms);
        party.clock.advance(143ms);
    }
    EXPECT_EQ(ann.look().tick, 3 * ticksPerSecond);
    party.clock.advance(10min);
    EXPECT_LE(ann.look().tick, 4 * ticksPerSecond) << "a long sleep is not made good";
}

TEST(NetMatch, APauseStopsTheTicksAndForgetsPresses) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    ann.client.setPaused(true);
    ann.sync();
    bob.send({.pressed = {Action::Primary}});
    party.runTicks(30);
    EXPECT_EQ(bob.look().tick, 0);
    EXPECT_TRUE(bob.client.lobby().isPaused);
    ann.client.setPaused(false);
    ann.sync();
    party.runTicks(3);
    EXPECT_EQ(bob.look().tick, 3);
    EXPECT_THAT(bob.look().entities, testing::Not(Contains(Field(&Entity::look, "bomb"))));
}

TEST(NetMatch, AClientMayAskNotToBeWokenByAStillMatch) {
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    const Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}, .skipsStillScenes = true});
    party.start();
    party.runTicks(5);
    const int tick = bob.look().tick;
    party.runTicks(40);
    EXPECT_EQ(bob.look().tick, tick);
    ann.send(goingRight);
    ann.sync();
    party.runTicks(1);
    EXPECT_EQ(bob.look(), ann.look());
}

TEST(NetMatch, ResigningLosesOneRoundAndLeavingLosesThemAll) {
    Party party(forWins(3));
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Guest& cy = party.join("Cy");
    party.start();
    bob.client.resign();
    bob.sync();
    cy.client.leave();
    waitUntil([&] { return ann.client.lobby().playerIn(seat3)->presence == net::Presence::Gone; });
    party.runTicks(ticksToResult);
    ann.look();
    EXPECT_EQ(textOf(describeResult(ann.client.lobby(), ann.feed->status(), ann.client.terms())), "Ann wins the round");
    EXPECT_THAT(ann.notices, testing::IsSupersetOf({"Bob has resigned", "Cy has left"}));

    bob.look();
    bob.feed->proceed();
    party.clock.advance(1min);
    bob.look();
    EXPECT_EQ(bob.feed->status().round, 1) << "only the host goes on";
    ann.feed->proceed();
    ann.sync();
    party.runTicks(1);
    const auto alive = [](bool isAlive) { return Field(&SeatState::alive, isAlive); };
    EXPECT_THAT(bob.look().seats, ElementsAre(alive(true), alive(true), alive(false)));
    EXPECT_EQ(bob.feed->status().round, 2);
}

TEST(NetMatch, ACooperativeResultNamesNoWinner) {
    const MatchTerms game = termsOf(catalog().find("tanks")->info());
    const net::Lobby lobby{.players = {{.seat = seat1, .name = "Ann"}}};
    EXPECT_EQ(textOf(describeResult(lobby, {.outcome = {Outcome::State::Won, {seat1}}}, game)), "Cleared!");
    EXPECT_EQ(textOf(describeResult(lobby, {.outcome = {Outcome::State::Lost}}, game)), "Game over");
}

TEST(NetMatch, TheLastRoundOfEachLevelOnceNamesTheChampionsAndNotOnlyItsWinner) {
    const MatchTerms terms = termsOf(arenaGame().info(), {"through"}, 3);
    const net::Lobby lobby{.players = {{.seat = seat1, .name = "Ann"}, {.seat = seat2, .name = "Bob"}}};
    MatchStatus status{.phase = Phase::MatchOver, .round = 3, .outcome = {Outcome::State::Won, {seat2}}};
    status.wins[seat1] = 2;
    status.wins[seat2] = 1;
    EXPECT_EQ(textOf(describeResult(lobby, status, terms)), "Ann wins the match");
    status.wins[seat1] = 1;
    EXPECT_EQ(textOf(describeResult(lobby, status, terms)), "Ann, Bob share the match");
}

TEST(NetMatch, AClientThatLacksTheMatchsFormatIsToldThatItDoesNotKnowTheGame) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.setup.rules = {toyFormat};
    Party party(std::move(options), Party::Timing::LinesApart, catalogWithToyFormat());
    Guest old(party.clock);
    EXPECT_EQ(old.enter({.port = party.server->port(), .people = {{"Ann"}}}).ending, Reason::UnknownGame);
}

TEST(NetMatch, AfterTheEndComesARematchWithANewSeedOrTheLobby) {
    Party party(toyLevel());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    EXPECT_FALSE(party.server->copyOfMatch() || party.server->replay());
    party.start();
    ann.client.rematch();
    EXPECT_EQ(ann.sync(), Reason::NotAllowed);
    bob.client.resign();
    bob.look();
    EXPECT_EQ(textOf(describeResult(bob.client.lobby(), bob.feed->status(), bob.client.terms())), "Ann wins the match");
    EXPECT_EQ(party.server->replay()->setup.names[seat2], "Bob");

    ann.client.rematch();
    waitUntil([&] { return bob.matches == 2; });
    EXPECT_EQ(bob.feed->status().phase, Phase::Playing);
    EXPECT_NE(party.server->copyOfMatch()->setup().seed, 1);
    bob.client.leave();
    waitUntil([&] { return !ann.client.lobby().canStart; });
    ann.client.rematch();
    EXPECT_EQ(ann.sync(), Reason::TooFewTeams);
    ann.client.backToLobby();
    ann.sync();
    EXPECT_FALSE(ann.client.lobby().isPlaying);
    EXPECT_TRUE(party.server->replay());
    EXPECT_EQ(party.join("Bob").player().seat, seat2);
}

TEST(NetMatch, WithoutAHostRoundsFollowByThemselvesAndThenTheServerFinishes) {
    net::ServerOptions options = forWins(2, toyLevel());
    options.setup.levels.push_back(toyLevel());
    options.setup.levels.back().name = "Second";
    options.lobbyTime = 60s;
    Party party(std::move(options));
    Guest& ann = party.join("Ann");
    Guest& bob = party.join("Bob");
    waitUntil([&] { return ann.feed && bob.feed; });
    bob.client.leave();
    waitUntil([&] { return ann.feed->waiting() > 0; });
    party.clock.advance(net::resultTime);
    EXPECT_EQ(ann.awaitEnd(), Reason::MatchOver);
    ann.look();
    EXPECT_EQ(ann.feed->status().wins[seat1], 2);
    EXPECT_EQ(ann.feed->level().name, "Second");
    waitUntil([&] { return party.ending == Reason::MatchOver; });
}

TEST(NetMatch, WithoutAHostAMatchThatAllHaveLeftEnds) {
    net::ServerOptions options = optionsFor(roomyArena());
    options.lobbyTime = 60s;
    Party party(std::move(options));
    const Guest& watcher = party.watch();
    party.enter({.people = {{"Ann"}, {"Bob"}, {"Cy"}, {"Di"}}}).client.leave();
    EXPECT_EQ(watcher.awaitEnd(), Reason::Abandoned);
}

TEST(NetTurns, AChoiceIsPlayedAtOnceAndOnlyOnTheSceneThatOfferedIt) {
    Party party(toyLevel());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    party.start();
    const Input east{.choice = static_cast<ChoiceId>(Direction::East)};
    ann.send({.choice = ChoiceId{999}});
    bob.send(east);
    bob.sync();
    EXPECT_EQ(ann.look().tick, 0);
    ann.send(east);
    ann.sync();
    EXPECT_EQ(bob.look().tick, 1);
    bob.send({.choice = turnsOf(bob.look()).choices.front().id});
    bob.sync();
    ann.send(east);
    EXPECT_EQ(ann.look().tick, 2) << "she was still looking at the first scene";
    EXPECT_EQ(party.server->replay()->rounds.front().steps, 2);
}

TEST(NetTurns, NoAlarmIsSetInAnIdleLobbyOrWhileAPersonThinks) {
    Party party(toyLevel());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    const auto alarmsOnceQuiet = [&] {
        ann.sync();
        bob.sync();
        return party.clock.alarmsSet();
    };
    EXPECT_EQ(alarmsOnceQuiet(), 0);
    party.start();
    EXPECT_EQ(alarmsOnceQuiet(), 0);
}

TEST(NetSaves, AMatchIsSavedBetweenTicksAndGoesOnWithPeopleInTheirOwnSeats) {
    const Home home;
    Scene left;
    {
        Party party(forWins(2));
        Guest& ann = party.host("Ann");
        party.join("Bob");
        party.join("Cy");
        ann.client.addBot(Skill::Easy);
        party.start();
        ann.send(goingRight);
        ann.sync();
        party.runTicks(30);
        left = ann.look();
        Match copy = *party.server->copyOfMatch();
        must(saveMatch(home.path("save"), copy, summaryOf(copy, "Save", {}), catalog()));
    }
    net::ServerOptions options = optionsFor(toyLevel());
    options.saved = must(loadMatch(home.path("save"), catalog()));
    Party party(std::move(options));
    const Guest& stranger = party.host("Di");
    EXPECT_TRUE(stranger.client.lobby().isResuming);
    EXPECT_EQ(stranger.player().seat, seat1);
    EXPECT_EQ(party.join("cy").player().seat, seat3);
    Guest& ann = party.join("Ann");
    EXPECT_EQ(ann.player().seat, seat1);
    EXPECT_EQ(party.join("Ed").ending, Reason::GameFull);
    std::next(party.guests.begin())->client.leave();
    waitUntil([&] { return ann.client.lobby().playerIn(seat3)->presence == net::Presence::Awaited; });

    party.start();
    EXPECT_EQ(ann.feed->scene(), left);
    EXPECT_EQ(ann.feed->setup().names[seat2], "Di");
    EXPECT_EQ(ann.feed->terms().winsNeeded, 2);
    party.clock.advance(net::returnTime - 1ms);
    EXPECT_TRUE(ann.look().seats[2].alive) << "that seat is still waiting";
    party.runTicks(2);
    EXPECT_FALSE(ann.look().seats[2].alive) << "nobody took that seat";
    EXPECT_EQ(errorOf(verifyReplay(*party.server->replay(), arenaGame())), "(no error)");
}

} // namespace
} // namespace gridfire::test
