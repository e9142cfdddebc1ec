#include "gamecore/match/Fairness.h"

namespace gridfire {
namespace {

using SeatResult = PlaytestResult::SeatResult;

constexpr int leastWinsPerStart = 10;

/// Ten times the chi-squared that chance passes one time in 20, and one in 200, for 2 to 16 starts.
constexpr std::array<long long, maxSeats - 1> passedRarely{38,  60,  78,  95,  111, 126, 141, 155,
                                                           169, 183, 197, 210, 224, 237, 250};
constexpr std::array<long long, maxSeats - 1> passedHardlyEver{79,  106, 128, 149, 167, 185, 203, 220,
                                                               236, 252, 268, 283, 298, 313, 328};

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

/// Two standard errors of a start's share of the wins, in points of a percent, rounded up.
int marginPercent(long long wins, long long starts) {
    int margin = 1;
    while (wins * margin * margin * starts * starts < 4LL * 100 * 100 * (starts - 1)) {
        ++margin;
    }
    return margin;
}

} // namespace

Fairness fairnessOf(const PlaytestResult& played) {
    const PlaytestResult result = withRivalsOnly(played);
    const long long starts = std::ssize(result.seats);
    const long long wins = totalWins(result);
    if (starts < 2) {
        return Fairness::Alone;
    }
    if (wins < leastWinsPerStart * starts) {
        return Fairness::TooFewWins;
    }
    long long squares = 0;
    for (const SeatResult& seat : result.seats) {
        squares += static_cast<long long>(seat.wins) * seat.wins;
    }
    const long long tenfoldChiSquared = ((10 * starts * squares) / wins) - (10 * wins);
    if (tenfoldChiSquared > passedHardlyEver[starts - 2]) {
        return Fairness::Unfair;
    }
    return tenfoldChiSquared > passedRarely[starts - 2] ? Fairness::Doubtful : Fairness::Fair;
}

int startNumberOf(const PlaytestResult& result, std::size_t seatIndex, const Level& level, const Schema& schema) {
    const int seatNumber = static_cast<int>(seatIndex) + 1;
    const auto start = std::ranges::find(level.objects, result.seats[seatIndex].start, &LevelObject::at);
    const PropertySpec* number = start != level.objects.end() ? schema.findObject(start->kind)->identifier() : nullptr;
    return number != nullptr ? propertyOr(start->properties, number->key, seatNumber) : seatNumber;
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
        return phrase("Match", "The level looks fair: the starts' wins differ no more than chance would have them. An "
                               "edge of under %1 wins in 100 could be hiding.")
            .arg(marginPercent(wins, std::ssize(result.seats)));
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
