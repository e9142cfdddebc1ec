#include "editor/window/EditorWindow.h"

#include "editor/menus/Commands.h"
#include "editor/window/EditorRequests.h"
#include "editor/window/FileMenu.h"
#include "editor/window/RecentFiles.h"
#include "editor/workshop/Workshop.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/library/PackChanges.h"
#include "ui/style/Boxes.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Toast.h"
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

/// Returns the path of a folder that has the pack, or a copy of it if it is built in.
Result<QString> editablePack(Library& library, const QString& path) {
    library.refresh();
    const PackEntry* pack = library.findPack(path);
    if (pack == nullptr || pack->damage) {
        return failure(pack != nullptr ? *pack->damage
                                       : inFile(path, phrase("Workshop", "the library has no such pack any more")));
    }
    if (pack->isBuiltIn) {
        return duplicatePack(library, path, freePackName(pack->name(), library));
    }
    return pack->isZipped ? unzipPack(library, path) : path;
}

/// Returns the level to open before the draft's changes are put back, and the file that it is to have.
NamedLevel originOf(const Draft::Orphan& orphan, const Library& library) {
    const Result<LoadedLevel> saved = orphan.path.isEmpty() ? failure({}) : readLevel(orphan.path, library.catalog());
    if (saved && saved->level.game == orphan.level.game) {
        return {*saved, orphan.path};
    }
    // A level whose file is gone still belongs to its pack.
    const bool keepsPlace =
        !saved && library.packOf(orphan.path) != nullptr && EditorWindow::editing(orphan.path) == nullptr;
    return {{orphan.level}, keepsPlace ? orphan.path : QString()};
}

} // namespace

EditorWindow* EditorWindow::open(NamedLevel level, const Library& library, const PlayContext& context) {
    Library own = library;
    const QString path = level.loaded.isForeign ? QString() : libraryPathOf(level.path, own);
    const Result<QString> unzipped = path.startsWith(own.packsFolder() + '/') ? unzipPack(own, path) : path;
    level.path = unzipped.value_or(QString());
    const QString packPath = DocumentFile(own, level.path).packPath();
    EditorWindow* window = editing(packPath.isEmpty() ? level.path : packPath);
    if (window == nullptr) {
        window = new EditorWindow(std::move(own), packPath, context);
    }
    window->m_tabs.open(std::move(level));
    window->bringForward();
    if (!unzipped) {
        showError(window, tr("The pack cannot be unzipped, so this is a copy of its level"), unzipped.error());
    }
    return window;
}

EditorWindow* EditorWindow::openPack(const QString& packPath, const Library& library, const PlayContext& context) {
    Library own = library;
    const Result<QString> path = editablePack(own, QString(packPath));
    if (!path) {
        showError(QApplication::activeWindow(), tr("The pack cannot be opened"), path.error());
        return nullptr;
    }
    EditorWindow* window = editing(*path);
    if (window == nullptr) {
        window = new EditorWindow(std::move(own), *path, context);
    }
    window->bringForward();
    if (packPath.startsWith(":/")) {
        sayOver(*window, tr("A built-in pack cannot be changed, so this is a copy of your own."));
    }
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
        auto* window = qobject_cast<EditorWindow*>(widget);
        if (window == nullptr || !window->isVisible()) {
            continue;
        }
        if (window->m_tabs.find(path) != nullptr || (window->m_workshop && window->m_workshop->pack().path() == path)) {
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
        Library current = library;
        current.refresh();
        for (const Draft::Orphan& orphan : *orphans) {
            if (open(originOf(orphan, current), current, context)->m_tabs.current()->recover(orphan)) {
                orphan.discard();
            }
        }
    };
    ask(parent, tr("Unsaved work"),
        tr("Gridfire ended while %n level(s) had unsaved changes:\n\n%1\n\nCancel keeps them for next time.", nullptr,
           static_cast<int>(names.size()))
            .arg(names.join('\n')),
        {{"recover", tr("Recover"), recoverAll},
         {"discard", tr("Discard"), [orphans] { std::ranges::for_each(*orphans, &Draft::Orphan::discard); }}});
}

EditorWindow::EditorWindow(Library library, const QString& packPath, const PlayContext& context)
    : m_context(context), m_library(std::move(library)), m_fileBar(makeToolBar("bar.file", tr("File"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    if (packPath.isEmpty()) {
        auto* centre = new QWidget;
        makeColumn({&m_tabs.bar(), &m_tabs.pages()}, {centre, QMargins(), 0});
        m_tabs.bar().hide();
        setCentralWidget(centre);
    } else {
        m_workshop = std::make_unique<Workshop>(*this, m_tabs, m_library, packPath);
        setCentralWidget(&m_workshop->area());
        m_workshop->area().setFocus();
        m_ownMenus += &m_workshop->menu();
        connect(m_workshop.get(), &Workshop::playRequested, this, &EditorWindow::playRequested);
        connect(this, &EditorWindow::playRequested, &EditorRequests::instance(), &EditorRequests::playRequested);
        connect(&m_workshop->pack(), &WatchedPack::changed, this, &EditorWindow::showTitle);
        noteRecentFile(packPath);
    }
    auto* fileMenu = new FileMenu(*this, m_tabs, m_workshop ? &m_workshop->menu() : nullptr, m_library, m_context);
    fileMenu->fill(*m_fileBar);
    addToolBar(m_fileBar);
    m_ownMenus.push_front(fileMenu);

    connect(&m_tabs, &LevelTabs::opened, this, &EditorWindow::follow);
    connect(&m_tabs, &LevelTabs::currentChanged, this, &EditorWindow::showCommands);
    connect(&m_tabs, &LevelTabs::changed, this, &EditorWindow::showTitle);
    connect(&m_tabs, &LevelTabs::closed, this, &EditorWindow::showTitle);
    showCommands(nullptr);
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
    QList<QMenu*> menus = m_ownMenus;
    if (const LevelEditor* editor = m_tabs.current()) {
        menus += editor->menus();
        addToolBar(&editor->commandBar());
    } else if (m_workshop) {
        menus += &m_workshop->helpMenu();
    }
    for (QMenu* menu : std::as_const(menus)) {
        menuBar()->addMenu(menu);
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
    if (m_workshop) {
        m_workshop->showWidgets(isEditing);
    }
}

void EditorWindow::showTitle() {
    QStringList names;
    if (const LevelEditor* editor = m_tabs.current()) {
        names += editor->name();
    }
    if (m_workshop) {
        names += m_workshop->pack().entry().name();
    }
    setWindowTitle(tr("%1[*] – Gridfire editor").arg(plainTitle(names.join(" – "))));
    setWindowModified(!m_tabs.unsaved().empty());
}

Result<> EditorWindow::keepWork() {
    Result<> all = m_workshop ? m_workshop->storeDescription() : Result<>();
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
        if (m_workshop) {
            m_workshop->pack().reloadSoon();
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
    // With no level unsaved, this removes the drafts, and can fail only to store a pack's description.
    if (const Result<> kept = keepWork(); !kept) {
        event->ignore();
        const auto discard = [this] {
            m_workshop->revertDescription();
            close();
        };
        confirmLoss(this, tr("Unsaved changes"),
                    tr("The pack's description cannot be saved: %1").arg(translate(kept.error())),
                    {"discard", tr("Close without it"), discard});
        return;
    }
    m_tabs.storeLayout();
    storeSize(*this);
}

} // namespace gridfire
