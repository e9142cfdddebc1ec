#pragma once

#include "gamecore/store/history/History.h"
#include "gamecore/store/library/Entries.h"

namespace gridfire {

/// Puts levels and packs into the history, as they are on the disk now. A failure throws a FormatError.
class Recorder {
public:
    Recorder(History& history, Version::Cause cause) : m_history(history), m_cause(cause) {}

    /// `pack` is null for a loose level.
    void keep(const LibraryEntry& level, const PackEntry* pack);
    /// The pack must be a folder.
    void keep(const PackEntry& pack);
    void commit() { m_history.commit(m_now); }

private:
    Version versionOf(Subject subject, const PackEntry* pack) const;

    History& m_history;
    Version::Cause m_cause;
    QDateTime m_now = QDateTime::currentDateTimeUtc();
};

} // namespace gridfire
