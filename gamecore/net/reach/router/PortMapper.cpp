#include "gamecore/net/reach/router/PortMapper.h"

#include "gamecore/net/wire/LoopThread.h"

#include <condition_variable>

namespace gridfire::net {

/// Brings the lease into line with the owner's latest wish.
class PortMapper::Worker {
public:
    /// It is called on the worker's thread, and never once `end` has begun.
    using Report = std::function<void(int wishNumber, const RouterAnswer& answer)>;

    Worker(Routers routers, std::uint16_t port, Report report)
        : m_lease(std::move(routers), port, {[this] { return isWanted(); }, [this] { return mayMap(); }}),
          m_report(std::move(report)) {}

    void wish(bool isWanted, int number) {
        const std::scoped_lock lock(m_mutex);
        m_isWanted = isWanted;
        m_wishNumber = number;
        m_hasWork = true;
        m_changed.notify_all();
    }

    /// Returns whether the thread ends at once, and is not held up by a router.
    bool end() {
        constexpr std::chrono::seconds closingTime{3};
        std::unique_lock lock(m_mutex);
        m_isWanted = false;
        m_isEnding = true;
        m_hasWork = true;
        m_changed.notify_all();
        m_changed.wait_for(lock, closingTime, [this] { return !m_mayHoldPort; });
        return !m_mayHoldPort && !m_isAsking;
    }

    void run() {
        std::unique_lock lock(m_mutex);
        while (m_hasWork || !m_isEnding) {
            m_changed.wait(lock, [this] { return m_hasWork; });
            m_hasWork = false;
            m_isAsking = m_isWanted;
            const int number = m_wishNumber;
            const std::optional<RouterAnswer> answer = work(lock);
            m_isAsking = false;
            m_mayHoldPort = m_lease.isHeld();
            m_changed.notify_all();
            if (answer && !m_isEnding) {
                m_report(number, *answer);
            }
        }
    }

private:
    std::optional<RouterAnswer> work(std::unique_lock<std::mutex>& lock) {
        const bool isWanted = m_isWanted;
        std::optional<RouterAnswer> answer;
        lock.unlock();
        if (isWanted) {
            answer = m_lease.obtain();
        } else {
            m_lease.release();
        }
        lock.lock();
        return answer;
    }

    bool isWanted() {
        const std::scoped_lock lock(m_mutex);
        return m_isWanted;
    }

    bool mayMap() {
        const std::scoped_lock lock(m_mutex);
        m_mayHoldPort = m_mayHoldPort || m_isWanted;
        return m_isWanted;
    }

    PortLease m_lease;
    Report m_report;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_isWanted = false;
    int m_wishNumber = 0;
    bool m_hasWork = false;
    bool m_isAsking = false;
    bool m_mayHoldPort = false;
    bool m_isEnding = false;
};

PortMapper::PortMapper(Routers routers, std::uint16_t port, Clock& clock, std::function<void()> changed)
    : m_clock(clock), m_changed(std::move(changed)), m_alarm(clock.makeAlarm([this] { ring(); })) {
    m_worker = std::make_shared<Worker>(std::move(routers), port, [this](int wishNumber, const RouterAnswer& answer) {
        post(m_receiver, [this, wishNumber, answer] {
            if (wishNumber == m_wishNumber) {
                take(answer);
            }
        });
    });
    m_thread = std::thread([worker = m_worker] { worker->run(); });
}

PortMapper::~PortMapper() {
    if (m_worker->end()) {
        m_thread.join();
    } else {
        m_thread.detach();
    }
}

void PortMapper::setWanted(bool isWanted) {
    if (std::exchange(m_isWanted, isWanted) == isWanted) {
        return;
    }
    m_answer.reset();
    m_worker->wish(isWanted, ++m_wishNumber);
    if (isWanted) {
        m_alarm->setFor(m_clock.now() + patience);
    } else {
        m_alarm->cancel();
    }
}

void PortMapper::ring() {
    if (m_answer) {
        m_worker->wish(true, m_wishNumber);
    } else {
        take(std::unexpected(RouterTrouble::Silent));
    }
}

void PortMapper::take(const RouterAnswer& answer) {
    constexpr std::chrono::seconds shortestGap{5};
    m_answer = answer;
    m_alarm->setFor(m_clock.now() +
                    (answer ? std::clamp<Duration>(answer->lease / 2, shortestGap, renewalGap) : Duration(retryGap)));
    m_changed();
}

} // namespace gridfire::net
