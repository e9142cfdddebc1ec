#pragma once

#include <QStringList>

#include <string>

namespace gridfire::test {

/// The real gridfire-cli, which runs only when a test lets it, and stands still before each system call that writes.
/// File permissions bind it even if the tests are run by root. Linux only.
class SteppedProgram {
public:
    explicit SteppedProgram(const QStringList& arguments);
    /// Kills it, if it has not ended.
    ~SteppedProgram();
    Q_DISABLE_COPY_MOVE(SteppedProgram)

    /// Lets it get as far as its next so many writes, but not make the last. Returns false if it ends first.
    bool runToWrite(int count);
    /// Until it sleeps, as it does for a lock, or ends.
    void runUntilItWaits();

    struct Ending {
        int status = 0;
        /// Both streams.
        std::string output;
    };
    Ending finish();

private:
    /// Gives the number of the next system call; none if it has ended.
    std::optional<long> runToCall();

    int m_process = 0;
    int m_output = 0;
    std::optional<int> m_status;
};

} // namespace gridfire::test
