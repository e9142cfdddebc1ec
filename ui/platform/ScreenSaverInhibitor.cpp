#include "ui/platform/ScreenSaverInhibitor.h"

#include "gamecore/store/text/Translate.h"
#include "ui/platform/X11.h"

#ifdef Q_OS_LINUX
#include <QDBusConnection>
#include <QDBusPendingReply>

#include <xcb/screensaver.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gridfire {

#ifdef Q_OS_LINUX

namespace {

/// The X server has a screen saver of its own, and counts how often each client has suspended it.
void suspendOnX11(bool isSuspended) {
    xcb_connection_t* connection = x11Connection();
    const xcb_query_extension_reply_t* extension =
        connection != nullptr ? xcb_get_extension_data(connection, &xcb_screensaver_id) : nullptr;
    if (extension != nullptr && extension->present != 0) {
        xcb_screensaver_suspend(connection, isSuspended ? 1 : 0);
        xcb_flush(connection);
    }
}

/// Desktops have theirs on D-Bus, under X11 and Wayland alike. Play does not wait for the answer.
QDBusPendingCall callDesktop(const QString& method, const QVariantList& arguments) {
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    call.setAutoStartService(false);
    return QDBusConnection::sessionBus().asyncCall(call);
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor() {
    suspendOnX11(true);
    const QDBusPendingReply<quint32> cookie =
        callDesktop("Inhibit", {"Gridfire", translate(phrase("ScreenSaver", "A match is running"))});
    m_release = [cookie] {
        suspendOnX11(false);
        // The answer may still be on its way.
        auto* watcher = new QDBusPendingCallWatcher(cookie, qGuiApp);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [cookie, watcher] {
            if (cookie.isValid()) {
                callDesktop("UnInhibit", {cookie.value()});
            }
            watcher->deleteLater();
        });
    };
}

#elif defined(Q_OS_WIN)

ScreenSaverInhibitor::ScreenSaverInhibitor() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    m_release = [] { SetThreadExecutionState(ES_CONTINUOUS); };
}

#else

ScreenSaverInhibitor::ScreenSaverInhibitor() = default;

#endif

} // namespace gridfire
