#pragma once

#include "ui/view/CellScale.h"

class QPainter;

namespace gridfire {

struct ClearTrace;

/// Draws the walks of a clear as lines with arrows, and its bombs with their numbers.
void drawRoute(QPainter& painter, CellScale scale, const ClearTrace& trace);

} // namespace gridfire
