#pragma once

#include "gamecore/model/Seat.h"

#include <QRect>
#include <QString>

#include <optional>

class QPainter;

namespace gridfire {

/// How a player's line to the server is doing. It is shown as bars and in words, so that colour alone carries nothing.
struct Delay {
    static constexpr int maxBars = 4;

    /// The round trip.
    int milliseconds = 0;
    bool isSilent = false;

    /// A silent line has none, and any other at least one.
    int bars() const;
    /// Returns "45 ms" or "No signal".
    QString text() const;

    bool operator==(const Delay&) const = default;
};

/// Bots, and people whose lines have not been measured, have none.
using Delays = PerSeat<std::optional<Delay>>;

/// Both paint at the right end of the row, and return the width that they took.
int paintDelayBars(QPainter& painter, const QRect& row, Delay delay);
int paintDelay(QPainter& painter, const QRect& row, Delay delay);
int widthOfDelay(Delay delay);

} // namespace gridfire
