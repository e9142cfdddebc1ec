#pragma once

#include "gamecore/model/parts/Prediction.h"

namespace gridfire::squads {

/// Foresees the own players' steps, and the bombs that they take, drop, light and defuse. Blasts are left to the
/// server, since how large a bomb is stays a secret until it explodes.
part::Prediction prediction();

} // namespace gridfire::squads
