// Every game is played across the network through the seam alone.
#include "tests/net/support/RandomPlayer.h"
#include "tests/net/support/RawClient.h"
#include "tests/net/support/Witness.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

constexpr int maxTicksBehind = 20;

/// A match whose every client is behind a line that loses, delays, reorders and repeats datagrams, and has its scenes
/// compared.
class RoughMatch {
public:
    RoughMatch(const Level& level, int countdownTicks) : party(options(level, countdownTicks)) {}

    Guest& join(std::vector<net::Person> people) {
        const Proxy& proxy = party.newProxy();
        Guest& guest = party.enter({.port = proxy.port(),
                                    .hostToken = party.guests.empty() ? party.server->hostToken() : "",
                                    .people = std::move(people)});
        witness.follow(guest);
        m_players.emplace_back(guest, m_players.size());
        return guest;
    }

    void start() {
        party.start();
        for (Seed seed = 0; Proxy & proxy : party.proxies) {
            proxy.setConditions(
                {.delay = 40ms, .jitter = 40ms, .lossPerMille = 50, .duplicatesPerMille = 50, .seed = ++seed});
        }
    }

    /// Or until the match is over.
    void play(int ticks) {
        for (; ticks > 0 && !witness.isMatchOver(); --ticks) {
            std::ranges::for_each(m_players, &RandomPlayer::play);
            party.runTicks(1);
            party.lineClock.advance(net::tickTime);
            QCoreApplication::processEvents();
            // The clock does not wait for the sockets' threads, and must not run too far ahead of them.
            if (witness.compare() > maxTicksBehind) {
                settle();
            }
        }
    }

    /// Lets all that is on its way arrive.
    void settle() {
        for (int step = 0; witness.compare() > 0; ++step) {
            ASSERT_LT(step, 1000);
            party.lineClock.run(net::tickTime, net::tickTime);
        }
    }

    void expectOneResult() {
        settle();
        const MatchStatus status = party.server->copyOfMatch()->status();
        EXPECT_EQ(status.phase, Phase::MatchOver);
        for (const Guest& guest : party.guests) {
            EXPECT_EQ(guest.feed->status(), status);
            EXPECT_THAT(guest.interruptions, testing::IsEmpty());
        }
        EXPECT_EQ(witness.wrong(), 0);
        const Replay replay = *party.server->replay();
        EXPECT_EQ(witness.compared(), (replay.rounds.at(0).steps + 1) * std::ssize(party.guests));
        EXPECT_EQ(errorOf(verifyReplay(replay, party.guests.front().client.game())), "(no error)");
    }

    Witness witness;
    Party party;

private:
    net::ServerOptions options(const Level& level, int countdownTicks) {
        net::ServerOptions options = optionsFor(level);
        options.setup.countdownTicks = countdownTicks;
        // Even a draw ends a match in which its one level is played once.
        if (termsOf(catalog().gameOf(level).info()).hasRivals) {
            options.setup.rules.format = "through";
        }
        options.observer = witness.observer();
        return options;
    }

    std::vector<RandomPlayer> m_players;
};

TEST(SixteenClients, PlaySquadsToAResultAndEachGetsItsSceneOnEveryTick) {
    RoughMatch match(withLargestBombs(levelFor(*catalog().find("squads"))), 10);
    for (int number = 0; number < maxSeats; ++number) {
        ASSERT_EQ(match.join({{"Player " + std::to_string(number), "Team " + std::to_string(number / 4)}}).ending,
                  std::nullopt);
    }
    match.start();
    // The last two can miss each other for a long time. When input arrives differs from run to run, and so does that.
    match.play(60 * ticksPerSecond);
    match.settle();
    const std::vector<SeatState> seats = match.party.guests.front().feed->scene().seats;
    EXPECT_LT(std::ranges::count(seats, true, &SeatState::alive), maxSeats) << "bombs have taken their toll";
    for (Guest& guest : match.party.guests) {
        if (guest.player().team != 1) {
            guest.client.resign();
        }
    }
    match.play(std::numeric_limits<int>::max());
    match.expectOneResult();
}

class NetContract : public testing::TestWithParam<const Game*> {};

TEST_P(NetContract, PlayersAndASpectatorGetTheirOwnSceneOnEveryTickUntilTheResult) {
    RoughMatch match(levelFor(*GetParam()), 10);
    match.join({{"Ann"}});
    Guest& bob = match.join({{"Bob"}});
    const Guest& spectator = match.join({});
    EXPECT_EQ(spectator.client.levels(), std::vector{levelFor(*GetParam())});
    match.start();
    while (match.witness.compared() < 60 && !match.witness.isMatchOver()) {
        match.play(100);
    }
    bob.client.resign();
    match.play(std::numeric_limits<int>::max());
    match.expectOneResult();
}

TEST_P(NetContract, BotsPlayOnTheServer) {
    const Game& game = *GetParam();
    RoughMatch match(levelFor(game), 0);
    Guest& ann = match.join({{"Ann"}});
    ann.client.addBot(Skill::Easy);
    if (game.bots() == nullptr) {
        EXPECT_EQ(ann.sync(), Reason::NotAllowed);
        return;
    }
    match.start();
    EXPECT_EQ(ann.feed->setup().bots[seat2], Skill::Easy);
    while (match.witness.compared() < 6 && !match.witness.isMatchOver()) {
        match.play(50);
    }
    ann.client.resign();
    match.play(std::numeric_limits<int>::max());
    match.expectOneResult();
}

TEST_P(NetContract, NoSeedIsSent) {
    net::ServerOptions options = optionsFor(levelFor(*GetParam()));
    options.setup.seed = 0x1234'5678'9abc'def0;
    Party party(std::move(options));
    party.host("Ann");
    RawClient bob(party.server->port());
    bob.send(net::Hello{.people = {{"Bob"}}}).await<net::LobbyState>();
    party.start();
    EXPECT_EQ(bob.await<net::MatchBegins>().setup.seed, 0);
    bob.await<net::Update>();

    std::string asNumber;
    writeNumber(asNumber, 0x1234'5678'9abc'def0);
    for (const net::ServerMessage& message : bob.heard) {
        EXPECT_THAT(encode(message), testing::Not(testing::HasSubstr(asNumber)));
    }
    EXPECT_GE(bob.heard.size(), 5);
}

INSTANTIATE_TEST_SUITE_P(Games, NetContract, testing::ValuesIn(catalog().games()),
                         [](const auto& each) { return each.param->info().id; });

} // namespace
} // namespace gridfire::test
