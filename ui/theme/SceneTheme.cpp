#include "ui/theme/SceneTheme.h"

#include "gamecore/model/parts/Rooms.h"
#include "gamecore/present/Places.h"

namespace gridfire {

std::shared_ptr<const Theme> themeOfScene(const Scene& scene, const Game& game, const Level& level,
                                          const MatchSetup& setup) {
    const Level* themed = levelWithThemeOf(scene, level, setup);
    return themed != nullptr ? Theme::ofLevel(game, *themed)
                             : Theme::of(game, scene.parts.get<part::Place>().theme).shared_from_this();
}

} // namespace gridfire
