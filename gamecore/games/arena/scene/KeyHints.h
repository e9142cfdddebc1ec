#pragma once

#include "gamecore/model/parts/KeyHints.h"

namespace gridfire::arena {

/// Says what the second key does now, and what the keys of a rider of the rim do.
part::KeyHints keyHints();

} // namespace gridfire::arena
