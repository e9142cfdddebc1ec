#pragma once

class QWidget;

namespace gridfire {

/// From now on, the page's labels and buttons grow with a large window, as what it paints itself does.
void letTextsGrow(QWidget& page);

} // namespace gridfire
