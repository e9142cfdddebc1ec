#pragma once

#include "gamecore/match/Feed.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

class QPainter;

namespace gridfire {

/// What a scene says in words over the board: its remarks, and a figure that is an alarm.
struct Notices {
    struct Line {
        /// What to press; may be empty.
        QString key;
        QString text;
        bool isPicked = false;

        bool operator==(const Line&) const = default;
    };

    struct Bubble {
        Point position;
        QColor colour;
        std::vector<Line> lines;

        bool operator==(const Bubble&) const = default;
    };

    std::vector<Bubble> bubbles;
    QString alarm;
    QString alarmLabel;

    /// With no `devices` it tells nobody's keys.
    static Notices of(const Feed& feed, const Devices* devices, const Theme& theme);

    bool operator==(const Notices&) const = default;

    /// `areaOf` says where a character at a position is drawn.
    void paint(QPainter& painter, const QRect& view, const std::function<QRectF(Point)>& areaOf) const;
};

} // namespace gridfire
