#pragma once

#include <QRect>

#include <span>
#include <vector>

namespace gridfire {

/// Where a team's frame and its cards lie.
struct TeamPlace {
    QRect frame;
    std::vector<QRect> cards;
};

/// The room for a team's name at the top of its frame.
inline constexpr int teamBannerHeight = 24;

/// Whether a card of this size has its picture beside its words, and not over them.
constexpr bool isLowCard(QSize size) {
    return size.height() < 110 || 2 * size.width() > 3 * size.height();
}

/// Lays out teams with these numbers of cards from left to right, in one band or two, so that the cards are of one
/// width and as large as they can be. A team without cards gets a narrow frame. Without `hasFrames`, a frame is its
/// card.
std::vector<TeamPlace> layOutTeams(std::span<const int> cardCounts, QSize room, bool hasFrames);

} // namespace gridfire
