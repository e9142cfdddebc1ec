#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire {

/// Gives a level that has no starts up to four, towards the corners of its largest room, and returns how many. If it
/// may clear boxes, it clears the fewest that let each player hide from a bomb put on the start.
int placeStarts(Level& level, const Schema& schema, bool clearsBoxes);

} // namespace gridfire
