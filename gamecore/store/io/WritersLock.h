#pragma once

#include <QLockFile>

namespace gridfire {

/// While it lives, other programs and threads that ask for the same file or folder wait. Readers need none, since every
/// write is atomic.
class WritersLock {
public:
    /// The folder that `guarded` lies in must exist.
    explicit WritersLock(const QString& guarded, int maxWaitMilliseconds = 30'000) : m_file(guarded + ".lock") {
        // Age frees only a lock whose holder died before it could write its name: the system guards a living one's.
        constexpr int namelessMilliseconds = 1000;
        m_file.setStaleLockTime(namelessMilliseconds);
        m_file.tryLock(maxWaitMilliseconds);
    }

    /// The wait was in vain. A lock that cannot even be written does not count: neither can what it guards, and that
    /// failure will name the cause.
    bool isAnothers() const { return m_file.error() == QLockFile::LockFailedError; }

    QString fileName() const { return m_file.fileName(); }

private:
    QLockFile m_file;
};

} // namespace gridfire
