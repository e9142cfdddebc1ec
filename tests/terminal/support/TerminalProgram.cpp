#include "tests/terminal/support/TerminalProgram.h"

#include "tests/net/support/ManualClock.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace gridfire::test {
namespace {

constexpr const char* enterScreen = "\x1b[?1049h";
constexpr const char* leaveScreen = "\x1b[?1049l";

class Xterm {
public:
    explicit Xterm(Size size) : m_screen(size, u' ') {}

    void write(QChar character) {
        if (character == u'\r') {
            m_at.x = 0;
        } else if (character == u'\n') {
            ++m_at.y;
        } else if (character == u'\b') {
            --m_at.x;
        } else if (character >= u' ') {
            m_at = m_at.x >= m_screen.width() ? Cell{0, m_at.y + 1} : m_at;
            fill(1, m_last = character);
            ++m_at.x;
        }
    }

    void obey(QChar command, const QStringList& numbers) {
        const int count = std::max(numbers.value(0).toInt(), 1);
        if (const qsizetype way = QString("ACBD").indexOf(command); way >= 0) {
            m_at = m_at.next(allDirections[way], count);
        } else if (command == u'H') {
            m_at = {std::max(numbers.value(1).toInt(), 1) - 1, count - 1};
        } else if (command == u'G' || command == u'd') {
            (command == u'G' ? m_at.x : m_at.y) = count - 1;
        } else if (command == u'b') {
            fill(count, m_last);
            m_at.x += count;
        } else if (command == u'K' && numbers.value(0) == "1") {
            const int column = std::exchange(m_at.x, 0);
            fill(column + 1, u' ');
            m_at.x = column;
        } else if (command == u'X' || command == u'K') {
            fill(command == u'X' ? count : m_screen.width(), u' ');
        } else if (command == u'J' && m_screen.contains(m_at)) {
            std::ranges::fill(m_screen.values().subspan(m_screen.indexOf(m_at)), QChar(u' '));
        }
    }

    std::string text() const {
        QString text;
        for (int row = 0; row < m_screen.height(); ++row) {
            text += QString(m_screen.row(row).data(), m_screen.width()) + '\n';
        }
        return text.toStdString();
    }

private:
    void fill(int count, QChar character) {
        for (Cell cell = m_at; cell.x < m_at.x + count && m_screen.contains(cell); ++cell.x) {
            m_screen[cell] = character;
        }
    }

    Grid<QChar> m_screen;
    Cell m_at;
    QChar m_last;
};

} // namespace

std::string screenAfter(const QByteArray& bytes, Size size) {
    static const QRegularExpression token(R"(\x1b\[\??([\d;]*)([@-~])|\x1b\(?[^[]|([^\x1b]+))");
    const QString sinceClear = QString::fromUtf8(bytes.mid(std::max<qsizetype>(bytes.lastIndexOf("\x1b[2J"), 0)));
    Xterm xterm(size);
    for (const QRegularExpressionMatch& match : token.globalMatch(sinceClear)) {
        if (match.hasCaptured(2)) {
            xterm.obey(match.captured(2).front(), match.captured(1).split(';'));
        }
        for (const QChar character : match.capturedView(3)) {
            xterm.write(character);
        }
    }
    return xterm.text();
}

TerminalProgram::TerminalProgram(std::uint16_t port, const QStringList& arguments, const Options& options)
    : m_master(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
    if (m_master < 0 || grantpt(m_master) != 0 || unlockpt(m_master) != 0) {
        throw std::runtime_error("there is no pseudo-terminal");
    }
    m_slave = open(ptsname(m_master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(m_slave, &m_firstMode);
    resize({80, 24});
    m_notifier.setSocket(m_master);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { read(); });

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", m_settings.path());
    for (const QString& entry : QStringList{"TERM=xterm-256color", "LC_ALL=C.UTF-8",
                                            "NO_COLOR=", "LINES=", "COLUMNS=", "GRIDFIRE_INVITATION="} +
                                    options.environment) {
        environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    m_process.setProcessEnvironment(environment);
    m_process.setChildProcessModifier(
        [slave = m_slave, reads = options.readsTerminal, writes = options.writesTerminal] {
            setpgid(0, 0);
            if (reads) {
                dup2(slave, STDIN_FILENO);
            }
            if (writes) {
                dup2(slave, STDOUT_FILENO);
            }
        });
    const QStringList host = options.hasHost ? QStringList{"--host", "127.0.0.1"} : QStringList();
    m_process.start(GRIDFIRE_PROGRAMS "/gridfire-term", host + QStringList{QString::number(port)} + arguments);
    m_process.waitForStarted();
}

TerminalProgram::~TerminalProgram() {
    m_process.kill();
    m_process.waitForFinished();
    hangUp();
    close(m_slave);
}

void TerminalProgram::read() {
    std::array<char, 4096> bytes{};
    while (true) {
        const ssize_t count = ::read(m_master, bytes.data(), bytes.size());
        if (count <= 0) {
            return;
        }
        m_output.append(bytes.data(), count);
    }
}

void TerminalProgram::type(const QByteArray& keys) const {
    if (write(m_master, keys.data(), keys.size()) != keys.size()) {
        throw std::runtime_error("the terminal does not take the keys");
    }
}

void TerminalProgram::signal(int number) const {
    if (m_process.processId() > 0) {
        kill(static_cast<pid_t>(m_process.processId()), number);
    }
}

void TerminalProgram::resize(Size size) {
    m_size = size;
    const winsize window{static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width)};
    ioctl(m_master, TIOCSWINSZ, &window);
    signal(SIGWINCH);
}

void TerminalProgram::hangUp() {
    m_notifier.setEnabled(false);
    if (m_master >= 0) {
        close(std::exchange(m_master, -1));
    }
}

TerminalProgram& TerminalProgram::await(const std::string& text) {
    waitUntil([&] { return screen().contains(text) || m_process.state() == QProcess::NotRunning; });
    read();
    if (m_process.state() == QProcess::NotRunning && !screen().contains(text)) {
        throw std::runtime_error("it ended without showing \"" + text + "\": " + messages() + screen());
    }
    return *this;
}

void TerminalProgram::awaitStop() {
    waitUntil([this] { return m_output.lastIndexOf(leaveScreen) > m_output.lastIndexOf(enterScreen); });
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(m_process.processId()), &info, WSTOPPED | WEXITED | WNOWAIT) != 0 &&
           errno == EINTR) {
    }
    read();
}

int TerminalProgram::awaitExit() {
    waitUntil([this] { return m_process.state() == QProcess::NotRunning; });
    read();
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

std::string TerminalProgram::lastWords() const {
    const QString rest = QString::fromUtf8(m_output.mid(m_output.lastIndexOf(leaveScreen)));
    return QString(rest).remove(QRegularExpression(R"(\x1b\[[?\d;]*[@-~]|\x1b[>=]|\r)")).toStdString();
}

bool TerminalProgram::isRestored() const {
    termios mode{};
    tcgetattr(m_slave, &mode);
    return mode.c_lflag == m_firstMode.c_lflag && mode.c_iflag == m_firstMode.c_iflag &&
           mode.c_oflag == m_firstMode.c_oflag &&
           m_output.lastIndexOf(leaveScreen) >= m_output.lastIndexOf(enterScreen) &&
           m_output.lastIndexOf("\x1b[?25h") >= m_output.lastIndexOf("\x1b[?25l");
}

} // namespace gridfire::test
