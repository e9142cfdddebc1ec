#include "gamecore/present/ResultModel.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/DrawRule.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/LineupText.h"

namespace gridfire {
namespace {

std::vector<Phrase> notesOn(const HudModel& hud, const Feed& feed) {
    std::vector<Phrase> notes;
    const auto out = std::ranges::count(hud.cards, false, &HudModel::Card::isAlive);
    const auto loser = std::ranges::find(hud.cards, false, &HudModel::Card::isAlive);
    const auto* drawRule = feed.game().info().parts.find<part::DrawRule>();
    const std::vector<KnockOut>& falls = feed.scene().parts.get<part::KnockOuts>().all;
    if (hud.seed) {
        for (const ShownStat& stat : hud.stats) {
            if (stat.is(StatSpec::Style::Count)) {
                notes.push_back(stat.labelledText());
            }
        }
        notes.push_back(hud.progress);
    } else if (hud.scoreboard && feed.status().phase == MatchStatus::Phase::MatchOver) {
        // The summary takes the place of the table that has the scores.
        notes.push_back(hud.scoreboard->stat->label);
        for (const Scoreboard::Row& row : hud.scoreboard->rows) {
            notes.push_back(phrase("Match", "%1: %2").arg(row.team.name).arg(row.score));
        }
    } else if (hud.scoreboard) {
        notes.push_back(hud.scoreboard->goal);
    } else if (out == 0 && feed.status().outcome.state == Outcome::State::Draw && drawRule != nullptr) {
        notes.push_back(drawRule->cause);
    } else if (!falls.empty() && (out > 1 || falls.back().by)) {
        // The last fall is the one that decided the round.
        notes.push_back(lastKnockOutOf(falls.back().victim, feed).value_or(KnockOutLine()).text);
    } else if (out == 1 && loser->fate != nullptr) {
        notes.push_back(phrase("Match", "%1: %2").arg(loser->name).arg(loser->fate->label));
    }
    notes.insert(notes.end(), hud.seating.begin(), hud.seating.end());
    return notes;
}

/// There is at least one member. `hasTeams` says whether any side of the match has several.
ResultModel::Side sideMadeOf(std::vector<HudModel::Card> members, bool hasTeams, const HudModel& hud,
                             const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const HudModel::Card& first = members.front();
    const bool isCalledTeam = hasTeams && (members.size() > 1 || !teamNamesOf(game).empty());
    ResultModel::Side side{isCalledTeam ? nameOfTeam(first.team, game) : first.name, first,
                           feed.status().outcome.winners.contains(first.seat)};
    SeatSet seats;
    for (const HudModel::Card& member : members) {
        seats.insert(member.seat);
    }
    if (isCalledTeam) {
        side.memberNames = namesOfSeats(seats, feed.setup());
    }
    for (const Scoreboard::Row& row : hud.scoreboard ? hud.scoreboard->rows : std::vector<Scoreboard::Row>()) {
        if (!(row.team.seats & seats).empty()) {
            side.score = row.score;
        }
    }
    side.members = std::move(members);
    return side;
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
        std::vector<HudModel::Card> members = cards;
        std::erase_if(members, [&](const HudModel::Card& other) { return sideOf(other) != sideOf(card); });
        const Side side = sideMadeOf(std::move(members), hasTeams, hud, feed);
        const auto isOfTeam = [&](const Side& other) { return sideOf(other.card) == sideOf(card); };
        if (std::ranges::none_of(model.sides, isOfTeam)) {
            model.sides.push_back(side);
        }
        if (model.verdict.winners.contains(card.seat) && std::ranges::none_of(model.winners, isOfTeam)) {
            model.winners.push_back(side);
        }
    }
    std::ranges::stable_sort(model.sides, std::greater{}, [](const Side& side) {
        return std::pair(side.card.points.value_or(side.card.wins), side.score);
    });
    return model;
}

} // namespace gridfire
