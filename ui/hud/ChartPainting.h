#pragma once

#include "ui/theme/Theme.h"

class QPainter;

namespace gridfire {

/// The map of the rooms that are known. If they do not fit, it shows those round the one that the players are in.
void paintChart(QPainter& painter, const QRect& area, std::span<const ChartRoom> chart, const Theme& theme);

} // namespace gridfire
