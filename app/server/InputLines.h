#pragma once

#include <QSocketNotifier>
#include <QTimer>

#include <functional>

namespace gridfire::server {

/// Brings the lines of standard input into the event loop. An input that has ended, or that belongs to the shell while
/// the program is in the background, costs nothing.
class InputLines {
public:
    /// Call this before anything opens a file, which would otherwise take the place of an input that is closed.
    static void reserveInput();

    explicit InputLines(std::function<void(const QString&)> onLine);

private:
    void read();
    /// Returns false if the bytes are no text.
    bool take(QByteArrayView bytes);

    std::function<void(const QString&)> m_onLine;
    QByteArray m_line;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QTimer m_retry;
};

} // namespace gridfire::server
