#pragma once

#include <QPixmap>

class QWidget;

namespace gridfire {

/// Lets `before`, a picture of what the widget showed a moment ago, fade from over it. Keys and clicks go through.
void fadeFrom(const QPixmap& before, QWidget& widget);

} // namespace gridfire
