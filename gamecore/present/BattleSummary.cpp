#include "gamecore/present/BattleSummary.h"

#include "gamecore/match/Tallies.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/ResultModel.h"

namespace gridfire {
namespace {

/// Returns those of the seats that share the highest count, which is above 0.
SeatSet leadersIn(const Keyword& kind, SeatSet seats, const PerSeat<std::vector<Stat>>& tallies) {
    SeatSet leaders;
    int most = 1;
    for (const Seat seat : seats) {
        if (const int count = countIn(tallies[seat], kind.id); count >= most) {
            leaders = (std::exchange(most, count) == count ? leaders : SeatSet()) | SeatSet{seat};
        }
    }
    return leaders;
}

} // namespace

Phrase Award::title() const {
    return isRunnerUp ? phrase("Match", "%1, runner-up").arg(kind->label) : kind->label;
}

Phrase Award::reason() const {
    return (isRunnerUp ? phrase("Match", "%1: second, with %2") : phrase("Match", "%1: %2")).arg(kind->hint).arg(count);
}

PerSeat<std::vector<Award>> giveAwards(const std::vector<Keyword>& kinds, SeatSet seats,
                                       const PerSeat<std::vector<Stat>>& tallies) {
    PerSeat<std::vector<Award>> awards;
    for (const Keyword& kind : kinds) {
        const SeatSet leaders = leadersIn(kind, seats, tallies);
        for (const Seat seat : leaders != seats ? leaders : SeatSet()) {
            if (awards[seat].size() < BattleSummary::maxAwardsEach) {
                awards[seat].push_back({&kind, countIn(tallies[seat], kind.id)});
            }
        }
    }
    for (const Keyword& kind : kinds) {
        for (const Seat seat : leadersIn(kind, seats.without(leadersIn(kind, seats, tallies)), tallies)) {
            if (awards[seat].empty()) {
                awards[seat].push_back({&kind, countIn(tallies[seat], kind.id), true});
            }
        }
    }
    return awards;
}

std::optional<BattleSummary> BattleSummary::of(const Feed& feed) {
    const auto* kinds = feed.game().info().parts.find<part::Awards>();
    const MatchStatus& status = feed.status();
    const SeatSet seats = feed.setup().seats;
    const bool hasCounts = std::ranges::any_of(seats, [&](Seat seat) { return !status.tallies[seat].empty(); });
    if (kinds == nullptr || !hasCounts || seats.size() < 2 || status.phase != MatchStatus::Phase::MatchOver ||
        !feed.terms().hasRivals) {
        return std::nullopt;
    }
    const PerSeat<std::vector<Award>> awards = giveAwards(kinds->all, seats, status.tallies);
    const ResultModel result = ResultModel::of(feed);
    BattleSummary summary;
    for (const ResultModel::Side& side : result.sides) {
        const std::ptrdiff_t first = std::ssize(summary.rows);
        for (const HudModel::Card& card : side.members) {
            summary.rows.push_back(
                {card.seat, card.name, card.portrait, card.team, card.wins,
                 countIn(status.tallies[card.seat], Tally::knockOuts),
                 result.verdict.kind == Verdict::Kind::MatchWon && result.verdict.winners.contains(card.seat),
                 awards[card.seat]});
        }
        std::ranges::stable_sort(summary.rows.begin() + first, summary.rows.end(), std::greater{}, &Row::knockOuts);
    }
    return summary;
}

} // namespace gridfire
