#pragma once

#include "gamecore/model/parts/Designing.h"

namespace gridfire::arena {

const DesignAid& arenaDesignAid();

} // namespace gridfire::arena
