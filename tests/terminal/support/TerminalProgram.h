#pragma once

#include "gamecore/base/Grid.h"

#include <QProcess>
#include <QSocketNotifier>
#include <QTemporaryDir>

#include <termios.h>

namespace gridfire::test {

/// The text that an xterm would show after these bytes, a line a row. It knows what ncurses sends to one.
std::string screenAfter(const QByteArray& bytes, Size size);

/// The real gridfire-term on a pseudo-terminal, as a job of its own. Its standard error goes to a pipe.
class TerminalProgram {
public:
    struct Options {
        /// Such as "TERM=vt100"; otherwise it has a UTF-8 xterm with 256 colours.
        QStringList environment;
        bool readsTerminal = true;
        bool writesTerminal = true;
        /// Whether it is given "--host 127.0.0.1".
        bool hasHost = true;
    };

    TerminalProgram(std::uint16_t port, const QStringList& arguments, const Options& options);
    TerminalProgram(std::uint16_t port, const QStringList& arguments) : TerminalProgram(port, arguments, Options()) {}
    ~TerminalProgram();
    Q_DISABLE_COPY_MOVE(TerminalProgram)

    void type(const QByteArray& keys) const;
    void signal(int number) const;
    void resize(Size size);
    /// Closes the terminal, with no signal.
    void hangUp();

    /// Waits until the screen has this text.
    TerminalProgram& await(const std::string& text);
    void awaitStop();
    /// -1 if it was killed.
    int awaitExit();

    std::string screen() const { return screenAfter(m_output, m_size); }
    const QByteArray& output() const { return m_output; }
    /// What came after the alternate screen was last left.
    std::string lastWords() const;
    std::string messages() { return m_messages += m_process.readAllStandardError().toStdString(); }
    /// Whether its modes, its screen and its cursor are as they were.
    bool isRestored() const;

private:
    void read();

    int m_master = -1;
    int m_slave = -1;
    termios m_firstMode{};
    Size m_size;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    /// Each program is as if at a computer of its own, and leaves the user's settings alone.
    QTemporaryDir m_settings;
    QProcess m_process;
    QByteArray m_output;
    std::string m_messages;
};

} // namespace gridfire::test
