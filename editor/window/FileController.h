#pragma once

#include "editor/document/DocumentFile.h"
#include "editor/document/LevelDocument.h"
#include "ui/style/Dialogs.h"

#include <QFileSystemWatcher>
#include <QLabel>
#include <QMainWindow>
#include <QTimer>

namespace gridfire {

/// Keeps a document and its file in step: it saves the one, watches the other, and asks the user when they conflict.
class FileController final : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    /// The window is the parent of the questions, and shows messages in its status bar.
    FileController(QMainWindow& window, LevelDocument& document, DocumentFile& file);

    /// The bar that reports other programs' changes. The window must put it in a layout, which then owns it.
    QWidget* noticeBar() const { return m_notice; }

    /// `then` runs only if the level is saved, which may be after a question.
    void save(const Continuation& then = [] {});
    void saveAsNew() {
        saveUnderNewName(tr("The name of the new level:"), true, [] {});
    }

    /// Gives a level of the library this name in its file too. Its other changes stay unsaved. Returns its path.
    Result<QString> rename(const QString& name);

    /// If something else has changed the file, this reloads it, or says why it does not.
    void checkFile();
    /// Checks after a pause, which lets the other program finish writing.
    void checkFileSoon() { m_pause.start(); }

Q_SIGNALS:
    void aboutToSave();
    void saved(const QString& path);

private:
    static constexpr int messageMilliseconds = 5000;

    void overwrite(const Continuation& then);
    void saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then);
    /// A level that is saved as a loose one cannot keep its pack's theme.
    Level levelToSave(bool asNewLevel) const;
    void finishSaving();
    void watchFile();
    bool holdsTheLevel() const;
    void reload();
    /// A notice stays until it is answered, but does not block the editing.
    void showNotice(const QString& text, const std::vector<Answer>& answers);

    QMainWindow& m_window;
    LevelDocument& m_document;
    DocumentFile& m_file;
    QLabel* m_noticeText;
    QFrame* m_notice;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    /// The digest of the file when the user was last told that it had changed.
    std::optional<QByteArray> m_reportedDigest;
};

} // namespace gridfire
