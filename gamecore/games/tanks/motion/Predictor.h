#pragma once

#include "gamecore/model/parts/Prediction.h"

namespace gridfire::tanks {

/// Foresees the own tanks, their shells, and the cans that they take. What a shell does to its target is left to the
/// server.
part::Prediction prediction();

} // namespace gridfire::tanks
