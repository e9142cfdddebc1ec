#include "gamecore/present/RunResult.h"

#include "gamecore/match/Tallies.h"
#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/present/HudModel.h"

namespace gridfire {
namespace {

Phrase endingOfRun(const Feed& feed, const Keyword* bane) {
    const Outcome::State state = feed.status().outcome.state;
    if (state == Outcome::State::Won) {
        return phrase("Journal", "All the way, and home again");
    }
    return bane != nullptr && state == Outcome::State::Lost ? phrase("Journal", "Felled by: %1").arg(bane->label)
                                                            : phrase("Journal", "The road ends here");
}

} // namespace

std::optional<RunResult> RunResult::of(const Feed& feed) {
    const Scene& scene = feed.scene();
    const auto* journal = feed.game().info().parts.find<part::Journal>();
    const auto* chronicle = scene.parts.find<part::Chronicle>();
    if (journal == nullptr || chronicle == nullptr || !feed.terms().dealsFromAllLevels) {
        return std::nullopt;
    }
    RunResult result{.isWon = feed.status().outcome.state == Outcome::State::Won,
                     .ending = endingOfRun(feed, journal->findEntry(chronicle->bane)),
                     .seconds = scene.tick / ticksPerSecond};
    long long points = 0;
    for (std::size_t index = 0; index < std::min(scene.seats.size(), chronicle->party.size()); ++index) {
        const SeatState& seat = scene.seats[index];
        points += pointsOf(seat.stats, feed.game().info()).value_or(0);
        if (const Keyword* hero = journal->findEntry(chronicle->party[index])) {
            result.party.push_back({nameOfSeat(seat.seat, feed.setup()), seat.team, hero});
        }
    }
    result.points = static_cast<int>(std::clamp<long long>(points, 0, maxInt));
    for (const std::string& id : chronicle->found) {
        if (const Keyword* entry = journal->findEntry(id)) {
            (entry->look.empty() ? result.places : result.finds).push_back(entry);
        }
    }
    for (const Keyword& figure : journal->summary) {
        result.figures.push_back({&figure, countIn(chronicle->figures, figure.id)});
    }
    return result;
}

} // namespace gridfire
