#pragma once

#include "ui/theme/Theme.h"
#include "ui/view/CellScale.h"

namespace gridfire {

/// The least room that a thumbnail leaves round the level.
inline constexpr int thumbnailMargin = 6;

/// Draws a whole scene in the middle of a picture of this size, on the theme's backdrop.
QPixmap thumbnailOf(const Scene& scene, const Theme& theme, QSize size, qreal pixelRatio, Slant slant = Slant::Flat);

/// Draws a level as a round might begin with every seat taken, or as designed if it is unfinished. Its monster sets are
/// listed along the bottom.
QPixmap thumbnailOf(const Level& level, const Game& game, QSize size, qreal pixelRatio, Slant slant = Slant::Flat);

/// Draws an object alone, on a transparent background. Its kind may be one of `species`.
QPixmap pictureOf(LevelObject object, const Game& game, const Theme& theme, int side, qreal pixelRatio,
                  const std::vector<OwnSpecies>& species = {});

/// Draws one of the game's part::Characters in a team's colours, on a transparent background. An empty or unknown id
/// gives the usual character.
QPixmap pictureOfCharacter(const Game& game, std::string_view id, int team, int side, qreal pixelRatio,
                           const std::string& pose = "idle");

/// Draws an entity alone with all its styling, made to fit, on a transparent background. It moves as `clock` runs, in
/// ticks.
QPixmap pictureOf(Entity entity, const Theme& theme, int side, qreal pixelRatio, int clock = 0);

} // namespace gridfire
