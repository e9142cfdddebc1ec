// The part of EditorWindow that saves, opens, recovers and closes.
#include "editor/EditorWindow.h"
#include "editor/RecentFiles.h"
#include "editor/foreign/OpenFile.h"
#include "editor/panels/NoticeBar.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QStatusBar>

namespace gridfire {
namespace {

constexpr int messageMilliseconds = 5000;

} // namespace

void EditorWindow::offerRecovery(QWidget* parent, const Library& library, const PlayContext& context) {
    // Shared, since they stay locked against other programs until the question is answered.
    const auto orphans = std::make_shared<std::vector<Draft::Orphan>>(Draft::orphans(library.catalog()));
    if (orphans->empty()) {
        return;
    }
    QStringList names;
    for (const Draft::Orphan& orphan : *orphans) {
        names.push_back(shortened(toQString(orphan.level.name)));
    }
    const auto recoverAll = [orphans, library, context] {
        for (const Draft::Orphan& orphan : *orphans) {
            recover(orphan, library, context);
        }
    };
    ask(parent, tr("Unsaved work"),
        tr("Gridfire ended while %n level(s) had unsaved changes:\n\n%1\n\nCancel keeps them for next time.", nullptr,
           static_cast<int>(names.size()))
            .arg(names.join('\n')),
        {{"recover", tr("Recover"), recoverAll},
         {"discard", tr("Discard"), [orphans] { std::ranges::for_each(*orphans, &Draft::Orphan::discard); }}});
}

void EditorWindow::recover(const Draft::Orphan& orphan, const Library& library, const PlayContext& context) {
    const Result<LoadedLevel> saved =
        orphan.origin.path.isEmpty() ? failure({}) : readLevel(orphan.origin.path, library.catalog());
    const bool hasFile = saved && saved->level.game == orphan.level.game;
    EditorWindow* window =
        open(hasFile ? NamedLevel{*saved, orphan.origin.path} : NamedLevel{{orphan.level}}, library, context);
    if (hasFile) {
        // As a step of the history, so that undo leads to what is saved.
        window->m_document.edit(tr("Recovery"), [&](Level& level) { level = orphan.level; });
        window->m_home.assumeDigest(orphan.origin.digest);
        window->noticeFile();
    } else {
        window->m_document.markUnsaved();
    }
    if (window->m_draft.write()) {
        orphan.discard();
    }
}

void EditorWindow::watchFile() {
    if (!m_home.path().isEmpty()) {
        if (!m_watcher.files().isEmpty()) {
            m_watcher.removePaths(m_watcher.files());
        }
        // The folder too: a file that is replaced, as careful programs save, drops out of the watch.
        m_watcher.addPaths({m_home.path(), QFileInfo(m_home.path()).path()});
        noteRecentFile(m_home.path());
    }
}

void EditorWindow::noticeFile() {
    if (m_home.path().isEmpty() || !isVisible()) {
        return;
    }
    const QByteArray digest = m_home.digestOnDisk();
    if (!digest.isEmpty()) {
        m_watcher.addPath(m_home.path());
    }
    if (digest == m_home.knownDigest()) {
        m_noticedDigest.reset();
        m_notice->hide();
        return;
    }
    if (std::exchange(m_noticedDigest, digest) == digest) {
        return;
    }
    const Result<LoadedLevel> theirs = m_home.read(m_document.level().game);
    if (!theirs) {
        m_document.markUnsaved();
        m_notice->say(tr("This level's file is gone or cannot be read, so what you see is not saved. %1")
                          .arg(shortened(translate(theirs.error()), 200)),
                      {{"saveAgain", tr("Save"), [this] { save(); }}});
    } else if (!m_document.isModified() && !m_document.hasStroke()) {
        reload();
    } else {
        // No step of the history is what the file holds any more.
        m_document.markUnsaved();
        m_notice->say(tr("Something else has changed this level's file, and you have unsaved changes."),
                      {{"reload", tr("Load theirs"), [this] { reload(); }}, {"keepMine", tr("Keep mine"), [] {}}});
    }
}

void EditorWindow::reload() {
    const QByteArray digest = m_home.digestOnDisk();
    const Result<LoadedLevel> theirs = m_home.read(m_document.level().game);
    if (!theirs) {
        showError(this, tr("The level cannot be opened"), theirs.error());
        return;
    }
    m_home.assumeDigest(digest);
    m_document.edit(tr("Reload"), [&](Level& level) { level = theirs->level; });
    m_document.markSaved();
    m_notice->hide();
    statusBar()->showMessage(tr("The file changed, and was loaded again. Undo brings back what was here."),
                             2 * messageMilliseconds);
}

void EditorWindow::save(const Continuation& then) {
    m_painter.release();
    if (!m_home.wasChangedElsewhere()) {
        overwrite(then);
        return;
    }
    ask(this, tr("The file has changed"), tr("Something else has changed this level's file since you opened it."),
        {{"keepBoth", tr("Keep both"), [this, then] { saveUnderNewName(tr("The name of your version:"), true, then); }},
         {"overwrite", tr("Overwrite it"), [this, then] { overwrite(then); }}});
}

void EditorWindow::overwrite(const Continuation& then) {
    if (const Result<> free = m_home.checkName(m_document.level(), false); !free) {
        saveUnderNewName(translateSentence(free.error()), false, then);
    } else if (const Result<> done = m_home.save(m_document.level()); !done) {
        showError(this, tr("The level was not saved"), done.error());
    } else {
        noteSaved();
        if (then) {
            then();
        }
    }
}

void EditorWindow::saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then) {
    m_home.library().refresh();
    const QString suggestion = m_home.library().freeName(toQString(m_document.level().name));
    askName(this, tr("Save to the library"), prompt, suggestion, [this, asNewLevel, then](const QString& name) {
        Level renamed = m_document.level();
        renamed.name = name.toStdString();
        Result<> done = asNewLevel ? m_home.saveAsNew(renamed) : m_home.save(renamed);
        if (done) {
            m_document.edit(tr("Name"), [&](Level& level) { level = renamed; });
            noteSaved();
            if (then) {
                QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
            }
        }
        return done;
    });
}

void EditorWindow::noteSaved() {
    m_document.markSaved();
    m_notice->hide();
    watchFile();
    statusBar()->showMessage(m_home.isInLibrary() ? tr("Saved to your library.") : tr("Saved to %1").arg(m_home.path()),
                             messageMilliseconds);
    Q_EMIT saved(m_home.path());
}

void EditorWindow::openFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        openLevelFile(this, path, m_home.library().catalog(), [this](NamedLevel level) {
            noteRecentFile(level.path);
            open(std::move(level), m_home.library(), m_context);
        });
    }
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    endTrial();
    if (m_mayDiscard || !m_document.isModified()) {
        m_draft.discard();
        rememberLayout();
        return;
    }
    event->ignore();
    ask(this, tr("Unsaved changes"),
        tr("Save the changes to \"%1\" before closing?").arg(shortened(toQString(m_document.level().name))),
        {{"save", tr("Save"), [this] { save([this] { close(); }); }}, {"discard", tr("Discard"), [this] {
                                                                           m_mayDiscard = true;
                                                                           close();
                                                                       }}});
}

} // namespace gridfire
