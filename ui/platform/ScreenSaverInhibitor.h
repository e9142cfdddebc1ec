#pragma once

#include <QtGlobal>

#include <functional>

namespace gridfire {

/// Keeps the screen saver from starting for as long as it lives. A desktop takes only the keyboard and the mouse for
/// signs of life, and not a gamepad. SDL cannot do this for us, since that needs its video subsystem, and the windows
/// are Qt's.
class ScreenSaverInhibitor {
public:
    ScreenSaverInhibitor();
    ~ScreenSaverInhibitor() { m_release(); }
    Q_DISABLE_COPY_MOVE(ScreenSaverInhibitor)

private:
    std::function<void()> m_release = [] {};
};

} // namespace gridfire
