#pragma once

#include "gamecore/base/Geometry.h"

#include <QColor>
#include <QRect>

#include <functional>

class QPainter;

namespace gridfire {

/// Text over the board. Each part may be empty.
struct Captions {
    /// Points at a character.
    struct Tag {
        Point position;
        QString text;
        QColor colour;

        bool operator==(const Tag&) const = default;
    };

    /// Large, in the middle.
    QString banner;
    std::vector<Tag> tags;
    /// Small, along the bottom.
    QString footnote;

    bool operator==(const Captions&) const = default;

    /// `areaOf` says where a character at a position is drawn.
    void paint(QPainter& painter, const QRect& view, const std::function<QRectF(Point)>& areaOf) const;
};

} // namespace gridfire
