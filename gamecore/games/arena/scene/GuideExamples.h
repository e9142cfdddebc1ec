#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire::arena {

/// Returns a picture of a thing before it is used and one of it after, for the guide. Most looks have none.
std::vector<Scene> guideExamplesOf(std::string_view look, std::string_view pose);

} // namespace gridfire::arena
