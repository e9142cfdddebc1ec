#include "app/desktop/setup/teams/BoardLayout.h"

#include <algorithm>

namespace gridfire {
namespace {

constexpr int gapBetweenTeams = 6;
constexpr int emptyTeamWidth = 18;
constexpr QSize largestCard{280, 330};

/// One way to lay the teams out.
struct BoardPlan {
    std::span<const int> counts;
    QMargins padding;
    /// The teams from this one on are in the second band.
    std::size_t split = 0;
    int rows = 1;
    QSize card;

    std::vector<std::span<const int>> bands() const {
        return split < counts.size() ? std::vector{counts.first(split), counts.subspan(split)} : std::vector{counts};
    }

    int columnsOf(int count) const { return (count + rows - 1) / rows; }

    int widthOf(int count, int cardWidth) const {
        return count == 0 ? emptyTeamWidth : (columnsOf(count) * cardWidth) + padding.left() + padding.right();
    }

    int widthOf(std::span<const int> band, int cardWidth) const {
        int width = -gapBetweenTeams;
        for (const int count : band) {
            width += widthOf(count, cardWidth) + gapBetweenTeams;
        }
        return width;
    }

    int bandHeight() const { return (rows * card.height()) + padding.top() + padding.bottom(); }

    void fitTo(QSize room) {
        const auto bandCount = static_cast<int>(bands().size());
        const int band = ((room.height() + gapBetweenTeams) / bandCount) - gapBetweenTeams;
        card = largestCard.boundedTo({room.width(), (band - padding.top() - padding.bottom()) / rows});
        for (const std::span<const int> each : bands()) {
            const int columns = std::max(widthOf(each, 1) - widthOf(each, 0), 1);
            card.setWidth(std::min(card.width(), (room.width() - widthOf(each, 0)) / columns));
        }
        card = card.boundedTo({card.width(), card.width() * 9 / 4}).expandedTo({1, 1});
    }

    /// An upright card is better than a low one, as long as its words fit.
    double merit() const {
        return isLowCard(card) ? 0.6 * std::min({card.width() / 190.0, card.height() / 70.0, 1.0})
                               : std::min(card.width() / 125.0, card.height() / 200.0);
    }
};

BoardPlan bestPlanFor(std::span<const int> counts, QSize room, QMargins padding) {
    constexpr int maxRows = 4;
    BoardPlan best{counts, padding, counts.size()};
    best.fitTo(room);
    for (int rows = 1; rows <= std::min(std::ranges::max(counts), maxRows); ++rows) {
        for (std::size_t split = counts.size(); split > 0; --split) {
            BoardPlan plan{counts, padding, split, rows};
            plan.fitTo(room);
            best = plan.merit() > best.merit() ? plan : best;
        }
    }
    return best;
}

} // namespace

std::vector<TeamPlace> layOutTeams(std::span<const int> cardCounts, QSize room, bool hasFrames) {
    if (cardCounts.empty()) {
        return {};
    }
    const BoardPlan plan = bestPlanFor(cardCounts, room, hasFrames ? QMargins(4, teamBannerHeight, 4, 4) : QMargins());
    const int pitch = plan.bandHeight() + gapBetweenTeams;
    std::vector<TeamPlace> places;
    int top = (room.height() + gapBetweenTeams - (static_cast<int>(plan.bands().size()) * pitch)) / 2;
    for (const std::span<const int> band : plan.bands()) {
        int left = (room.width() - plan.widthOf(band, plan.card.width())) / 2;
        for (const int count : band) {
            TeamPlace place{{left, top, plan.widthOf(count, plan.card.width()), plan.bandHeight()}};
            const QPoint first = (place.frame - plan.padding).topLeft();
            const int columns = std::max(plan.columnsOf(count), 1);
            // A team that needs fewer rows than the others has higher cards.
            const QSize card(plan.card.width(),
                             plan.card.height() * plan.rows / std::max((count + columns - 1) / columns, 1));
            for (int index = 0; index < count; ++index) {
                place.cards.emplace_back(
                    first + QPoint(index % columns * card.width(), index / columns * card.height()), card);
            }
            left += place.frame.width() + gapBetweenTeams;
            places.push_back(std::move(place));
        }
        top += pitch;
    }
    return places;
}

} // namespace gridfire
