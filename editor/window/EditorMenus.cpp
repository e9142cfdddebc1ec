#include "editor/window/EditorMenus.h"

#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/menus/Commands.h"
#include "editor/menus/EditMenu.h"
#include "editor/menus/ToolsMenu.h"
#include "editor/panels/LevelDialogs.h"
#include "editor/panels/PropertyForm.h"
#include "editor/share/Share.h"
#include "editor/window/EditorWindow.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QActionGroup>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gridfire {
namespace {

constexpr const char* recentFilesKey = "editor/recent";
constexpr int maxRecentFiles = 9;

/// The files that were last opened or saved in the editor and still exist, the latest first.
QStringList recentFiles() {
    QStringList paths = UserSettings().value(recentFilesKey).toStringList().mid(0, maxRecentFiles);
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void noteRecentFile(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    UserSettings().setValue(recentFilesKey, paths.mid(0, maxRecentFiles));
}

void focusPanel(QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
    panel.activateWindow();
    panel.setFocus(Qt::ShortcutFocusReason);
}

} // namespace

EditorMenus::EditorMenus(QMainWindow& window, LevelDocument& document, Toolbox& toolbox, Canvas& canvas)
    : QObject(&window), m_window(window), m_document(document), m_toolbox(toolbox), m_canvas(canvas),
      m_bar(addToolBar("bar.commands", tr("Commands"), Qt::TopToolBarArea)) {}

QToolBar* EditorMenus::addToolBar(const QString& name, const QString& title, Qt::ToolBarArea area) {
    auto* bar = new QToolBar(title, &m_window);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    m_window.addToolBar(area, bar);
    return bar;
}

void EditorMenus::addFileMenu(FileController& files, DocumentFile& file, const PlayContext& context) {
    if (!file.path().isEmpty()) {
        noteRecentFile(file.path());
    }
    connect(&files, &FileController::saved, this, noteRecentFile);
    Library& library = file.library();
    const auto openFiles = [this, &library, &context](const QStringList& paths) {
        for (const QString& path : paths) {
            openLevelFile(&m_window, path, library.catalog(), [&](NamedLevel level) {
                noteRecentFile(level.path);
                EditorWindow::open(std::move(level), library, context);
            });
        }
    };
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    m_bar->addAction(addCommand(menu, "new", tr("&New…"), {QKeySequence::New}, [this, &library, &context] {
        library.refresh();
        askNewLevel(&m_window, m_document.game(), library, [&](const Level& level) {
            // The new window opens after the dialog has closed, or this window would take the focus back.
            QMetaObject::invokeMethod(
                this, [&, level] { EditorWindow::openNew(level, library, context); }, Qt::QueuedConnection);
        });
    }));
    m_bar->addAction(addCommand(menu, "open", tr("&Open a file…"), {QKeySequence::Open}, [this, &library, openFiles] {
        askFilesToOpen(&m_window, tr("Open a level"), readableFilesFilter(library.catalog()), openFiles);
    }));
    menu->addMenu(makeRecentMenu(library, openFiles));
    m_bar->addAction(addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, [&files] { files.save(); }));
    addCommand(menu, "duplicate", tr("Save to the library &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [&files] { files.saveAsNew(); });
    m_bar->addAction(addCommand(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this, &library] {
        askExport(&m_window, library.catalog(), {m_document.level()}, std::nullopt,
                  [this](const QString& path) { m_window.statusBar()->showMessage(tr("Exported to %1").arg(path)); });
    }));
    addCommand(menu, "exportPicture", tr("Export as a &picture…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
               [this] { askExportPicture(&m_canvas, m_document.level(), m_document.game()); });
    addCommand(menu, "copyLine", tr("Copy as a &line of text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this, &library] {
        copyAsLine(&m_canvas, m_document.level(), library.catalog());
    })->setWhatsThis(tr("For a chat. A friend pastes the line into the launcher."));
    addCommand(menu, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.close(); });
    m_bar->addSeparator();
}

QMenu* EditorMenus::makeRecentMenu(Library& library, const std::function<void(const QStringList&)>& openFiles) {
    auto* menu = new QMenu(tr("Open &recent"), &m_window);
    menu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &library, openFiles] {
        menu->clear();
        library.refresh();
        for (const QString& path : recentFiles()) {
            const LibraryEntry* entry = library.findByPath(path);
            QString label = entry != nullptr
                                ? shortened(entry->name)
                                : menu->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
            label.replace('&', "&&").replace('\t', ' ');
            menu->addAction(tr("&%1 %2").arg(menu->actions().size() + 1).arg(label), this, [=] { openFiles({path}); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    return menu;
}

void EditorMenus::addEditMenu(InspectorPanel& inspector, StampsPanel& stamps, const Catalog& catalog) {
    auto* menu = new EditMenu(m_document, m_toolbox, m_canvas, inspector, stamps, catalog, &m_window);
    m_window.menuBar()->addMenu(menu);
    menu->fill(*m_bar);
}

void EditorMenus::addToolsMenu(PalettePanel& palette) {
    auto* menu = new ToolsMenu(m_document, m_toolbox, m_canvas, palette, &m_window);
    m_window.menuBar()->addMenu(menu);
    menu->fill(*addToolBar("bar.tools", tr("Tools"), Qt::LeftToolBarArea));
}

void EditorMenus::addViewMenu(PreviewPanel& preview) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    addCommand(menu, "zoom-in", tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [this] { m_canvas.zoomBy(1); });
    addCommand(menu, "zoom-out", tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, [this] { m_canvas.zoomBy(-1); });
    QAction* fit =
        addCommand(menu, "zoom-fit", tr("&Fit the window"), {Qt::CTRL | Qt::Key_0}, [this] { m_canvas.zoomToFit(); });
    QAction* grid = addCommand(menu, "grid", tr("&Grid"), {Qt::CTRL | Qt::Key_G}, [] {});
    grid->setCheckable(true);
    grid->setChecked(true);
    connect(grid, &QAction::toggled, &m_canvas.overlay(), &CanvasOverlay::setGridShown);

    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addPreview = [&](ViewKind kind, const QString& text, Qt::Key key) {
        QAction* action = addCommand(menu, QString("view-") + nameOf(kind), text, {key}, [&preview, group, kind] {
            preview.setVisible(group->checkedAction() != nullptr);
            if (preview.isVisible()) {
                group->actions()[preview.setKind(kind) == ViewKind::View3D ? 1 : 0]->setChecked(true);
            }
        });
        group->addAction(action)->setCheckable(true);
    };
    addPreview(ViewKind::Tilted, tr("&Tilted preview"), Qt::Key_F6);
    addPreview(ViewKind::View3D, tr("&3D preview"), Qt::Key_F7);
    m_bar->addActions(QList{fit, grid} + group->actions());
}

void EditorMenus::addPanelsMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Panels"));
    addCommand(menu, "toCanvas", tr("Go to the &level"), {Qt::CTRL | Qt::Key_1}, [this] {
        m_window.activateWindow();
        m_canvas.setFocus();
    });
    QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>();
    // Raising a dock reorders the children, so only sorting gives each dock the same key every time.
    std::ranges::sort(docks, {}, &QObject::objectName);
    for (int key = Qt::Key_2; const QDockWidget* dock : docks) {
        addCommand(menu, "to." + dock->objectName(), tr("Go to %1").arg(dock->windowTitle()),
                   {Qt::CTRL | static_cast<Qt::Key>(key++)}, [dock] { focusPanel(*dock->widget()); });
    }
    menu->addSeparator();
    for (const QDockWidget* dock : docks) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    addCommand(menu, "resetLayout", tr("&Put them all back"), {},
               [this, layout = m_window.saveState()] { m_window.restoreState(layout); });
}

QSpinBox* EditorMenus::addCountBox(const QString& name, const QString& text, int max) {
    QLabel* label = makeLabel(text, "dim");
    label->setContentsMargins(8, 0, 4, 0);
    m_bar->addWidget(label);
    QSpinBox* box = makeSpinBox(name, 0, max);
    box->setFixedWidth(52);
    box->setAccessibleName(text);
    m_bar->addWidget(box);
    return box;
}

void EditorMenus::addPlayMenu(TrialStack& trials, PlaytestPanel* playtest, const PlayContext& context) {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(spacer);
    const Game& game = m_document.game();
    QSpinBox* people = addCountBox("people", tr("People"), std::min(game.info().seats.max, localSeats));
    people->setValue(1);
    QSpinBox* bots = addCountBox("bots", tr("Bots up to"), game.bots() != nullptr ? game.info().seats.max : 0);
    bots->setValue(termsOf(m_document.game().info()).hasRivals ? bots->maximum() : 0);
    bots->setToolTip(tr("As many of these as there are starts left for"));

    QMenu* menu = m_window.menuBar()->addMenu(tr("P&lay"));
    QAction* play = addCommand(menu, "play", tr("&Play"), {Qt::Key_F5}, [&, people, bots] {
        m_toolbox.release();
        if (trials.hasTrial()) {
            trials.endTrial();
        } else if (const auto trial = Trial::start(game, m_document.level(), people->value(), bots->value(), context)) {
            trials.beginTrial(*trial, context.preferences);
        } else {
            const Problems problems = game.validate(m_document.level());
            m_canvas.pointOut(problems.empty() ? std::vector<Cell>() : problems.front().cells);
            showError(&m_window, tr("The level cannot be played yet"), trial.error());
        }
    });
    play->setAutoRepeat(false);
    play->setWhatsThis(tr("Plays the level as it is, saved or not. The same key comes back."));
    // The window has the action too, so that F5 still works while a trial hides the menus and the tool bar.
    m_window.addAction(play);
    if (playtest != nullptr) {
        addCommand(menu, "playtest", tr("Play&test"), {Qt::SHIFT | Qt::Key_F5}, [playtest] {
            focusPanel(*playtest);
            playtest->start();
        })->setWhatsThis(tr("Has bots play many rounds, to show whether the level is fair and where players die."));
    }
    for (QAction* action : menu->actions()) {
        m_bar->addAction(action);
        qobject_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    if (playtest != nullptr) {
        addCommand(menu, "watchDeath", tr("&Watch a death"), {Qt::Key_F4}, [playtest] {
            playtest->watchDeath();
        })->setWhatsThis(tr("After a playtest, shows a round in which somebody died on the current cell."));
        connect(playtest, &PlaytestPanel::watchReady, &trials, [&](Trial* trial) {
            trials.endTrial();
            trials.beginTrial(trial, context.preferences);
        });
    }
}

} // namespace gridfire
