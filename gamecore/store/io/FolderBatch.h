#pragma once

#include "gamecore/store/io/BulkWriter.h"

namespace gridfire {

/// Replaces whole folders within one folder, so that each holds all of its old files or all of its new ones, even if
/// the program is killed. The caller keeps other writers out meanwhile. A failure throws a FormatError.
///
/// A new folder is built in ".incoming". The old one then steps aside to ".outgoing/NEW-NAME/OLD-NAME", and the new one
/// takes its place. If the program ends between those two renames, recover() brings the old one back.
class FolderBatch {
public:
    /// Begins with recover().
    explicit FolderBatch(QString parent);
    ~FolderBatch();
    Q_DISABLE_COPY_MOVE(FolderBatch)

    static bool needsRecovery(const QString& parent);
    static void recover(const QString& parent);

    /// Begins an empty folder that is to lie at `path`. It takes the place of `old`, a file or a folder, if one is
    /// given.
    void begin(const QString& path, const QString& old = {});
    /// Begins a folder that is to replace the one at `path`, with all that is in that.
    void beginCopy(const QString& path);
    /// These two change the folder that was begun last.
    void write(const QString& relativePath, const QByteArray& bytes);
    void remove(const QString& relativePath);
    void commit();

private:
    struct Swap {
        QString staged;
        QString path;
        QString old;
    };

    QString stagingFolder() const { return m_parent + "/.incoming"; }
    void swapIn(const Swap& swap);

    QString m_parent;
    BulkWriter m_writer;
    std::vector<Swap> m_swaps;
};

/// Removes a file, a link, or a folder with all that is in it. A folder vanishes at once, and not file by file.
void removeAtOnce(const QString& path);

} // namespace gridfire
