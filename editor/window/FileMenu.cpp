#include "editor/window/FileMenu.h"

#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/menus/Commands.h"
#include "editor/panels/LevelDialogs.h"
#include "editor/share/Share.h"
#include "editor/window/EditorWindow.h"
#include "editor/window/RecentFiles.h"

#include <QStatusBar>

namespace gridfire {

FileMenu::FileMenu(QWidget& window, LevelTabs& tabs, Library& library, const PlayContext& context)
    : QMenu(tr("&File"), &window), m_window(window), m_tabs(tabs), m_library(library), m_context(context) {
    m_mostUsed += addCommand(this, "new", tr("&New…"), {QKeySequence::New}, [this] { askNew(); });
    m_mostUsed += addCommand(this, "open", tr("&Open a file…"), {QKeySequence::Open}, [this] {
        askFilesToOpen(&m_window, tr("Open a level"), readableFilesFilter(m_library.catalog()),
                       [this](const QStringList& paths) {
                           std::ranges::for_each(paths, [this](const QString& path) { openFile(path); });
                       });
    });
    addMenu(makeRecentMenu(&window, library, [this](const QString& path) { openFile(path); }));
    m_mostUsed += addLevelCommand("save", tr("&Save"), QKeySequence::Save,
                                  [](LevelEditor& editor) { editor.fileController().save(); });
    addLevelCommand("duplicate", tr("Save to the library &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                    [](LevelEditor& editor) { editor.fileController().saveAsNew(); });
    m_mostUsed +=
        addLevelCommand("export", tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this](LevelEditor& editor) {
            askExport(
                &editor, m_library.catalog(), {editor.document().level()}, std::nullopt,
                [&editor](const QString& path) { editor.statusBar()->showMessage(tr("Exported to %1").arg(path)); });
        });
    addLevelCommand("exportPicture", tr("Export as a &picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                    [](LevelEditor& editor) {
                        askExportPicture(editor.centralWidget(), editor.document().level(), editor.document().game());
                    });
    addLevelCommand("copyLine", tr("Copy as a &line of text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                    [this](LevelEditor& editor) {
                        copyAsLine(editor.centralWidget(), editor.document().level(), m_library.catalog());
                    })
        ->setWhatsThis(tr("For a chat. A friend pastes the line into the launcher."));
    addCommand(this, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.close(); });
}

void FileMenu::fill(QToolBar& bar) const {
    bar.addActions(m_mostUsed);
}

QAction* FileMenu::addLevelCommand(const QString& name, const QString& text, const QKeySequence& key,
                                   const std::function<void(LevelEditor&)>& onTrigger) {
    QAction* action = addCommand(this, name, text, {key}, [this, onTrigger] { onTrigger(*m_tabs.current()); });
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

void FileMenu::openFile(const QString& path) {
    openLevelFile(&m_window, path, m_library.catalog(), [this](NamedLevel level) {
        noteRecentFile(level.path);
        EditorWindow::open(std::move(level), m_library, m_context);
    });
}

} // namespace gridfire
