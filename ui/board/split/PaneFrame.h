#pragma once

#include "ui/board/Labels.h"
#include "ui/board/split/Panes.h"

namespace gridfire {

/// Paints a pane's edge, the names of its people, and arrows towards the nearest other people who are out of its
/// sight. The painter's origin is the pane's corner. No arrow points at a `concealed` seat.
void paintPaneFrame(QPainter& painter, const Panes::Pane& pane, const std::vector<Labels::Person>& people,
                    const Scene& scene, SeatSet concealed);

} // namespace gridfire
