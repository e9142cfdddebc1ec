#include "gamecore/present/Stats.h"

#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/present/Places.h"

#include <ranges>

namespace gridfire {

bool ShownStat::isListed() const {
    using enum StatSpec::Style;
    return value != 0 || !(is(CountIfAny) || is(Badge) || is(Item));
}

const Keyword* ShownStat::item() const {
    return value > 0 && value <= std::ssize(spec->kinds) ? &spec->kinds[value - 1] : nullptr;
}

Phrase ShownStat::text() const {
    switch (spec->style) {
    case StatSpec::Style::Badge:
        return {};
    case StatSpec::Style::Item:
        return item() != nullptr ? item()->label : Phrase();
    case StatSpec::Style::Countdown:
        return clockText(value);
    case StatSpec::Style::Gauge:
        return Phrase::literal(std::to_string(value) + '/' + std::to_string(max));
    default:
        return Phrase::literal(std::to_string(value));
    }
}

Phrase ShownStat::labelledText() const {
    return phrase("Match", "%1: %2").arg(spec->label).arg(text());
}

std::vector<ShownStat> shownStats(const std::vector<Stat>& stats, const GameInfo& game) {
    std::vector<ShownStat> shown;
    for (const Stat& stat : stats) {
        if (const StatSpec* spec = game.findStat(stat.id); spec != nullptr && spec->style != StatSpec::Style::Unshown) {
            const Stat* limit = findById(stats, spec->maxFrom);
            shown.push_back({spec, stat.value, limit != nullptr ? limit->value : spec->max});
        }
    }
    return shown;
}

std::optional<int> pointsOf(const std::vector<Stat>& stats, const GameInfo& game) {
    const auto spec = std::ranges::find(game.stats, StatSpec::Style::Score, &StatSpec::style);
    const Stat* stat = spec != game.stats.end() ? findById(stats, spec->id) : nullptr;
    return stat != nullptr ? std::optional(stat->value) : std::nullopt;
}

std::vector<Phrase> newsBetween(const Scene& before, const Scene& after, const GameInfo& game) {
    std::vector<Phrase> news;
    const std::vector<ShownStat> stats = shownStats(after.stats, game);
    for (const ShownStat& stat : stats | std::views::reverse) {
        const Stat* last = findById(before.stats, stat.spec->id);
        if (stat.spec->announcesRise && last != nullptr && last->value < stat.value) {
            news.push_back(stat.labelledText());
        }
    }
    // A pack's rooms may change the theme at any door, which alone is no news.
    if (const std::optional<Phrase> place = news.empty() ? std::nullopt : placeNameOf(after, game);
        place && place != placeNameOf(before, game)) {
        news.push_back(*place);
    }
    if (after.parts.get<part::WayOut>().isOpen && !before.parts.get<part::WayOut>().isOpen) {
        news.push_back(phrase("Mission", "The exit is open!"));
    }
    return news;
}

Phrase movesText(int moves) {
    return moves == 1 ? phrase("Match", "1 move") : phrase("Match", "%1 moves").arg(moves);
}

Phrase clockText(int seconds) {
    return Phrase::literal(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                           std::to_string(seconds % 60));
}

} // namespace gridfire
