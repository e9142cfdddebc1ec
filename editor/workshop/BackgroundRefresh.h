#pragma once

#include "gamecore/store/library/Library.h"

#include <QFutureWatcher>

namespace gridfire {

/// Refreshes a copy of a library on another thread, and then puts the copy in the library's place.
class BackgroundRefresh {
public:
    /// The library must outlive this. `onFinished` is told whether the result was taken, or had been overtaken.
    BackgroundRefresh(Library& library, std::function<void(bool wasTaken)> onFinished);

    bool isRunning() const { return m_isRunning; }
    /// It must not be running.
    void start();
    /// Discards the result of the refresh that is running, if one is, because something has changed since it began.
    void overtake() { m_isOvertaken = m_isRunning; }

private:
    Library& m_library;
    QFutureWatcher<Library> m_watcher;
    bool m_isRunning = false;
    bool m_isOvertaken = false;
};

} // namespace gridfire
