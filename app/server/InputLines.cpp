#include "app/server/InputLines.h"

#include "app/common/Program.h"

#include <QCoreApplication>
#include <QPointer>

#include <array>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <thread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace gridfire::server {
namespace {

constexpr int maxBytesOfLine = 8192;

} // namespace

bool InputLines::take(QByteArrayView bytes) {
    for (const char byte : bytes) {
        if (byte == '\0') {
            printMessage(phrase("Server", "standard input is not plain text, so no more commands are read from it"));
            return false;
        }
        if (byte != '\n' && byte != '\r') {
            m_line.append(m_line.size() > maxBytesOfLine ? 0 : 1, byte);
        } else if (const QByteArray line = std::exchange(m_line, {}); line.size() > maxBytesOfLine) {
            printMessage(phrase("Server", "a command may have up to %1 bytes").arg(maxBytesOfLine));
        } else {
            m_onLine(QString::fromLocal8Bit(line));
        }
    }
    return true;
}

#ifdef Q_OS_UNIX

void InputLines::reserveInput() {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0) {
        open("/dev/null", O_RDONLY);
    }
}

InputLines::InputLines(std::function<void(const QString&)> onLine) : m_onLine(std::move(onLine)) {
    // Reading a terminal from the background then fails, and does not stop the program.
    static_cast<void>(std::signal(SIGTTIN, SIG_IGN));
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout([this] { m_notifier.setEnabled(true); });
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { read(); });
    m_notifier.setSocket(STDIN_FILENO);
    m_notifier.setEnabled(true);
}

void InputLines::read() {
    // Another reader may have been quicker, and the input is not ours to make non-blocking.
    if (pollfd input{.fd = STDIN_FILENO, .events = POLLIN}; poll(&input, 1, 0) <= 0) {
        return;
    }
    std::array<char, 1024> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) {
        m_notifier.setEnabled(take({bytes.data(), count}));
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        m_notifier.setEnabled(false);
        take("\n");
        // No signal tells of a return to the foreground, so listen again once the shell has read what is its own.
        if (tcgetpgrp(STDIN_FILENO) > 0) {
            m_retry.start(std::chrono::seconds(1));
        }
    }
}

#else

void InputLines::reserveInput() {}

InputLines::InputLines(std::function<void(const QString&)> onLine) : m_onLine(std::move(onLine)) {
    read();
}

// A console cannot be waited for in the event loop, and a read cannot be interrupted, so the thread is left to itself.
void InputLines::read() {
    std::thread([this, alive = QPointer<QObject>(&m_retry)] {
        for (std::string line; std::getline(std::cin, line) && !QCoreApplication::closingDown();) {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [this, alive, line] {
                if (alive) {
                    take(line + '\n');
                }
            });
        }
    }).detach();
}

#endif

} // namespace gridfire::server
