#include "gamecore/present/ResultModel.h"

#include "gamecore/model/parts/DrawRule.h"

namespace gridfire {
namespace {

std::vector<Phrase> notesOn(const HudModel& hud, const Feed& feed) {
    std::vector<Phrase> notes;
    const auto out = std::ranges::count(hud.cards, false, &HudModel::Card::isAlive);
    const auto loser = std::ranges::find(hud.cards, false, &HudModel::Card::isAlive);
    const auto* drawRule = feed.game().info().parts.find<part::DrawRule>();
    if (hud.seed) {
        for (const ShownStat& stat : hud.stats) {
            if (stat.is(StatSpec::Style::Count)) {
                notes.push_back(stat.labelledText());
            }
        }
        notes.push_back(hud.progress);
    } else if (out == 0 && feed.status().outcome.state == Outcome::State::Draw && drawRule != nullptr) {
        notes.push_back(drawRule->cause);
    } else if (out == 1 && loser->fate != nullptr) {
        notes.push_back(phrase("Match", "%1: %2").arg(loser->name).arg(loser->fate->label));
    }
    notes.insert(notes.end(), hud.seating.begin(), hud.seating.end());
    return notes;
}

} // namespace

Verdict Verdict::of(const MatchTerms& terms, const MatchStatus& status) {
    const Outcome& outcome = status.outcome;
    const std::optional<Phrase> headline = outcome.isOver() ? terms.format->headline(outcome) : std::nullopt;
    if (const SeatSet champions = terms.format->champions(terms, status); !champions.empty()) {
        return {Kind::MatchWon, champions, headline};
    }
    // These are in the order of Outcome::State.
    constexpr std::array kinds{Kind::Unfinished, Kind::RoundWon, Kind::Draw, Kind::Lost};
    return {kinds[static_cast<std::size_t>(outcome.state)], outcome.winners, headline};
}

ResultModel ResultModel::of(const Feed& feed) {
    const HudModel hud = HudModel::of(feed);
    ResultModel model{Verdict::of(feed.terms(), feed.status()), hud.winsNeeded, {}, {}, notesOn(hud, feed)};
    std::vector<HudModel::Card> cards = hud.cards;
    // Without rivals there are no standings, and idle bots without a win would only crowd them.
    if (feed.terms().hasRivals) {
        std::ranges::copy_if(hud.bench, std::back_inserter(cards),
                             [](const HudModel::Card& card) { return !card.bot || card.wins > 0; });
    }
    const PerSeat<int>& sides = feed.status().lineup.sides;
    const auto sideOf = [&](const HudModel::Card& card) { return sides[card.seat] > 0 ? sides[card.seat] : card.team; };
    const bool hasTeams = std::ranges::any_of(
        cards, [&](const HudModel::Card& card) { return std::ranges::count(cards, sideOf(card), sideOf) > 1; });
    for (const HudModel::Card& card : cards) {
        const Side side{hasTeams ? nameOfTeam(card.team, feed.game().info()) : card.name, card,
                        feed.status().outcome.winners.contains(card.seat)};
        const auto isOfTeam = [&](const Side& other) { return sideOf(other.card) == sideOf(card); };
        if (std::ranges::none_of(model.sides, isOfTeam)) {
            model.sides.push_back(side);
        }
        if (model.verdict.winners.contains(card.seat) && std::ranges::none_of(model.winners, isOfTeam)) {
            model.winners.push_back(side);
        }
    }
    std::ranges::stable_sort(model.sides, std::greater{},
                             [](const Side& side) { return side.card.points.value_or(side.card.wins); });
    return model;
}

} // namespace gridfire
