#pragma once

class QWidget;

namespace gridfire {

/// Gives the focus to the nearest widget that lies in the way of this arrow key, and returns whether there was one.
bool moveFocus(QWidget& from, int arrow);

} // namespace gridfire
