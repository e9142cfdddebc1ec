#pragma once

#include "gamecore/store/io/Files.h"

#include <QHash>
#include <QSet>

namespace gridfire {

/// Writes several files of one folder so that a full disk or a cancel changes none of them: all are written aside
/// first, and then renamed into place. The caller keeps other writers out of the folder meanwhile.
class FileBatch {
public:
    explicit FileBatch(QString folder);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    /// A path in the folder that neither exists nor was given out before.
    QString freePath(const QString& stem, const QString& ending);

    Result<> add(const QString& path, const QByteArray& bytes);
    Result<> commit();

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
    QHash<QString, int> m_lastNumbers;
    QSet<QString> m_givenOut;
    std::vector<Move> m_moves;
};

} // namespace gridfire
