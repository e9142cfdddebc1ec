#pragma once

#include "gamecore/model/parts/Prediction.h"

namespace gridfire::expedition {

/// Foresees the own heroes, their swings and shots, and the barrels that they break. Wounds and loot are left to the
/// server.
part::Prediction prediction();

} // namespace gridfire::expedition
