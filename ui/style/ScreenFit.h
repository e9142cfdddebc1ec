#pragma once

#include <QSize>

class QWidget;

namespace gridfire {

/// How large the inside of a window can be, if all of the window is to be on its screen.
QSize roomOnScreen(const QWidget& window);

/// From now on, each dialog of the application shrinks to that size as it opens.
void fitDialogsToScreen();

} // namespace gridfire
