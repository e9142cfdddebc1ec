#pragma once

#include "editor/document/DocumentFile.h"
#include "editor/document/LevelDocument.h"

#include <QLockFile>
#include <QTimer>

namespace gridfire {

/// Keeps a copy of a level's unsaved changes on disk, in case the program ends without asking about them. The copy is
/// locked while its editor lives, so a copy that is not locked has been left behind.
class Draft final : public QObject {
    Q_OBJECT

public:
    /// A draft that an editor left behind.
    struct Orphan {
        Level level;
        /// The level's own file and its known digest. Both are empty if the level was never saved.
        QString path;
        QByteArray digest;
        QString draftPath;
        /// The lock keeps other programs from offering the same draft.
        std::shared_ptr<QLockFile> lock;

        void discard() const;
    };

    static std::vector<Orphan> orphans(const Catalog& catalog);

    Draft(const LevelDocument& document, const DocumentFile& file);

    /// Brings the copy up to date now, as a timer does within a second of every change.
    Result<> write();
    /// The user has chosen not to keep the changes.
    void discard();

Q_SIGNALS:
    void failed(const gridfire::Phrase& cause);

private:
    Result<> store();

    const LevelDocument& m_document;
    const DocumentFile& m_file;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace gridfire
