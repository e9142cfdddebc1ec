#include "ui/style/ScreenFit.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>

namespace gridfire {
namespace {

class DialogFitter final : public QObject {
public:
    DialogFitter() : QObject(qApp) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && !event->spontaneous()) {
            if (auto* dialog = qobject_cast<QDialog*>(watched)) {
                dialog->resize(dialog->size().boundedTo(roomOnScreen(*dialog)));
            }
        }
        return false;
    }
};

} // namespace

QSize roomOnScreen(const QWidget& window) {
    // The size of the frame is not known until the window is shown. Wayland does not tell of the desktop's panels
    // either, so there one of those is allowed for too.
    constexpr QSize usualFrame{8, 32};
    constexpr QSize usualFrameAndPanel{8, 80};
    const bool isWayland = QGuiApplication::platformName().startsWith("wayland");
    return window.screen()->availableSize() - (isWayland ? usualFrameAndPanel : usualFrame);
}

void fitDialogsToScreen() {
    new DialogFitter;
}

} // namespace gridfire
