#include "ui/style/ScreenFit.h"

#include "ui/style/Widgets.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>

namespace gridfire {

QSize roomOnScreen(const QWidget& window) {
    // The size of the frame is not known until the window is shown. Wayland does not tell of the desktop's panels
    // either, so there one of those is allowed for too.
    constexpr QSize usualFrame{8, 32};
    constexpr QSize usualFrameAndPanel{8, 80};
    const bool isWayland = QGuiApplication::platformName().startsWith("wayland");
    return window.screen()->availableSize() - (isWayland ? usualFrameAndPanel : usualFrame);
}

void fitDialogsToScreen() {
    filterEvents(*qApp, [](QObject* receiver, QEvent* event) {
        const bool opens = event->type() == QEvent::Show && !event->spontaneous();
        if (auto* dialog = opens ? qobject_cast<QDialog*>(receiver) : nullptr) {
            dialog->resize(dialog->size().boundedTo(roomOnScreen(*dialog)));
        }
        return false;
    });
}

} // namespace gridfire
