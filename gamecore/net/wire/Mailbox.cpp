#include "gamecore/net/wire/Mailbox.h"

#include <QCoreApplication>
#include <QPointer>

namespace gridfire::net {

class Mailbox::Receiver final : public QObject {
public:
    explicit Receiver(Mailbox& mailbox) : m_mailbox(mailbox) {}

private:
    void customEvent(QEvent* /*event*/) override { m_mailbox.deliver(); }

    Mailbox& m_mailbox;
};

Mailbox::Mailbox(std::size_t maxJobs) : m_maxJobs(maxJobs) {}

Mailbox::~Mailbox() {
    close();
}

void Mailbox::open() {
    const std::scoped_lock lock(m_mutex);
    m_receiver = std::make_unique<Receiver>(*this);
    ring();
}

void Mailbox::close() {
    const std::scoped_lock lock(m_mutex);
    m_receiver.reset();
    m_isRung = false;
}

void Mailbox::post(std::function<void()> job) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    if (m_jobs.size() > m_maxJobs) {
        m_jobs.pop_front();
    }
    ring();
}

void Mailbox::ring() {
    if (m_receiver && !m_isRung && !m_jobs.empty()) {
        m_isRung = true;
        QCoreApplication::postEvent(m_receiver.get(), new QEvent(QEvent::User));
    }
}

// Only the jobs that are there now, so that timers and sockets get their turn.
void Mailbox::deliver() {
    std::unique_lock lock(m_mutex);
    m_isRung = false;
    const QPointer<QObject> receiver(m_receiver.get());
    for (std::size_t left = m_jobs.size(); left > 0 && !m_jobs.empty(); --left) {
        const std::function<void()> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        job();
        if (!receiver) {
            return;
        }
        lock.lock();
    }
}

LoopThread::LoopThread()
    : m_thread([this] {
          QEventLoop loop;
          m_loop = &loop;
          m_mailbox.open();
          loop.exec();
          m_mailbox.close();
      }) {}

void LoopThread::quit() {
    post([this] { m_loop->quit(); });
}

} // namespace gridfire::net
