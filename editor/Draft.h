#pragma once

#include "editor/LevelHome.h"
#include "editor/document/LevelDocument.h"

#include <QLockFile>
#include <QTimer>

namespace gridfire {

/// Keeps a copy of a level's unsaved changes on disk, for the case that the program never gets to ask about them. It
/// is locked for as long as its editor lives, so one that is not locked has been left behind.
class Draft final : public QObject {
    Q_OBJECT

public:
    /// The file that the level is to be saved to, and what was in it; both are empty if there is none.
    struct Origin {
        QString path;
        QByteArray digest;
    };

    struct Orphan {
        Level level;
        Origin origin;
        QString file;
        /// Keeps other programs from offering it too.
        std::shared_ptr<QLockFile> lock;

        void discard() const;
    };

    static std::vector<Orphan> orphans(const Catalog& catalog);

    Draft(const LevelDocument& document, const LevelHome& home);

    /// Brings the copy up to date now, as a timer does within a second of every change.
    Result<> write();
    /// The user has chosen not to keep the changes.
    void discard();

Q_SIGNALS:
    void failed(const gridfire::Phrase& cause);

private:
    Result<> store();

    const LevelDocument& m_document;
    const LevelHome& m_home;
    QString m_file;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace gridfire
