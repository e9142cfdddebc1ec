#include "tests/app/SteppedProgram.h"

#ifdef Q_OS_LINUX

#include <QFile>
#include <QProcessEnvironment>

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace gridfire::test {
namespace {

/// How PTRACE_O_TRACESYSGOOD marks a stop at a system call.
constexpr int callStop = SIGTRAP | 0x80;

/// A file that is made is then written, locked or closed, so the state after any change is met before one of these.
bool isWrite(long call) {
    constexpr auto calls = std::to_array<long>({SYS_write, SYS_flock, SYS_fsync, SYS_fdatasync, SYS_linkat,
                                                SYS_renameat2, SYS_unlinkat, SYS_mkdirat,
#ifdef SYS_renameat
                                                SYS_renameat,
#endif
#ifdef SYS_rename
                                                SYS_rename, SYS_link, SYS_unlink, SYS_mkdir, SYS_rmdir,
#endif
                                                SYS_exit_group});
    return std::ranges::count(calls, call) > 0;
}

/// A list of texts as exec takes it.
class Texts {
public:
    explicit Texts(const QStringList& texts) {
        std::ranges::transform(texts, std::back_inserter(m_bytes), [](const QString& text) { return text.toUtf8(); });
        std::ranges::transform(m_bytes, std::back_inserter(m_pointers), [](QByteArray& text) { return text.data(); });
        m_pointers.push_back(nullptr);
    }

    char* const* list() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_bytes;
    std::vector<char*> m_pointers;
};

} // namespace

SteppedProgram::SteppedProgram(const QStringList& arguments) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("LSAN_OPTIONS", "detect_leaks=0"); // it cannot work in a program that is traced
    const Texts environment(variables.toStringList());
    const Texts words(QStringList(GRIDFIRE_PROGRAMS "/gridfire-cli") + arguments);
    std::array<int, 2> ends{};
    m_process = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (m_process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) {
            execve(words.list()[0], words.list(), environment.list());
        }
        _exit(1);
    }
    close(ends[1]);
    m_output = ends[0];
    int state = 0;
    if (m_process < 0 || waitpid(m_process, &state, 0) < 0 || !WIFSTOPPED(state)) {
        throw std::runtime_error("gridfire-cli cannot be started under ptrace");
    }
    ptrace(PTRACE_SETOPTIONS, m_process, nullptr, long{PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL});
}

SteppedProgram::~SteppedProgram() {
    if (!m_status) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
    close(m_output);
}

std::optional<long> SteppedProgram::runToCall() {
    for (long signal = 0; !m_status;) {
        int state = 0;
        ptrace(PTRACE_SYSCALL, m_process, nullptr, signal);
        if (waitpid(m_process, &state, 0) < 0 || !WIFSTOPPED(state)) {
            m_status = WIFEXITED(state) ? WEXITSTATUS(state) : -1;
            break;
        }
        signal = WSTOPSIG(state) == callStop ? 0 : WSTOPSIG(state);
        __ptrace_syscall_info call{};
        ptrace(PTRACE_GET_SYSCALL_INFO, m_process, sizeof call, &call);
        if (call.op == PTRACE_SYSCALL_INFO_ENTRY) {
            return static_cast<long>(call.entry.nr);
        }
    }
    return std::nullopt;
}

bool SteppedProgram::runToWrite(int count) {
    while (const std::optional<long> call = runToCall()) {
        count -= isWrite(*call) ? 1 : 0;
        if (count == 0) {
            return true;
        }
    }
    return false;
}

void SteppedProgram::runUntilItWaits() {
    while (const std::optional<long> call = runToCall()) {
        if (call == SYS_clock_nanosleep || call == SYS_nanosleep) {
            return;
        }
    }
}

SteppedProgram::Ending SteppedProgram::finish() {
    while (runToCall()) {
    }
    QFile output;
    return {*m_status, output.open(m_output, QIODevice::ReadOnly) ? output.readAll().toStdString() : ""};
}

} // namespace gridfire::test

#endif
