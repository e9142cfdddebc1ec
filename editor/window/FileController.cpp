#include "editor/window/FileController.h"

#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/LooseLevel.h"
#include "ui/style/Widgets.h"

#include <QHBoxLayout>
#include <QStatusBar>

namespace gridfire {

FileController::FileController(QMainWindow& window, LevelDocument& document, DocumentFile& file)
    : m_window(window), m_document(document), m_file(file), m_noticeText(makeWrappedLabel()),
      m_notice(makePanel("notice")) {
    m_noticeText->setObjectName("notice");
    (new QHBoxLayout(m_notice))->addWidget(m_noticeText, 1);
    m_notice->hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileController::checkFileSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileController::checkFileSoon);
    connect(&m_pause, &QTimer::timeout, this, &FileController::checkFile);
    watchFile();
}

void FileController::watchFile() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    // The folder is watched too, because a program that saves by replacing the file ends the file's own watch.
    for (const QString& path : {m_file.path(), QFileInfo(m_file.path()).path()}) {
        if (!m_file.path().isEmpty() && QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void FileController::checkFile() {
    if (m_file.path().isEmpty() || !m_window.window()->isVisible()) {
        return;
    }
    // A change to a pack replaces its whole folder, and the old watches stay with the old one.
    watchFile();
    const QByteArray digest = m_file.digestOnDisk();
    if (digest == m_file.knownDigest()) {
        // A file that was gone has been restored, so a level that nobody has edited meanwhile is saved again.
        if (std::exchange(m_reportedDigest, std::nullopt) && holdsTheLevel()) {
            m_document.markSaved();
        }
        m_notice->hide();
        return;
    }
    if (std::exchange(m_reportedDigest, digest) == digest) {
        return;
    }
    const Result<LoadedLevel> theirs = m_file.read(m_document.level().game);
    if (!theirs) {
        m_document.markUnsaved();
        showNotice(tr("This level's file is gone or cannot be read, so what you see is not saved. %1")
                       .arg(shortened(translate(theirs.error()), 200)),
                   {{"saveAgain", tr("Save"), [this] { save(); }}});
    } else if ((!m_document.isModified() || theirs->level == m_document.level()) && !m_document.hasStroke()) {
        reload();
    } else {
        // No step of the history is what the file holds any more.
        m_document.markUnsaved();
        showNotice(tr("Something else has changed this level's file, and you have unsaved changes."),
                   {{"reload", tr("Load theirs"), [this] { reload(); }}, {"keepMine", tr("Keep mine"), [] {}}});
    }
}

bool FileController::holdsTheLevel() const {
    const Result<LoadedLevel> stored = m_file.read(m_document.level().game);
    return stored && stored->level == m_document.level();
}

void FileController::showNotice(const QString& text, const std::vector<Answer>& answers) {
    for (QWidget* button : m_notice->findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    m_noticeText->setText(text);
    for (const Answer& answer : answers) {
        m_notice->layout()->addWidget(makeButton(answer.name, answer.label, [this, action = answer.action] {
            m_notice->hide();
            action();
        }));
    }
    m_notice->show();
}

void FileController::reload() {
    const QByteArray digest = m_file.digestOnDisk();
    const Result<LoadedLevel> theirs = m_file.read(m_document.level().game);
    if (!theirs) {
        showError(&m_window, tr("The level cannot be opened"), theirs.error());
        return;
    }
    m_file.setKnownDigest(digest);
    m_document.edit(tr("Reload"), [&](Level& level) { level = theirs->level; });
    m_document.markSaved();
    m_notice->hide();
    m_window.statusBar()->showMessage(tr("The file changed, and was loaded again. Undo brings back what was here."),
                                      2 * messageMilliseconds);
}

void FileController::save(const Continuation& then) {
    Q_EMIT aboutToSave();
    if (!m_file.wasChangedElsewhere()) {
        overwrite(then);
        return;
    }
    ask(&m_window, tr("The file has changed"),
        tr("Something else has changed the file of \"%1\" since you opened it.")
            .arg(shortened(toQString(m_document.level().name))),
        {{"keepBoth", tr("Keep both"), [this, then] { saveUnderNewName(tr("The name of your version:"), true, then); }},
         {"overwrite", tr("Overwrite it"), [this, then] { overwrite(then); }}});
}

Result<QString> FileController::rename(const QString& name) {
    Q_EMIT aboutToSave();
    const bool wasInStep = !m_file.wasChangedElsewhere();
    const bool wasSaved = wasInStep && !m_document.isModified();
    Result<QString> renamed = renameLevel(m_file.library(), m_file.path(), name);
    if (renamed) {
        m_document.edit(tr("Name"), [&](Level& level) { level.name = name.toStdString(); });
        if (wasInStep) {
            m_file.setKnownDigest(m_file.digestOnDisk());
        }
        wasSaved ? m_document.markSaved() : m_document.markUnsaved();
    }
    return renamed;
}

void FileController::overwrite(const Continuation& then) {
    if (const Result<> free = m_file.checkName(m_document.level()); !free) {
        saveUnderNewName(translateSentence(free.error()), false, then);
        return;
    }
    const Level level = levelToSave(false);
    if (const Result<> done = m_file.save(level); !done) {
        showError(&m_window, tr("The level was not saved"), done.error());
        return;
    }
    if (level.theme != m_document.level().theme) {
        m_document.edit(translate(phrase("Look", "Theme")), [&](Level& edited) { edited.theme = level.theme; });
    }
    finishSaving();
    then();
}

Level FileController::levelToSave(bool asNewLevel) const {
    const bool willBeLoose = m_file.packPath().isEmpty() && (asNewLevel || m_file.isInLibrary());
    return willBeLoose ? asLooseLevel(m_document.level(), m_file.library().catalog()) : m_document.level();
}

void FileController::saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then) {
    const QString suggestion = m_file.freeNameFor(m_document.level());
    const QString title = m_file.packPath().isEmpty() ? tr("Save to the library") : tr("Save to the pack");
    askName(&m_window, title, prompt, suggestion, [this, asNewLevel, then](const QString& name) {
        Level renamed = levelToSave(asNewLevel);
        renamed.name = name.toStdString();
        Result<> done = asNewLevel ? m_file.saveAsNew(renamed) : m_file.save(renamed);
        if (done) {
            m_document.edit(tr("Name"), [&](Level& level) { level = renamed; });
            finishSaving();
            QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
        }
        return done;
    });
}

void FileController::finishSaving() {
    m_document.markSaved();
    m_notice->hide();
    watchFile();
    const QString inLibrary = m_file.packPath().isEmpty() ? tr("Saved to your library.") : tr("Saved to the pack.");
    const QString message = m_file.isInLibrary() ? inLibrary : tr("Saved to %1").arg(m_file.path());
    m_window.statusBar()->showMessage(message, messageMilliseconds);
    Q_EMIT saved(m_file.path());
}

} // namespace gridfire
