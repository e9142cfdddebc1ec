#pragma once

#include "gamecore/model/parts/Designing.h"

namespace gridfire::expedition {

const DesignAid& roomDesignAid();

} // namespace gridfire::expedition
