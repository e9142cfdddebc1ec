#pragma once

#include "gamecore/present/Stats.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace gridfire {

/// Paints a bar of which this share is filled.
void paintBar(QPainter& painter, const QRectF& bar, qreal share, const QColor& fill, const QColor& edge);

/// Paints the bar of a gauge, without its icon. A charge is dull and short of its end until it is full. Then it blazes,
/// and names the key that uses it, if that is given.
void paintGaugeBar(QPainter& painter, const ShownStat& stat, const QRectF& bar, const QColor& tint,
                   const QString& key = {});

} // namespace gridfire
