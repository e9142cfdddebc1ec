#pragma once

#include "gamecore/model/Catalog.h"

namespace gridfire {

/// Every game of the suite, in the order in which the launcher shows them.
const Catalog& allGames();

} // namespace gridfire
