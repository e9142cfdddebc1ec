#include "gamecore/match/playtest/Fairness.h"

namespace gridfire {
namespace {

using SeatResult = PlaytestResult::SeatResult;

constexpr int minWinsPerStart = 10;

/// If too few of this many rounds were won, the level is one of draws, and more rounds would not help.
constexpr int minRoundsForVerdict = 400;
constexpr int maxRoundsForVerdict = 30'000;

/// The chi-squared that chance passes one time in 20, and one in 200, for 2 to 16 starts.
constexpr std::array<double, maxSeats - 1> passedRarely{3.841,  5.991,  7.815,  9.488,  11.070, 12.592, 14.067, 15.507,
                                                        16.919, 18.307, 19.675, 21.026, 22.362, 23.685, 24.996};
constexpr std::array<double, maxSeats - 1> passedHardlyEver{7.879,  10.597, 12.838, 14.860, 16.750,
                                                            18.548, 20.278, 21.955, 23.589, 25.188,
                                                            26.757, 28.300, 29.819, 31.319, 32.801};

/// With only the first seat of each team, since the others tell nothing new.
PlaytestResult withRivalsOnly(const PlaytestResult& result) {
    PlaytestResult rivals{.rounds = result.rounds};
    for (const SeatResult& seat : result.seats) {
        if (seat.team == 0 || std::ranges::count(rivals.seats, seat.team, &SeatResult::team) == 0) {
            rivals.seats.push_back(seat);
        }
    }
    return rivals;
}

long long totalWins(const PlaytestResult& result) {
    long long wins = 0;
    for (const SeatResult& seat : result.seats) {
        wins += seat.wins;
    }
    return wins;
}

/// Pearson's, against starts that all win equally often.
double chiSquaredOf(const PlaytestResult& result) {
    const double expected = static_cast<double>(totalWins(result)) / static_cast<double>(result.seats.size());
    double sum = 0;
    for (const SeatResult& seat : result.seats) {
        sum += (seat.wins - expected) * (seat.wins - expected) / expected;
    }
    return sum;
}

/// Whether the best start has two standard errors fewer wins than an edge that matters would give it over the worst.
/// This is the score test of a proportion, squared so that every computer gives the same answer.
bool rulesOutEdge(double bestWins, double worstWins) {
    constexpr double standardErrors = 2;
    const double shortfall = (edgeThatMatters * worstWins) - bestWins;
    const double variance = edgeThatMatters * (bestWins + worstWins);
    return shortfall > 0 && shortfall * shortfall > standardErrors * standardErrors * variance;
}

} // namespace

Fairness fairnessOf(const PlaytestResult& played) {
    const PlaytestResult result = withRivalsOnly(played);
    const long long starts = std::ssize(result.seats);
    const long long wins = totalWins(result);
    if (starts < 2) {
        return Fairness::Alone;
    }
    if (wins < minWinsPerStart * starts) {
        return Fairness::TooFewWins;
    }
    const auto [worst, best] = std::ranges::minmax_element(result.seats, {}, &SeatResult::wins);
    if (rulesOutEdge(best->wins, worst->wins)) {
        return Fairness::Fair;
    }
    const double chiSquared = chiSquaredOf(result);
    if (chiSquared > passedHardlyEver[starts - 2] && best->wins >= edgeThatMatters * worst->wins) {
        return Fairness::Unfair;
    }
    return chiSquared > passedRarely[starts - 2] ? Fairness::Doubtful : Fairness::Undecided;
}

int roundsForVerdict(const PlaytestResult& played) {
    const Fairness fairness = fairnessOf(played);
    const bool isOpen = fairness == Fairness::Undecided || fairness == Fairness::Doubtful ||
                        (fairness == Fairness::TooFewWins && played.rounds < minRoundsForVerdict);
    if (!isOpen || played.rounds >= maxRoundsForVerdict) {
        return played.rounds;
    }
    // Each look at the wins is another chance to be misled, so there are few: the rounds grow by half each time.
    const int wanted = std::clamp(played.rounds * 3 / 2, minRoundsForVerdict, maxRoundsForVerdict);
    const int seats = static_cast<int>(played.seats.size());
    return (wanted + seats - 1) / seats * seats;
}

int startNumberOf(const PlaytestResult& result, std::size_t seatIndex, const Level& level, const Schema& schema) {
    const int seatNumber = static_cast<int>(seatIndex) + 1;
    // The cell may have several starts, and an overlay.
    std::vector<int> numbers;
    for (const LevelObject& object : level.objects) {
        const PropertySpec* number =
            object.at == result.seats[seatIndex].start ? schema.kindOf(object).identifier() : nullptr;
        if (number != nullptr) {
            numbers.push_back(propertyOr(object.properties, number->key, seatNumber));
        }
    }
    return numbers.empty() || std::ranges::count(numbers, seatNumber) > 0 ? seatNumber : numbers.front();
}

Phrase describeFairness(const PlaytestResult& played, const Level& level, const Schema& schema) {
    const PlaytestResult result = withRivalsOnly(played);
    const long long wins = totalWins(result);
    const auto naming = [&](const Phrase& verdict) {
        const auto [worst, best] = std::ranges::minmax_element(result.seats, {}, &SeatResult::wins);
        return verdict.arg(startNumberOf(result, best - result.seats.begin(), level, schema))
            .arg(best->wins)
            .arg(startNumberOf(result, worst - result.seats.begin(), level, schema))
            .arg(worst->wins);
    };
    switch (fairnessOf(result)) {
    case Fairness::Alone:
        return phrase("Match", "Nobody plays against another. Rounds won: %1 of %2.").arg(wins).arg(result.rounds);
    case Fairness::TooFewWins:
        return phrase("Match", "Too few rounds were won to tell whether the level is fair: %1 of %2.")
            .arg(wins)
            .arg(result.rounds);
    case Fairness::Fair:
        return phrase("Match", "The level looks fair: %1 rounds show that no start wins %2% more often than another.")
            .arg(result.rounds)
            .arg(static_cast<int>(100 * (edgeThatMatters - 1)));
    case Fairness::Undecided:
        return naming(phrase("Match", "There is no verdict yet: start %1 won %2 times, and start %3 won %4 times. That "
                                      "neither shows an edge nor rules one out; more rounds would."));
    case Fairness::Doubtful:
        return naming(phrase("Match", "The level may be unfair: start %1 won %2 times, and start %3 only %4. Chance "
                                      "seldom does that; more rounds would settle it."));
    case Fairness::Unfair:
        break;
    }
    return naming(phrase(
        "Match", "The level is unfair: start %1 won %2 times, and start %3 only %4. That is too much for chance."));
}

} // namespace gridfire
