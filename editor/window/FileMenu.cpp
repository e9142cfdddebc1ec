#include "editor/window/FileMenu.h"

#include "editor/dialogs/NewLevelDialog.h"
#include "editor/history/HistoryDialog.h"
#include "editor/menus/Commands.h"
#include "editor/share/Share.h"
#include "editor/window/EditorWindow.h"
#include "editor/window/RecentFiles.h"
#include "editor/workshop/Opening.h"
#include "editor/workshop/PackDialogs.h"
#include "editor/workshop/PackMenu.h"
#include "ui/style/Toast.h"

#include <QStatusBar>

namespace gridfire {

FileMenu::FileMenu(QWidget& window, LevelTabs& tabs, const PackMenu* pack, Library& library, const PlayContext& context)
    : QMenu(tr("&File"), &window), m_window(window), m_tabs(tabs), m_library(library), m_context(context) {
    addOpeningCommands(pack);
    addSeparator();
    addSavingCommands(pack);
    addSeparator();
    addSharingCommands(pack);
    addSeparator();
    addClosingCommands(pack);
}

void FileMenu::addOpeningCommands(const PackMenu* pack) {
    if (pack != nullptr) {
        addAction(pack->command("newLevel"));
    } else {
        addCommand(this, "new", tr("&New level…"), {QKeySequence::New}, [this] { askNew(); });
    }
    m_mostUsed += actions().back();
    addCommand(this, "newPack", tr("New pac&k…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [this] {
        askNewPack(&m_window, m_library, {},
                   [this](const QString& path) { EditorWindow::openPack(path, m_library, m_context); });
    });
    m_mostUsed += addCommand(this, "open", tr("&Open…"), {QKeySequence::Open},
                             [this] { askToOpen(&m_window, m_library, m_context); });
    addMenu(makeRecentMenu(&m_window, m_library,
                           [this](const QString& path) { openInEditor(&m_window, path, m_library, m_context); }));
}

void FileMenu::addSavingCommands(const PackMenu* pack) {
    m_mostUsed += addLevelCommand("save", tr("&Save"), QKeySequence::Save,
                                  [](LevelEditor& editor) { editor.fileController().save(); });
    addLevelCommand("duplicate", tr("Save &as a new level…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                    [](LevelEditor& editor) { editor.fileController().saveAsNew(); });
    if (pack != nullptr) {
        addCommand(this, "saveAll", tr("Sa&ve all"), {Qt::CTRL | Qt::ALT | Qt::Key_S}, [this] { m_tabs.saveAll(); });
        return;
    }
    addLevelCommand("putInPack", tr("P&ut in a pack…"), {}, [this](LevelEditor& editor) {
        putInPack(editor);
    })->setWhatsThis(tr("Adds a copy of the level to one of your packs, or to a new one."));
    addLevelCommand("levelHistory", tr("The level's &history…"), {}, [this](LevelEditor& editor) {
        showVersions(editor);
    })->setWhatsThis(tr("Shows the versions that saves and imports have replaced, and restores them."));
}

void FileMenu::addSharingCommands(const PackMenu* pack) {
    const auto exportLevel = [this](LevelEditor& editor) {
        askExport(&editor, m_library.catalog(), {editor.document().level()},
                  [&editor](const QString& path) { editor.statusBar()->showMessage(tr("Exported to %1").arg(path)); });
    };
    if (pack != nullptr) {
        m_mostUsed += pack->command("exportPack");
        addAction(m_mostUsed.back());
        addLevelCommand("exportLevel", tr("Expor&t this level alone…"), {}, exportLevel);
    } else {
        m_mostUsed += addLevelCommand("export", tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, exportLevel);
    }
    addLevelCommand("exportPicture", tr("Export as a &picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                    [](LevelEditor& editor) {
                        askExportPicture(editor.centralWidget(), editor.document().level(), editor.document().game());
                    });
    addLevelCommand("copyLine", tr("Copy as a &line of text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                    [this](LevelEditor& editor) {
                        copyAsLine(editor.centralWidget(), editor.document().level(), m_library.catalog());
                    })
        ->setWhatsThis(tr("For a chat. A friend pastes the line into the launcher."));
}

void FileMenu::addClosingCommands(const PackMenu* pack) {
    addCommand(this, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this, hasTabs = pack != nullptr] {
        if (hasTabs && m_tabs.current() != nullptr) {
            m_tabs.close({m_tabs.current()});
        } else {
            m_window.close();
        }
    });
    if (pack != nullptr) {
        addCommand(this, "closeWindow", tr("Close the &window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W},
                   [this] { m_window.close(); });
    }
}

void FileMenu::fill(QToolBar& bar) const {
    bar.addActions(m_mostUsed);
}

QAction* FileMenu::addLevelCommand(const QString& name, const QString& text, const QKeySequence& key,
                                   const std::function<void(LevelEditor&)>& onTrigger) {
    QAction* action = addCommand(this, name, text, key.isEmpty() ? QList<QKeySequence>() : QList{key},
                                 [this, onTrigger] { onTrigger(*m_tabs.current()); });
    const auto follow = [this, action] { action->setEnabled(m_tabs.current() != nullptr); };
    connect(&m_tabs, &LevelTabs::currentChanged, action, follow);
    follow();
    return action;
}

void FileMenu::askNew() {
    m_library.refresh();
    askNewLevel(&m_window, m_tabs.current()->document().game(), m_library, [this](const Level& level) {
        // The new window opens after the dialog has closed, or this window would take the focus back.
        QMetaObject::invokeMethod(
            this, [this, level] { EditorWindow::openNew(level, m_library, m_context); }, Qt::QueuedConnection);
    });
}

void FileMenu::putInPack(LevelEditor& editor) {
    askAddToPack(&editor, m_library, {editor.document().level()}, [this, &editor](const QString& packPath) {
        m_library.refresh();
        const PackEntry* pack = m_library.findPack(packPath);
        if (pack == nullptr || pack->levels.empty()) {
            return;
        }
        const QString copyPath = pack->levels.back().path;
        openInEditor(&m_window, copyPath, m_library, m_context);
        EditorWindow* window = EditorWindow::editing(copyPath);
        if (window != nullptr && !editor.path().isEmpty()) {
            sayOver(*window, tr("The pack has a copy of the level. The original stays where it was."));
        }
        // Unsaved changes to a level that has a file are still the user's to save or discard there.
        if (window != nullptr && (editor.path().isEmpty() || !editor.document().isModified())) {
            editor.markSaved();
            m_window.close();
        }
    });
}

void FileMenu::showVersions(LevelEditor& editor) {
    m_library.refresh();
    if (const LibraryEntry* entry = m_library.findByPath(editor.path())) {
        showHistory(&editor, m_library, subjectOf(*entry),
                    [&editor](const QString& /*path*/) { editor.fileController().checkFile(); });
    } else {
        sayOver(m_window, tr("Only a level that is saved in your library has a history."));
    }
}

} // namespace gridfire
