// A real server and real clients that predict, with the real transport between them.
#include "tests/net/prediction/SlowMatch.h"
#include "tests/net/support/RandomPlayer.h"
#include "tests/net/support/SlowParty.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

constexpr Proxy::Conditions distant{.delay = 40ms};

Scene serversSceneFor(SlowParty& party, const Guest& guest) {
    return party.server->copyOfMatch()->simulation().scene({guest.feed->ownSeats()});
}

/// Ann is the host, on a fast line.
struct DistantDuel : SlowParty {
    explicit DistantDuel(const Level& level = roomyArena()) : SlowParty(optionsFor(level)) {
        startOnceMeasured();
        passTicks(ticksPerSecond / 2);
    }

    /// Returns whether the guest's own character moves in the frame after the key.
    bool answersAtOnce(const Guest& guest, Action key) {
        const Seat seat = guest.feed->ownSeats().nth(0);
        const Point before = positionIn(guest.feed->scene(), seat);
        guest.send(Input::holding({key}, {}));
        passTick();
        return positionIn(guest.feed->scene(), seat) != before;
    }

    Guest& ann = enterBy(newLine({}), {.people = {{"Ann"}}});
    Proxy& line = newLine(distant);
    Guest& bob = enterBy(line, {.people = {{"Bob"}}});
};

TEST(PredictingFeed, OnlyASlowLinePredictsAndBothAnswerAKeyInTheNextFrame) {
    DistantDuel duel;
    EXPECT_FALSE(duel.ann.feed->isPredicting());
    EXPECT_TRUE(duel.bob.feed->isPredicting());
    EXPECT_TRUE(duel.answersAtOnce(duel.bob, Action::Right));
    EXPECT_TRUE(duel.answersAtOnce(duel.ann, Action::Right));
    EXPECT_EQ(duel.ann.feed->scene(), serversSceneFor(duel, duel.ann));
}

TEST(PredictingFeed, ASilentPlayerStandsAndWalksOnWhenHeardAgain) {
    const std::string lane(40, '.');
    DistantDuel duel(arenaLevel({'1' + lane, std::string(lane.size() + 1, '#'), '2' + lane}));
    const auto progressIn = [&](int ticks) {
        const int before = positionIn(duel.ann.feed->scene(), seat2).x;
        duel.passTicks(ticks);
        return positionIn(duel.ann.feed->scene(), seat2).x - before;
    };
    duel.bob.send(Input::holding({Action::Right}, {}));
    EXPECT_GT(progressIn(30), 0);
    duel.line.cut();
    duel.passTicks(ticksPerSecond);
    EXPECT_EQ(progressIn(30), 0);
    duel.line.mend();
    EXPECT_GT(progressIn(30), 0);
}

TEST(PredictingFeed, GoesOnAfterAReturn) {
    DistantDuel duel;
    duel.cut(duel.line);
    duel.line.mend();
    duel.passUntil([&] { return duel.bob.returns == 1; });
    duel.passTicks(ticksPerSecond);
    EXPECT_TRUE(duel.answersAtOnce(duel.bob, Action::Right));
    duel.passTicks(10);
    duel.bob.send({});
    duel.passTick();
    const Point stopped = positionIn(duel.bob.feed->scene(), seat2);
    duel.passTicks(30);
    EXPECT_EQ(positionIn(duel.ann.feed->scene(), seat2), stopped);
}

TEST(PredictingFeed, GoesBackToTheServersScenesAfterARoundIfTheLineHasBecomeFast) {
    DistantDuel duel;
    duel.line.setConditions({});
    // The line is measured only now and then, so large steps get there sooner.
    while (duel.bob.client.lineOf(duel.bob.client.computer())->milliseconds >= 8) {
        duel.clock.run(1s, 100ms);
    }
    duel.passTick();
    EXPECT_TRUE(duel.bob.feed->isPredicting());
    duel.bob.client.resign();
    duel.passUntil([&] { return duel.bob.feed->status().isRoundOver(); });
    duel.passTick();
    EXPECT_FALSE(duel.bob.feed->isPredicting());
}

class BadLines : public testing::TestWithParam<std::pair<std::string, Seed>> {};

/// Now and then the line stalls for up to a second, and either keeps or loses what is sent meanwhile.
void playWithStalls(SlowParty& party, Proxy& line, Seed seed) {
    Random random(seed);
    std::vector<RandomPlayer> players;
    for (Guest& guest : party.guests) {
        players.emplace_back(guest, (seed * maxSeats) + players.size());
    }
    const auto playFor = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            std::ranges::for_each(players, &RandomPlayer::play);
            party.passTick();
        }
    };
    for (int stall = 0; stall < 2; ++stall) {
        playFor(random.between(30, 100));
        random.chance(1, 2) ? line.cut() : line.setFrozen(true);
        playFor(random.between(5, ticksPerSecond));
        line.mend();
        line.setFrozen(false);
    }
    playFor(30);
}

TEST_P(BadLines, EveryClientEndsWithTheServersScene) {
    const auto& [game, seed] = GetParam();
    Random random(seed);
    SlowParty party(optionsForPlayOf(*catalog().find(game), seed));
    party.enterBy(party.newLine({}), {.people = {{"Ann"}}});
    Proxy& line = party.newLine({.delay = random.between(30, 120) * 1ms,
                                 .jitter = 25ms,
                                 .lossPerMille = random.between(20, 100),
                                 .duplicatesPerMille = 50,
                                 .seed = seed});
    party.enterBy(line, {.people = {{"Bob", "", seat1}, {"Cy", "", seat2}}});
    party.enterBy(line, {.people = {{"Di"}}, .skipsStillScenes = true});
    party.enterBy(line, {.spectatorName = "Ed"});
    party.startOnceMeasured();
    playWithStalls(party, line, seed);

    for (Guest& guest : party.guests) {
        guest.client.resign();
    }
    party.passUntil([&] {
        return std::ranges::all_of(party.guests, [](const Guest& guest) { return guest.feed->status().isRoundOver(); });
    });
    for (const Guest& guest : party.guests) {
        EXPECT_EQ(guest.feed->isPredicting(), !guest.client.isHost());
        EXPECT_EQ(guest.feed->status(), party.server->copyOfMatch()->status());
        EXPECT_TRUE(guest.feed->scene() == serversSceneFor(party, guest));
        EXPECT_THAT(guest.interruptions, testing::IsEmpty());
    }
}

INSTANTIATE_TEST_SUITE_P(Games, BadLines,
                         testing::ValuesIn(std::vector<BadLines::ParamType>{
                             {"arena", 1}, {"squads", 2}, {"tanks", 3}, {"expedition", 4}}),
                         [](const auto& each) { return each.param.first; });

} // namespace
} // namespace gridfire::test
