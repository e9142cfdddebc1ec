#include "editor/workshop/BackgroundRefresh.h"

#include <QtConcurrentRun>

namespace gridfire {

BackgroundRefresh::BackgroundRefresh(Library& library, std::function<void(bool)> onFinished) : m_library(library) {
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, then = std::move(onFinished)] {
        m_isRunning = false;
        const bool isTaken = !std::exchange(m_isOvertaken, false);
        if (isTaken) {
            m_library = m_watcher.future().takeResult();
        }
        then(isTaken);
    });
}

void BackgroundRefresh::start() {
    m_isRunning = true;
    m_watcher.setFuture(QtConcurrent::run([library = m_library]() mutable {
        library.refresh();
        return library;
    }));
}

} // namespace gridfire
