// The figures of Lasers in docs/performance.md: the size and speed of its search, and the strength of its bots.
#include "gamecore/games/lasers/bot/Search.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "tests/support/LasersDuel.h"
#include "tests/support/Support.h"

#include <QCoreApplication>

#include <ctime>
#include <future>
#include <iostream>

namespace gridfire::test {
namespace {

using namespace lasers;

constexpr int searchDepth = 5;
constexpr int perftDepth = 5;
constexpr double maxNodes = 2e6;
constexpr int duelGames = 40;
constexpr int minWins = duelGames * 8 / 10;

template <typename Work>
double cpuSecondsOf(Work work) {
    const std::clock_t before = std::clock();
    work();
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

bool measureSearch() {
    const Position classic = positionOf(builtInLevel("Classic"));
    std::uint64_t leaves = 0;
    const double perftSeconds = cpuSecondsOf([&] { leaves = perft(classic, perftDepth); });
    Verdict verdict;
    Search search(18);
    const std::array keys{classic.key()};
    const double searchSeconds = cpuSecondsOf([&] { verdict = search.run(classic, keys, {.depth = searchDepth}); });
    const auto nodes = static_cast<double>(verdict.nodes);
    const auto all = static_cast<double>(leaves);
    std::cout << qUtf8Printable(QString::asprintf(
        "Lasers, a full-width search of Classic to depth %d: %.0f nodes (at most %.0f), 1 in %.0f of the "
        "tree's %.0f leaves\n",
        verdict.depth, nodes, maxNodes, all / nodes, all));
    std::cout << qUtf8Printable(
        QString::asprintf("Lasers, speed: %.1f million nodes a second; perft %.0f million leaves a second\n",
                          nodes / searchSeconds / 1e6, all / perftSeconds / 1e6));
    return nodes <= maxNodes;
}

bool measureDuel(Skill stronger, Skill weaker) {
    auto half = std::async(std::launch::async, duel, stronger, weaker, 0, duelGames / 2);
    const DuelScore one = duel(stronger, weaker, duelGames / 2, duelGames);
    const DuelScore another = half.get();
    std::cout << qUtf8Printable(QString::asprintf(
        "Lasers, %s against %s: %d wins and %d draws in %d games (at least %d wins), %d moves a game\n",
        std::string(nameOf(stronger)).c_str(), std::string(nameOf(weaker)).c_str(), one.wins + another.wins,
        one.draws + another.draws, duelGames, minWins, (one.moves + another.moves) / duelGames));
    return one.wins + another.wins >= minWins;
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const QCoreApplication application(argc, argv);
    const std::array passed{test::measureSearch(), test::measureDuel(Skill::Normal, Skill::Easy),
                            test::measureDuel(Skill::Hard, Skill::Normal)};
    return std::ranges::count(passed, false) == 0 ? 0 : 1;
}
