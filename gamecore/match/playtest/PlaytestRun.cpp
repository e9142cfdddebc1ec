#include "gamecore/match/playtest/PlaytestRun.h"

#include "gamecore/match/playtest/Fairness.h"

namespace gridfire {
namespace {

/// Looks up the starts once, since a large level has many deaths and many objects.
auto matcherOf(const DeathFilter& filter, const PlaytestRun& run) {
    SeatSet seats;
    for (const Seat seat : firstSeats(static_cast<int>(run.result.seats.size()))) {
        if (!filter.start || filter.start == run.startNumberOf(seat)) {
            seats.insert(seat);
        }
    }
    return [seats, fate = filter.fate](const Death& death) {
        return seats.contains(death.seat) && (fate.empty() || fate == death.fate);
    };
}

} // namespace

int PlaytestRun::startNumberOf(Seat seat) const {
    return gridfire::startNumberOf(result, indexOf(seat), level, game->info().schema);
}

std::map<int, int> PlaytestRun::winsByStart() const {
    std::map<int, int> wins;
    for (const Seat seat : firstSeats(static_cast<int>(result.seats.size()))) {
        wins.try_emplace(startNumberOf(seat), result.seats[indexOf(seat)].wins);
    }
    return wins;
}

std::map<Cell, int> PlaytestRun::deathsByCell(const DeathFilter& filter) const {
    const auto matches = matcherOf(filter, *this);
    std::map<Cell, int> counts;
    for (const auto& [death, tally] : result.deaths) {
        if (matches(death)) {
            counts[death.cell] += tally.count;
        }
    }
    return counts;
}

std::vector<RecordedDeath> PlaytestRun::deathsAt(Cell cell, const DeathFilter& filter) const {
    const auto matches = matcherOf(filter, *this);
    std::vector<RecordedDeath> found;
    for (const auto& [death, tally] : result.deaths) {
        if (death.cell == cell && matches(death)) {
            for (const int round : tally.firstRounds) {
                found.push_back({round, death});
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

bool differsBeyondChance(Frequency one, Frequency other) {
    // If the rates were equal, each event would fall to a run with that run's share of all rounds.
    constexpr double standardErrors = 3;
    const double share = one.rounds / static_cast<double>(one.rounds + other.rounds);
    const double events = one.count + other.count;
    // Half an event is taken off, or the few events of a much shorter run would count for too much.
    const double excess = std::abs(one.count - (events * share)) - 0.5;
    return excess > 0 && excess * excess > standardErrors * standardErrors * events * share * (1 - share);
}

std::map<Cell, int> changeInDeaths(const PlaytestRun& before, const PlaytestRun& now, const DeathFilter& filter) {
    if (before.level.terrain.size() != now.level.terrain.size()) {
        return {};
    }
    std::map<Cell, std::pair<int, int>> both;
    for (const auto& [cell, count] : before.deathsByCell(filter)) {
        both[cell].first = count;
    }
    for (const auto& [cell, count] : now.deathsByCell(filter)) {
        both[cell].second = count;
    }
    std::map<Cell, int> changes;
    for (const auto& [cell, counts] : both) {
        const auto [was, is] = counts;
        const auto expected = static_cast<int>(static_cast<long long>(was) * now.result.rounds / before.result.rounds);
        if (is != expected && differsBeyondChance({was, before.result.rounds}, {is, now.result.rounds})) {
            changes[cell] = is - expected;
        }
    }
    return changes;
}

} // namespace gridfire
