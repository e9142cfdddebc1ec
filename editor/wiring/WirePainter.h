#pragma once

#include "editor/wiring/Wires.h"
#include "ui/view/CellScale.h"

#include <QPainter>

namespace gridfire {

/// A wire as it lies on the canvas. It bows to its left, so that wires along one row, or both ways between two things,
/// stay apart.
struct WireCurve {
    Cell from;
    Cell to;

    /// The point, in cells, at this share of the way.
    QPointF pointAt(qreal share) const;
    /// How far it passes from the middle of a cell, in cells.
    qreal distanceTo(Cell cell) const;
    bool operator==(const WireCurve&) const = default;
};

enum class WireLook : std::uint8_t { Usual, Strong, Planned };

/// The colour of the badge that its ends wear.
QColor colourOfWire(const Wire& wire);
/// An arrow shows which way it works. A pair's wire has one each way.
void drawWire(QPainter& painter, CellScale scale, WireCurve curve, const QColor& tint, WireLook look, bool isPair);

} // namespace gridfire
