#include "gamecore/match/format/MatchFormat.h"

#include <ranges>

namespace gridfire {
namespace {

int mostWinsIn(const MatchStatus& status) {
    int most = 0;
    for (const Seat seat : firstSeats(maxSeats)) {
        most = std::max(most, status.wins[seat]);
    }
    return most;
}

} // namespace

Seed seedOfRound(Seed matchSeed, int round) {
    return round == 1 ? matchSeed : Random(Random(matchSeed).next() + static_cast<Seed>(round)).next();
}

std::vector<PropertySpec> MatchFormat::options(int levelCount) const {
    return std::vector(levelCount > 1 ? 1 : 0, PropertySpec{shuffleKey, phrase("Match", "Shuffle levels"), FlagType()});
}

int MatchFormat::levelOfRound(const Properties& values, int levelCount, Seed matchSeed, int round) const {
    const int place = (round - 1) % levelCount;
    if (propertyOr(values, shuffleKey, 0) == 0) {
        return place;
    }
    // The levels come in a new order each time that all of them have been played.
    const auto inTurn = std::views::iota(0, levelCount);
    std::vector<int> order(inTurn.begin(), inTurn.end());
    Random(~seedOfRound(matchSeed, round - place)).shuffle(std::span(order));
    return order[place];
}

PerSeat<int> MatchFormat::score(const MatchStatus& status) const {
    PerSeat<int> wins = status.wins;
    for (const Seat winner : status.outcome.winners) {
        ++wins[winner];
    }
    return wins;
}

bool MatchFormat::isOver(const MatchTerms& terms, const MatchStatus& status) const {
    return status.round == terms.lastRound || mostWinsIn(status) >= terms.winsNeeded;
}

SeatSet MatchFormat::champions(const MatchTerms& terms, const MatchStatus& status) const {
    // Those who lose the last round together have not won the match.
    const bool isLost = status.outcome.state == Outcome::State::Lost && status.lineup.isScored;
    const bool isLastOver = status.round == terms.lastRound && status.outcome.isOver() && !isLost;
    const int needed = std::max(isLastOver ? 1 : terms.winsNeeded, mostWinsIn(status));
    SeatSet champions;
    for (const Seat seat : firstSeats(maxSeats)) {
        if (status.wins[seat] == needed) {
            champions.insert(seat);
        }
    }
    return champions;
}

std::optional<Phrase> MatchFormat::progress(const MatchTerms& terms, int round) const {
    return terms.lastRound ? phrase("Match", "Round %1 of %2").arg(round).arg(*terms.lastRound)
                           : phrase("Match", "Round %1 · %2").arg(round).arg(terms.summary);
}

} // namespace gridfire
