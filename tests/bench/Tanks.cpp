// The figures of Tanks in docs/performance.md: how a tick's cost grows with the enemies, and the strength of its bots.

#include "gamecore/games/tanks/rules/Round.h"
#include "tests/support/TanksLevels.h"

#include <QString>

#include <ctime>
#include <iostream>

namespace gridfire::test {
namespace {

constexpr int fewEnemies = 20;
constexpr int manyEnemies = 200;
constexpr double maxRatio = 12;
constexpr int mazes = 50;

/// Two fifths are drones, and the rest half gunners and half chasers. The bases make none and nothing dies, so the
/// number holds: the tank is a decoy that is put back in play before each tick, and a spent drone is replaced.
double cpuSecondsWith(int enemies, Seed seed, int ticks) {
    constexpr Seat seat = seatNumbered(1);
    Level level = generatedMaze(seed, {{"difficulty", 5}});
    level.monsters = {{"drone", enemies * 4 / 10}, {"gunner", enemies * 3 / 10}, {"chaser", enemies * 3 / 10}};
    tanks::Round round({level, {seat}, seed});
    tanks::State& state = round.state();
    for (tanks::Base& base : state.maze.bases) {
        base.hatchesAt = ticks + 1;
    }
    const Cell nursery = state.enemies.front().home;
    const std::clock_t before = std::clock();
    while (state.tick < ticks) {
        state.tankOf(seat).fate = tanks::Fate::None;
        while (std::ssize(state.enemies) < enemies) {
            state.addEnemy(tanks::Species::Drone, nursery);
        }
        round.step({});
    }
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

bool measureTicks() {
    constexpr int ticks = 10 * ticksPerSecond;
    double few = 0;
    double many = 0;
    for (Seed seed = 0; seed < mazes; ++seed) {
        few += cpuSecondsWith(fewEnemies, seed, ticks);
        many += cpuSecondsWith(manyEnemies, seed, ticks);
    }
    constexpr double toMicroseconds = 1e6 / (mazes * ticks);
    std::cout << qUtf8Printable(QString::asprintf(
        "Tanks, a tick with %d enemies: %.1f µs, %.1f times the %.1f µs with %d (at most %.0f times)\n", manyEnemies,
        many * toMicroseconds, many / few, few * toMicroseconds, fewEnemies, maxRatio));
    return many <= few * maxRatio;
}

void measureBots() {
    for (const Skill skill : allSkills) {
        std::cout << qUtf8Printable(QString::asprintf("Tanks, classic mazes of %d that one %s bot clears:", mazes,
                                                      std::string(nameOf(skill)).c_str()));
        for (const int difficulty : {1, 3, 5, 7, 9}) {
            std::cout << qUtf8Printable(QString::asprintf(" %d at difficulty %d%s",
                                                          runTanksBot(skill, mazes, {{"difficulty", difficulty}}).wins,
                                                          difficulty, difficulty < tanks::maxDifficulty ? "," : "\n"));
        }
    }
}

} // namespace
} // namespace gridfire::test

int main() {
    const bool passed = gridfire::test::measureTicks();
    gridfire::test::measureBots();
    return passed ? 0 : 1;
}
