#pragma once

#include "gamecore/store/progress/Campaign.h"
#include "ui/theme/Theme.h"

#include <QPainterPath>

namespace gridfire {

/// Where everything lies in one world of a campaign's map. It is an island in the theme of most of its levels, which a
/// road crosses from left to right. All places are in cells, and the same levels always give the same plan.
struct WorldPlan {
    static constexpr int rows = 17;

    struct Spot {
        QPointF place;
        /// It leads here from `from`, or from the world's entrance if that is not set.
        QPainterPath road;
        std::optional<int> from;
        /// What the stop is labelled with. Only required levels are numbered.
        int number = 0;
        std::optional<Entity> boss;
    };

    /// A monster of one of the world's levels, which stands about.
    struct Native {
        Cell cell;
        std::string kind;
        int level = 0;
    };

    WorldPlan(const Playlist& playlist, const Campaign& campaign, int world);

    /// Takes the index of a stop of the campaign.
    const Spot& spot(int stop) const { return spots[stop - begin]; }
    bool has(int stop) const { return stop >= begin && stop < begin + std::ssize(spots); }
    /// Returns the way along the roads. Without `from`, it begins at the entrance.
    QPainterPath wayBetween(std::optional<int> from, int to) const;

    int begin = 0;
    const Game* game = nullptr;
    std::shared_ptr<const Theme> theme;
    std::vector<Spot> spots;
    QPointF entrance;
    QPointF exit;
    QPainterPath roadOut;
    Grid<char> ground;
    std::vector<Native> natives;
};

/// Returns the level's largest own monster, if that is larger than others are.
std::optional<Entity> bossOf(const Level& level, const Game& game);

} // namespace gridfire
