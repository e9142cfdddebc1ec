#pragma once

#include "gamecore/store/io/Files.h"

#include <system_error>

namespace gridfire {

/// Writes many new files, none of which is in use yet. Waiting for the disk after each of thousands takes far longer
/// than writing them, so where the system allows it, this waits once for all. A failure throws a FormatError.
class BulkWriter {
public:
    /// Makes the file's folder if that is missing. Errors name `shownAs`.
    void write(const QString& path, const QByteArray& bytes, const QString& shownAs);
    /// Returns when all that was written is on the disk.
    void finish();

private:
    int m_count = 0;
    /// One of the files that may not have reached the disk, and its name for errors.
    QString m_unsyncedPath;
    QString m_unsyncedShownAs;
};

/// Replaces a file that is there, which QFile::rename cannot. A failure throws a FormatError that names `shownAs`.
void renameOver(const QString& from, const QString& to, const QString& shownAs);

/// Throws a FormatError that names the file, if there was an error.
void requireSaved(const QString& shownAs, std::error_code error);

} // namespace gridfire
