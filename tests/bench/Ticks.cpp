// Plays rounds of Arena for rules_bench.py, and prints how many ticks they had. Callgrind counts only inside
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

/// A yard of one size with this many cells of devices: plates, timers, switches, gates, and a loop of relays.
Level wiredYard(int devices) {
    constexpr int side = 104;
    constexpr int channels = 99;
    Level level = blankLevel(arenaGame(), "Wired", {side, side});
    level.options = {{"goal", "exit"}};
    level.objects = {{"start", {1, 1}, {{"seat", 1}}}, {"exit", {side - 2, 1}}};
    for (int index = 0; index < devices; ++index) {
        constexpr std::array kinds{"plate", "timer", "switch", "gate", "relay"};
        const int channel = 1 + (index / static_cast<int>(kinds.size()) % channels);
        LevelObject device{
            kinds[index % kinds.size()], {2 + (index % (side - 4)), 3 + (index / (side - 4))}, {{"channel", channel}}};
        if (device.kind == "relay") {
            device.properties["from"] = 1 + (channel % channels);
            device.properties["inverted"] = index % 2;
        }
        level.objects.push_back(std::move(device));
    }
    return level;
}

/// Dealing the round is left out.
[[gnu::noinline]] long long countedSteps(Simulation& round, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        round.step({});
    }
    return ticks;
}

int run(std::string_view what) {
    const Level level = builtInLevel("Pillar Garden");
    if (what == "bots") {
        std::cout << countedPlaytest(level) << '\n';
    } else if (what == "rules" || what == "rules-all-alive") {
        std::cout << playRandomRounds(level, what == "rules" ? Until::TheEnd : Until::FirstDeath) << '\n';
    } else if (what == "devices-1000" || what == "devices-10000") {
        const Level yard = wiredYard(what == "devices-1000" ? 1000 : 10'000);
        std::cout << countedSteps(*arenaGame().start({yard, firstSeats(1)}), 10 * ticksPerSecond) << '\n';
    } else {
        std::cerr << "usage: gridfire-ticks bots|rules|rules-all-alive|devices-1000|devices-10000\n";
        return 2;
    }
    return 0;
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    return gridfire::test::run(argc == 2 ? argv[1] : "");
}
