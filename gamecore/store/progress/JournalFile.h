#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/progress/JournalRecord.h"
#include "gamecore/store/progress/Profiles.h"
#include "gamecore/store/progress/SparedFile.h"

namespace gridfire {

/// Errors give the place and the cause; the caller adds the file.
Result<JournalRecord> readJournalJson(const QByteArray& bytes);
QByteArray writeJournalJson(const JournalRecord& record);

/// The file of one profile's journal of one game. It holds nothing itself, so every call sees what other programs have
/// written, and any thread may use it.
class JournalFile {
public:
    JournalFile(ProfileId profile, const GameInfo& game);

    const QString& path() const { return m_file.path; }

    /// A file that is damaged is replaced by its spare copy. This fails only if that cannot be read either.
    Result<JournalRecord> load() const { return m_file.read(readJournalJson); }
    /// Goes on from nothing where load() fails.
    JournalRecord loadWhatThereIs() const { return load().value_or(JournalRecord()); }
    /// Returns the record as it is afterwards. A file that cannot be read is left alone.
    Result<JournalRecord> change(const std::function<void(JournalRecord&)>& change) const;
    /// Empties it, even if it cannot be read. A copy goes to the folder `replaced`.
    Result<> reset() const;

private:
    Result<> makeOwnFolder() const;

    SparedFile m_file;
};

} // namespace gridfire
