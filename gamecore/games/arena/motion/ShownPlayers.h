#pragma once

#include "gamecore/games/arena/motion/Notes.h"
#include "gamecore/model/foresight/ScenePredictor.h"

/// Reads the players of a round back from a scene and their notes.
namespace gridfire::arena {

/// Scenes show only how many bombs are left. Counts that are read from them stop here too.
inline constexpr int assumedBombLimit = 1 << 20;

/// The rules keep everything between the centres of the outermost cells.
Point withinCentres(Point point, Size size);

bool isDecoratedWith(const Entity& entity, std::string_view pose);
bool wearsCrown(const Scene& scene, const CastMember& member);
int rangeShownOf(const CastMember& member);

Player playerShownAs(const Scene& scene, const CastMember& member, const Notes& notes);
Party partyShownBy(const std::vector<Stat>& stats);

} // namespace gridfire::arena
