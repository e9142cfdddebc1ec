#include "app/desktop/FileOpener.h"

#include "app/desktop/Launcher.h"
#include "app/desktop/Page.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QUrl>

namespace gridfire {

FileOpener::FileOpener(Launcher& launcher) : QObject(&launcher), m_launcher(launcher) {
    qApp->installEventFilter(this);
}

bool FileOpener::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return QObject::eventFilter(watched, event);
    }
    // Like a dropped file, it must not end a match, or take the page from under a dialog.
    if (qobject_cast<PlayPage*>(m_launcher.currentWidget()) != nullptr ||
        QApplication::activeModalWidget() != nullptr) {
        QApplication::beep();
    } else {
        m_launcher.show();
        const auto& opened = *static_cast<QFileOpenEvent*>(event);
        opened.url().scheme() == "gridfire"
            ? m_launcher.join(Destination{.text = opened.url().toString(), .isLink = true})
            : m_launcher.openFile(opened.file());
    }
    return true;
}

} // namespace gridfire
