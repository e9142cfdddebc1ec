#pragma once

#include "tests/net/support/Party.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <csignal>

namespace gridfire::test {

/// The real gridfire-server, on loopback.
class ServerProgram {
public:
    explicit ServerProgram(const QStringList& arguments, const QString& passwordVariable = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GRIDFIRE_PASSWORD", passwordVariable);
        m_process.setProcessEnvironment(environment);
        // A relay answers no searches, and has no option for that.
        const QStringList hidden = arguments.contains("--relay") ? QStringList() : QStringList{"--hidden"};
        start(QStringList{"--listen", "127.0.0.1"} + hidden + arguments);
    }
    ~ServerProgram() {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ServerProgram)

    std::uint16_t port() {
        QRegularExpressionMatch found;
        waitUntil([&] {
            found = QRegularExpression("on port (\\d+),").match(toQString(output()));
            return found.hasMatch();
        });
        return found.captured(1).toUShort();
    }
    /// The one that it has printed; else empty.
    std::string password() {
        port();
        return QRegularExpression("\nPassword: (.*)\n").match(toQString(output())).captured(1).toStdString();
    }
    /// Why a spectator who gives this password is refused, if it is.
    std::optional<Reason> refusalOf(const std::string& password) {
        ManualClock clock;
        return Guest(clock).enter({.port = port(), .password = password}).ending;
    }
    /// -1 if it was killed.
    int awaitExit() {
        waitUntil([this] { return m_process.state() == QProcess::NotRunning; });
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }
    void signal(int number) const { kill(static_cast<pid_t>(m_process.processId()), number); }
    const std::string& output() { return m_output += m_process.readAllStandardOutput().toStdString(); }
    void type(const QByteArray& lines) { m_process.write(lines); }
    void closeInput() { m_process.closeWriteChannel(); }
    void awaitOutput(const std::string& text) {
        waitUntil([&] { return output().contains(text); });
    }
    std::string messages() { return m_process.readAllStandardError().toStdString(); }

private:
    /// ThreadSanitizer no longer sees the locks of a thread on which Qt has started a process, so a spare one does it.
    void start(const QStringList& arguments) {
        const std::unique_ptr<QThread> starter(QThread::create([&, home = m_process.thread()] {
            m_process.start(GRIDFIRE_PROGRAMS "/gridfire-server", arguments);
            m_process.waitForStarted();
            m_process.moveToThread(home);
        }));
        m_process.moveToThread(starter.get());
        starter->start();
        starter->wait();
    }

    Home m_home;
    QProcess m_process;
    std::string m_output;
};

} // namespace gridfire::test
