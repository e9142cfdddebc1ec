#pragma once

#include "gamecore/store/io/BulkWriter.h"

namespace gridfire {

/// Writes several files of one folder so that a full disk or a cancel changes none of them: all are written aside
/// first, and then renamed into place. The caller keeps other writers out meanwhile. A failure throws a FormatError.
class FileBatch {
public:
    explicit FileBatch(QString folder) : m_folder(std::move(folder)) {}
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    void add(const QString& path, const QByteArray& bytes);
    void commit();

private:
    struct Move {
        QString from;
        QString to;
        bool replaces = false;
        /// For a link, which a rename would replace and which may lead to another disk, the bytes to write through it.
        std::optional<QByteArray> throughLink;
    };

    QString stagingFolder() const { return m_folder + "/.incoming"; }

    QString m_folder;
    BulkWriter m_writer;
    std::vector<Move> m_moves;
};

} // namespace gridfire
