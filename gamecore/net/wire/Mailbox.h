#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <thread>

class QEventLoop;

namespace gridfire::net {

/// Hands jobs to another thread's event loop, in order. It does what a queued signal does, but with a lock that
/// ThreadSanitizer can see: it is blind to those inside Qt.
class Mailbox {
public:
    /// With more jobs waiting than this, the oldest are lost.
    explicit Mailbox(std::size_t maxJobs = std::numeric_limits<std::size_t>::max());
    ~Mailbox();

    /// From now on, jobs run on the calling thread: also those that were waiting. That thread closes or destroys it.
    void open();
    void close();

    /// From any thread. A job may destroy the mailbox.
    void post(std::function<void()> job);

private:
    class Receiver;

    void ring();
    void deliver();

    std::size_t m_maxJobs;
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_jobs;
    std::unique_ptr<Receiver> m_receiver;
    bool m_isRung = false;
};

/// A thread that sleeps in an event loop.
class LoopThread {
public:
    LoopThread();
    /// Waits for the thread, which must have been told to quit.
    ~LoopThread() = default;

    void post(std::function<void()> job) { m_mailbox.post(std::move(job)); }
    /// From any thread: it ends after the jobs so far.
    void quit();

private:
    Mailbox m_mailbox;
    QEventLoop* m_loop = nullptr;
    std::jthread m_thread;
};

} // namespace gridfire::net
