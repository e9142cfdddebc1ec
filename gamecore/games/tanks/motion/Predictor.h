#pragma once

#include "gamecore/model/parts/Prediction.h"

namespace gridfire::tanks {

/// Foresees the own tanks, their shells and missiles, what they take, unlock and break, and the gates. What a shell
/// does to an enemy or a base is left to the server.
part::Prediction prediction();

} // namespace gridfire::tanks
