#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <stop_token>

namespace gridfire {

/// Work that may take seconds has these threads, so that it never holds up the quick work of the global pool.
QThreadPool& poolForLongWork();

/// Works out a value on another thread, and hands it over on this one. Nothing ever waits for the work, which is told
/// to stop and left to end by itself. So it must own all that it uses.
template <typename Value>
class StoppableWork {
public:
    explicit StoppableWork(std::function<void(const Value&)> onReady) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, onReady = std::move(onReady)] {
            if (std::exchange(m_isWanted, false)) {
                onReady(m_watcher.result());
            }
        });
        QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, &m_watcher, [this] { drop(); });
    }
    ~StoppableWork() { drop(); }
    Q_DISABLE_COPY_MOVE(StoppableWork)

    /// Drops the work that is running.
    void start(std::function<Value(const std::stop_token&)> work) {
        drop();
        m_stop = {};
        m_isWanted = true;
        m_watcher.setFuture(QtConcurrent::run(&poolForLongWork(), std::move(work), m_stop.get_token()));
    }

    /// Tells the work to stop, and throws its value away.
    void drop() {
        m_stop.request_stop();
        m_isWanted = false;
    }

    bool isRunning() const { return m_isWanted; }

private:
    QFutureWatcher<Value> m_watcher;
    std::stop_source m_stop;
    bool m_isWanted = false;
};

} // namespace gridfire
