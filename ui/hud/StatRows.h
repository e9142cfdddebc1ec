#pragma once

#include <QPixmap>
#include <QString>

#include <vector>

class QPainter;

namespace gridfire {

/// Lays out a card's small pictures, each with or without a number, in the room of one row or two. When they do not
/// fit, they close up and then shrink, so that none hides another.
class StatRows {
public:
    static constexpr int side = 20;

    void add(QPixmap picture, QString text = {}) { m_parts.emplace_back(std::move(picture), std::move(text)); }
    /// Returns the height that they took.
    int paint(QPainter& painter, const QRect& area, bool mayWrap) const;

private:
    struct Part {
        QPixmap picture;
        QString text;
    };

    static int widthOf(const Part& part, int badgePitch);
    int rowsNeeded(int width, int badgePitch) const;

    std::vector<Part> m_parts;
};

/// The picture may be larger than the area.
void drawCentred(QPainter& painter, const QRect& area, const QPixmap& picture);

} // namespace gridfire
