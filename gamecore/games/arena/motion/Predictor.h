#pragma once

#include "gamecore/model/parts/Prediction.h"

namespace gridfire::arena {

/// Foresees the own players, and all that needs nobody's decision: bombs, blasts, boxes, items, blocks and gates. So a
/// player dodges the fire as it will be, and not as it was.
part::Prediction prediction();

} // namespace gridfire::arena
