#pragma once

#include <QGuiApplication>

namespace gridfire {

#ifdef Q_OS_LINUX

/// Returns Qt's connection to the X server, or null if the windows are elsewhere.
inline xcb_connection_t* x11Connection() {
    // The offscreen platform has that interface too, with no connection behind it.
    return QGuiApplication::platformName() == "xcb"
               ? qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection()
               : nullptr;
}

#endif

} // namespace gridfire
