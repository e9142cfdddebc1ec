#pragma once

#include "ui/view/Sprites.h"

#include <span>

namespace gridfire {

/// Adds what lets people find the players' characters among these sprites. A character shows through whatever large
/// thing is near it. If the theme has the look `finder`, it shows through any body, and has a ring, an outline and, in
/// a crowd, a pin.
void addFinders(std::vector<Sprite>& sprites, const Scene& scene, const Theme& theme);

/// Adds the effects to the scene's sprites. If the theme has the look `finder`, a character shows through a large one,
/// such as a blast, and has a pin meanwhile.
void addEffects(std::vector<Sprite>& sprites, std::span<const Sprite> effects, const Scene& scene, const Theme& theme);

} // namespace gridfire
