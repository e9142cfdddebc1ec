#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire::expedition {

/// What rooms are made of. docs/expedition-rooms.md explains it.
Schema roomSchema();

} // namespace gridfire::expedition
