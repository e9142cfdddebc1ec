#pragma once

#include "gamecore/match/MatchSetup.h"

/// Follows a scene's part::Place.
namespace gridfire {

/// Returns the level whose theme the scene is shown in, which is `played` unless the scene says otherwise. It is null
/// if the scene names a built-in theme.
const Level* levelWithThemeOf(const Scene& scene, const Level& played, const MatchSetup& setup);

/// Returns what the game calls the built-in theme that the scene names, if it names one.
std::optional<Phrase> placeNameOf(const Scene& scene, const GameInfo& game);

} // namespace gridfire
