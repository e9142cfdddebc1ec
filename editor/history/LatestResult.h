#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace gridfire {

/// Works out a value on another thread, and hands it over on this one, unless another has been asked for meanwhile.
/// Only one piece of work runs at a time. It may outlive this object, so it must own all that it uses.
template <typename Value>
class LatestResult {
public:
    explicit LatestResult(std::function<void(const Value&)> onReady) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, onReady = std::move(onReady)] {
            m_isPending = false;
            m_next ? request(std::exchange(m_next, {})) : onReady(m_watcher.result());
        });
    }

    void request(std::function<Value()> work) {
        if (std::exchange(m_isPending, true)) {
            m_next = std::move(work);
        } else {
            m_watcher.setFuture(QtConcurrent::run(std::move(work)));
        }
    }

    bool isPending() const { return m_isPending; }

private:
    QFutureWatcher<Value> m_watcher;
    std::function<Value()> m_next;
    bool m_isPending = false;
};

} // namespace gridfire
