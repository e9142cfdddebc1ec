#pragma once

#include <QThread>

#include <functional>
#include <future>
#include <mutex>
#include <utility>

namespace gridfire::net {

/// ThreadSanitizer cannot see the locks inside Qt. Under it, threads that hand over work also take this lock.
inline std::unique_lock<std::mutex> lockForSanitizer() {
#ifdef __SANITIZE_THREAD__
    static std::mutex mutex;
    return std::unique_lock(mutex);
#else
    return {};
#endif
}

/// Runs a job later, on the receiver's thread, unless the receiver is gone by then. Any thread may call this.
inline void post(QObject& receiver, std::function<void()> job) {
    const auto lock = lockForSanitizer();
    QMetaObject::invokeMethod(
        &receiver,
        [job = std::move(job)]() mutable {
            lockForSanitizer();
            std::exchange(job, nullptr)();
            lockForSanitizer();
        },
        Qt::QueuedConnection);
}

/// A thread that sleeps in an event loop until it is given a job.
class LoopThread {
public:
    LoopThread() {
        m_receiver.moveToThread(&m_thread);
        m_thread.start();
    }
    /// Waits for the thread, which must have been told to quit.
    ~LoopThread() {
        m_thread.wait();
        lockForSanitizer();
    }

    void post(std::function<void()> job) { net::post(m_receiver, std::move(job)); }
    /// Runs the job on the thread, and waits for its result.
    template <typename Job>
    auto ask(Job job) {
        const auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto answer = task->get_future();
        post([task] { (*task)(); });
        return answer.get();
    }
    /// The thread ends after the jobs that it has so far. Any thread may call this.
    void quit() {
        post([this] { m_thread.quit(); });
    }

private:
    QThread m_thread;
    QObject m_receiver;
};

} // namespace gridfire::net
