// Saves and replays travel between computers, so every compiler and library must play the same rounds.
#include "gamecore/games/AllGames.h"
#include "gamecore/model/Generator.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// A change to a game's rules, bots, generator or built-in levels changes its line. Nothing else may.
std::map<std::string, std::string> pinnedHashes() {
    return {
        {"arena", "840d35ca442ce293"},  {"expedition", "74747ddab5f6d3c6"}, {"lasers", "62981f0a181a0b80"},
        {"squads", "b1a5c357de0cded0"}, {"tanks", "26c2d356b481c01b"},
    };
}

constexpr Seed seed = 2718;
constexpr int maxTicks = 30 * ticksPerSecond;
constexpr int maxMoves = 20;
constexpr int stepsPerHash = 10;

std::uint64_t mix(std::uint64_t sum, std::uint64_t hash) {
    return Random(sum ^ hash).next();
}

/// With bots of each skill in turn in all seats, or random keys if the game has no bots.
std::uint64_t hashOfRound(const Game& game, MatchSetup setup) {
    setup.seats = firstSeats(game.seatsOn(setup.levels.front()));
    for (const Seat seat : game.bots() != nullptr ? setup.seats : SeatSet()) {
        setup.bots[seat] = allSkills[indexOf(seat) % allSkills.size()];
    }
    const std::unique_ptr<Simulation> round = game.start(setup.roundOn(game.info(), 0, seed));
    BotTeam bots(game, *round, setup.bots, seed);
    Random keys(seed);
    Inputs inputs;
    std::uint64_t sum = 0;
    const int maxSteps = game.info().pacing == Pacing::RealTime ? maxTicks : maxMoves;
    for (int step = 0; step < maxSteps && !round->outcome().isOver(); ++step) {
        sum = step % stepsPerHash == 0 ? mix(sum, hashOf(*round)) : sum;
        inputs = randomInputs(keys, *round, game, setup.people(), inputs);
        bots.decide(inputs);
        round->step(inputs);
    }
    return mix(sum, hashOf(*round));
}

/// Over a round on each built-in level, on one from each of the generator's templates, and in each mode.
std::string hashOfGame(const Game& game) {
    std::vector<Level> levels = builtInLevelsOf(game);
    EXPECT_FALSE(levels.empty());
    std::uint64_t sum = 0;
    for (const std::string& mode : runsOf(game)) {
        sum = mix(sum, hashOfRound(game, {.levels = levels, .rules = {mode}}));
    }
    if (const Generator* generator = game.generator()) {
        for (const LevelTemplate& start : generator->templates()) {
            levels.push_back(must(generator->generate({start.size, start.settings, seed})));
        }
    }
    for (const Level& level : levels) {
        sum = mix(sum, hashOfRound(game, {.levels = {level}}));
    }
    return QString::number(sum, 16).toStdString();
}

TEST(Hashes, SeededRoundsOfEveryGameAreTheSameOnEveryPlatform) {
    for (const Game* game : allGames().games()) {
        EXPECT_EQ(hashOfGame(*game), pinnedHashes()[game->info().id]) << game->info().id;
    }
}

} // namespace
} // namespace gridfire::test
