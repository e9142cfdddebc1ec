#pragma once

#include <QDockWidget>

namespace gridfire {

/// A dock behind another's tab counts as visible, but lies outside the window.
inline bool isInFront(const QWidget& dock) {
    return !dock.visibleRegion().isEmpty();
}

inline void bringToFront(QDockWidget& dock) {
    dock.show();
    // Raising the topmost child does nothing, even if the user has since chosen another tab.
    if (!dock.isFloating()) {
        dock.lower();
    }
    dock.raise();
}

} // namespace gridfire
