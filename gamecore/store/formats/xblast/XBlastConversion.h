#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/formats/xblast/XBlastLevel.h"

namespace gridfire::xblast {

/// Makes the level of Arena that plays most like it, with a warning for each rule that is lost. A warning about a rule
/// names no line or cell, so that those of many levels can be counted together.
LoadedLevel convert(const XBlastLevel& source, const Game& arena, std::string fallbackName);

} // namespace gridfire::xblast
