#include "editor/window/EditorWindow.h"

#include "editor/menus/Commands.h"
#include "editor/window/FileMenu.h"
#include "editor/window/RecentFiles.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Boxes.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QTabBar>

namespace gridfire {
namespace {

constexpr const char* sizeKey = "editor/size";
constexpr const char* maximisedKey = "editor/maximised";

void restoreSize(QWidget& window) {
    const UserSettings settings;
    const QSize size = settings.value(sizeKey).toSize();
    window.resize(size.isValid() ? size.boundedTo(roomOnScreen(window)) : usualWindowSize(window));
    window.setWindowState(settings.value(maximisedKey).toBool() ? Qt::WindowMaximized : Qt::WindowNoState);
}

void storeSize(const QWidget& window) {
    UserSettings settings;
    settings.setValue(maximisedKey, window.isMaximized());
    if (!window.isMaximized() && !window.isFullScreen()) {
        settings.setValue(sizeKey, window.size());
    }
}

} // namespace

EditorWindow* EditorWindow::open(NamedLevel level, const Library& library, const PlayContext& context) {
    Library own = library;
    EditorWindow* window = level.loaded.isForeign ? nullptr : editing(DocumentFile(own, level.path).path());
    if (window == nullptr) {
        window = new EditorWindow(std::move(own), context);
    }
    window->m_tabs.open(std::move(level));
    window->bringForward();
    return window;
}

EditorWindow* EditorWindow::openNew(const Level& level, const Library& library, const PlayContext& context) {
    EditorWindow* window = open({{level}}, library, context);
    Level blank = blankLevel(window->document().game(), level.name, level.terrain.size());
    blank.author = level.author;
    if (level != blank) {
        window->m_tabs.current()->markUnsaved();
    }
    return window;
}

EditorWindow* EditorWindow::editing(const QString& path) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<EditorWindow*>(widget);
            window != nullptr && window->isVisible() && window->m_tabs.find(path) != nullptr) {
            return window;
        }
    }
    return nullptr;
}

void EditorWindow::offerRecovery(QWidget* parent, const Library& library, const PlayContext& context) {
    // The answers share the drafts, which stay locked against other programs until the question is answered.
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
    const Result<LoadedLevel> saved = orphan.path.isEmpty() ? failure({}) : readLevel(orphan.path, library.catalog());
    const bool hasFile = saved && saved->level.game == orphan.level.game;
    EditorWindow* window =
        open(hasFile ? NamedLevel{*saved, orphan.path} : NamedLevel{{orphan.level}}, library, context);
    if (window->m_tabs.current()->recover(orphan)) {
        orphan.discard();
    }
}

EditorWindow::EditorWindow(Library library, const PlayContext& context)
    : m_context(context), m_library(std::move(library)), m_fileBar(makeToolBar("bar.file", tr("File"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* fileMenu = new FileMenu(*this, m_tabs, m_library, m_context);
    fileMenu->fill(*m_fileBar);
    addToolBar(m_fileBar);
    m_ownMenus += fileMenu;
    auto* centre = new QWidget;
    makeColumn({&m_tabs.bar(), {&m_tabs.pages(), 1}}, {centre, QMargins(), 0});
    setCentralWidget(centre);
    m_tabs.bar().hide();

    connect(&m_tabs, &LevelTabs::opened, this, &EditorWindow::follow);
    connect(&m_tabs, &LevelTabs::currentChanged, this, &EditorWindow::showCommands);
    connect(&m_tabs, &LevelTabs::changed, this, &EditorWindow::showTitle);
    restoreSize(*this);
}

// The editors refer to the library and the context, and Qt would delete them only after those members are gone.
EditorWindow::~EditorWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<LevelEditor*>());
}

void EditorWindow::bringForward() {
    show();
    if (LevelEditor* editor = m_tabs.current()) {
        editor->raiseFloatingDocks();
    }
    raise();
    activateWindow();
}

void EditorWindow::follow(LevelEditor* editor) {
    noteRecentFile(editor->path());
    connect(editor, &LevelEditor::saved, this, noteRecentFile);
    connect(editor, &LevelEditor::saved, this, &EditorWindow::saved);
    connect(editor, &LevelEditor::trialToggled, this, &EditorWindow::showBars);
    connect(editor, &LevelEditor::levelWanted, this,
            [this](const Level& level) { openNew(level, m_library, m_context); });
}

void EditorWindow::showCommands(LevelEditor* previous) {
    if (previous != nullptr) {
        removeToolBar(&previous->commandBar());
    }
    menuBar()->clear();
    const LevelEditor* editor = m_tabs.current();
    for (QMenu* menu : editor != nullptr ? m_ownMenus + editor->menus() : m_ownMenus) {
        menuBar()->addMenu(menu);
    }
    if (editor != nullptr) {
        addToolBar(&editor->commandBar());
    }
    showBars();
    showTitle();
}

void EditorWindow::showBars() {
    const LevelEditor* editor = m_tabs.current();
    const bool isEditing = editor == nullptr || !editor->hasTrial();
    menuBar()->setVisible(isEditing);
    m_fileBar->setVisible(isEditing);
    if (editor != nullptr) {
        editor->commandBar().setVisible(isEditing);
    }
}

void EditorWindow::showTitle() {
    if (const LevelEditor* editor = m_tabs.current()) {
        setWindowTitle(tr("%1[*] – Gridfire editor").arg(plainTitle(editor->name())));
    }
    setWindowModified(!m_tabs.unsaved().empty());
}

Result<> EditorWindow::keepWork() {
    Result<> all;
    for (LevelEditor* editor : m_tabs.editors()) {
        if (const Result<> kept = editor->keepWork(); !kept) {
            all = kept;
        }
    }
    return all;
}

void EditorWindow::changeEvent(QEvent* event) {
    // Some file systems report no changes, so the files are also checked when the user comes back to the window.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        for (LevelEditor* editor : m_tabs.editors()) {
            editor->fileController().checkFileSoon();
        }
    }
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    if (LevelEditor* editor = m_tabs.current()) {
        editor->endTrial();
    }
    if (const std::vector<LevelEditor*> unsaved = m_tabs.unsaved(); !unsaved.empty()) {
        event->ignore();
        m_tabs.close(unsaved, [this] { close(); });
        return;
    }
    // With nothing unsaved, this only removes the drafts.
    std::ignore = keepWork();
    m_tabs.storeLayout();
    storeSize(*this);
}

} // namespace gridfire
