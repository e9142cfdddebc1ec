// The figures of Expedition in docs/performance.md: how far its bots get, and how much two runs have in common.

#include "tests/support/ExpeditionRooms.h"

#include <QString>

#include <future>
#include <iostream>

namespace gridfire::test {
namespace {

struct Party {
    int heroes = 1;
    Skill skill = Skill::Normal;
    int runs = 200;
};

/// Prints the figures, and returns whether they are within their limits. Most limits are for normal bots only.
bool report(const Party& party, const std::vector<BotRun>& runs) {
    std::map<std::string, int> winsByHero;
    double ticks = 0;
    for (const BotRun& run : runs) {
        ticks += run.isWon ? run.ticks : 0;
        for (const std::string& hero : run.heroes) {
            winsByHero[hero] += run.isWon ? 1 : 0;
        }
    }
    const auto won = static_cast<int>(std::ranges::count(runs, true, &BotRun::isWon));
    const auto stuck = static_cast<int>(std::ranges::count(runs, true, &BotRun::isStuck));
    const double percent = 100.0 * won / party.runs;
    const double minutes = ticks / std::max(won, 1) / (60 * ticksPerSecond);
    const auto [worst, best] =
        std::ranges::minmax_element(winsByHero, {}, [](const auto& each) { return each.second; });
    const double rooms = sharedBetweenWins(runs, &BotRun::rooms);
    const double items = sharedBetweenWins(runs, &BotRun::items);
    const double bosses = sharedBetweenWins(runs, &BotRun::bosses);
    std::cout << qUtf8Printable(QString::asprintf(
        "Expedition, %d runs of %d %s bots: %.1f%% won in %.1f minutes, %d stuck; wins from %d (%s) to %d (%s); "
        "shared: %.0f%% of rooms, %.0f%% of items, %.0f%% of bosses\n",
        party.runs, party.heroes, std::string(nameOf(party.skill)).c_str(), percent, minutes, stuck, worst->second,
        worst->first.c_str(), best->second, best->first.c_str(), 100 * rooms, 100 * items, 100 * bosses));
    const bool isBalanced =
        percent >= 20 && percent <= 55 && minutes >= 12 && minutes <= 25 && best->second <= 2 * worst->second;
    const bool isVaried = 2 * rooms < 1 && 3 * items < 1 && 3 * bosses < 1;
    return stuck == 0 && (party.skill != Skill::Normal || (isBalanced && isVaried));
}

bool measureParties() {
    // A lone hero plays only a tenth of the runs, so it takes more of them to compare heroes.
    const auto parties =
        std::to_array<Party>({{1, Skill::Normal, 1000}, {2}, {3}, {4}, {2, Skill::Easy}, {2, Skill::Hard}});
    expeditionDeck();
    std::vector<std::future<std::vector<BotRun>>> results;
    results.reserve(parties.size());
    for (const Party& party : parties) {
        results.push_back(std::async(std::launch::async, sendCompanions, party.heroes, party.skill, party.runs));
    }
    bool isWithinLimits = true;
    for (std::size_t index = 0; index < parties.size(); ++index) {
        isWithinLimits = report(parties[index], results[index].get()) && isWithinLimits;
    }
    return isWithinLimits;
}

} // namespace
} // namespace gridfire::test

int main() {
    return gridfire::test::measureParties() ? 0 : 1;
}
