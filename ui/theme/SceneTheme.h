#pragma once

#include "gamecore/match/Feed.h"
#include "ui/theme/Theme.h"

namespace gridfire {

/// Returns the theme that a scene of this match is shown in: that of its part::Place, or else its level's.
std::shared_ptr<const Theme> themeOfScene(const Scene& scene, const Game& game, const Level& level,
                                          const MatchSetup& setup);

inline std::shared_ptr<const Theme> themeOfScene(const Feed& feed) {
    return themeOfScene(feed.scene(), feed.game(), feed.level(), feed.setup());
}

} // namespace gridfire
