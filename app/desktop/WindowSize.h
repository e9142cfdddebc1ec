#pragma once

#include <QString>

class QWidget;

namespace gridfire {

/// Gives a window the size that it last had, as far as its screen allows, and stores its size when it closes.
void rememberSize(QWidget& window, const QString& settingsGroup);

/// Returns by how much what a widget draws itself should grow to suit a large window. It is 1 for a usual one.
qreal zoomOf(const QWidget& widget);

} // namespace gridfire
