#include "ui/input/FocusMoves.h"

#include <QAbstractButton>

namespace gridfire {
namespace {

/// Turned so that the arrow's way is to the right.
QRect turnedRect(const QWidget& widget, int arrow) {
    const int quarterTurns = arrow == Qt::Key_Right ? 0 : (arrow == Qt::Key_Up ? 1 : (arrow == Qt::Key_Left ? 2 : 3));
    return QTransform()
        .rotate(90.0 * quarterTurns)
        .mapRect(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()));
}

bool takesKeys(const QWidget& widget) {
    // Of a group of buttons, Qt lets Tab reach only the one that is on.
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return ((widget.focusPolicy() & Qt::TabFocus) != 0 || (button != nullptr && button->group() != nullptr)) &&
           widget.focusProxy() == nullptr;
}

} // namespace

bool moveFocus(QWidget& from, int arrow) {
    const QRect start = turnedRect(from, arrow);
    QWidget* nearest = nullptr;
    int min = std::numeric_limits<int>::max();
    for (QWidget* candidate : from.window()->findChildren<QWidget*>()) {
        if (candidate == &from || !candidate->isVisible() || !candidate->isEnabled() ||
            candidate->window() != from.window() || !takesKeys(*candidate)) {
            continue;
        }
        const QRect rect = turnedRect(*candidate, arrow);
        const int ahead = rect.left() - start.right();
        const int aside = std::max({0, rect.top() - start.bottom(), start.top() - rect.bottom()});
        const int distance = (8 * ahead) + (24 * aside) + std::abs(rect.center().y() - start.center().y());
        if (ahead >= 0 && distance < min) {
            min = distance;
            nearest = candidate;
        }
    }
    if (nearest != nullptr) {
        nearest->setFocus(Qt::TabFocusReason);
    }
    return nearest != nullptr;
}

} // namespace gridfire
