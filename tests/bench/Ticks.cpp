// Plays rounds of Pillar Garden for rules_bench.py, and prints how many ticks they had. Callgrind counts only inside
// the functions whose names begin with "counted".
#include "gamecore/match/playtest/Playtest.h"
#include "tests/support/Support.h"

#include <iostream>

namespace gridfire::test {
namespace {

constexpr int players = 4;
constexpr int botRounds = 100;
constexpr int randomRounds = 300;

enum class Until { TheEnd, FirstDeath };

[[gnu::noinline]] long long countedPlaytest(const Level& level) {
    return must(playtest(arenaGame(), level, {std::vector(players, Skill::Normal), botRounds, 1})).ticks;
}

/// From dealing the round to freeing it.
[[gnu::noinline]] long long countedRound(const RoundSetup& setup, std::span<const Inputs> script) {
    const auto round = arenaGame().start(setup);
    long long ticks = 0;
    for (const Inputs& inputs : script) {
        ticks += round->outcome().isOver() ? 0 : 1;
        round->step(inputs);
    }
    return ticks;
}

std::vector<Inputs> randomScript(const RoundSetup& setup, Until until) {
    const auto round = arenaGame().start(setup);
    Random random(~setup.seed);
    std::vector<Inputs> script;
    for (Inputs inputs; !round->outcome().isOver();) {
        inputs = randomInputs(random, *round, arenaGame(), setup.seats, inputs);
        round->step(inputs);
        script.push_back(inputs);
        if (until == Until::FirstDeath && !std::ranges::all_of(round->scene({}).seats, &SeatState::alive)) {
            break;
        }
    }
    return script;
}

long long playRandomRounds(const Level& level, Until until) {
    long long ticks = 0;
    for (Seed seed = 0; seed < randomRounds; ++seed) {
        const RoundSetup setup{level, firstSeats(players), seed};
        ticks += countedRound(setup, randomScript(setup, until));
    }
    return ticks;
}

int run(std::string_view what) {
    const Level level = builtInLevel("Pillar Garden");
    if (what == "bots") {
        std::cout << countedPlaytest(level) << '\n';
    } else if (what == "rules" || what == "rules-all-alive") {
        std::cout << playRandomRounds(level, what == "rules" ? Until::TheEnd : Until::FirstDeath) << '\n';
    } else {
        std::cerr << "usage: gridfire-ticks bots|rules|rules-all-alive\n";
        return 2;
    }
    return 0;
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    return gridfire::test::run(argc == 2 ? argv[1] : "");
}
