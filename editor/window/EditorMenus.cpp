#include "editor/window/EditorMenus.h"

#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/panels/LevelDialogs.h"
#include "editor/panels/PropertyForm.h"
#include "editor/tools/BrushTool.h"
#include "editor/tools/Clipboard.h"
#include "editor/tools/SelectTool.h"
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

QAction* EditorMenus::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& onTrigger) {
    QAction* action = menu->addAction(iconIfAny(name), text, this, onTrigger);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

void EditorMenus::follow(const std::function<void()>& update) {
    connect(&m_toolbox, &Toolbox::changed, this, update);
    update();
}

void EditorMenus::checkWhile(QAction* action, const std::function<bool()>& isOn) {
    action->setCheckable(true);
    follow([action, isOn] { action->setChecked(isOn()); });
}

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
    m_bar->addAction(add(menu, "new", tr("&New…"), {QKeySequence::New}, [this, &library, &context] {
        library.refresh();
        askNewLevel(&m_window, m_document.game(), library, [&](const Level& level) {
            // The new window opens after the dialog has closed, or this window would take the focus back.
            QMetaObject::invokeMethod(
                this, [&, level] { EditorWindow::openNew(level, library, context); }, Qt::QueuedConnection);
        });
    }));
    m_bar->addAction(add(menu, "open", tr("&Open a file…"), {QKeySequence::Open}, [this, &library, openFiles] {
        askFilesToOpen(&m_window, tr("Open a level"), readableFilesFilter(library.catalog()), openFiles);
    }));
    menu->addMenu(makeRecentMenu(library, openFiles));
    m_bar->addAction(add(menu, "save", tr("&Save"), {QKeySequence::Save}, [&files] { files.save(); }));
    add(menu, "duplicate", tr("Save to the library &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [&files] { files.saveAsNew(); });
    m_bar->addAction(add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this, &library] {
        askExport(&m_window, library.catalog(), {m_document.level()}, std::nullopt,
                  [this](const QString& path) { m_window.statusBar()->showMessage(tr("Exported to %1").arg(path)); });
    }));
    add(menu, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.close(); });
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

void EditorMenus::addEditMenu(const Catalog& catalog) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = add(menu, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); });
    QAction* redo = add(menu, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { m_document.redo(); });
    m_bar->addActions({undo, redo});
    menu->addSeparator();
    addClipboardActions(menu, catalog);
    menu->addSeparator();

    QAction* resize =
        add(menu, "resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_R}, [this] { askResize(&m_window, m_document); });
    // A fixed board can be resized only to mend a file that has its size wrong.
    resize->setVisible(m_document.level().terrain.size() != m_document.schema().board.size());
    m_bar->addAction(resize);
    const auto isStray = [this](const LevelObject& object) { return !m_document.level().terrain.contains(object.at); };
    QAction* removeStrays = add(menu, "removeStrays", tr("Remove the objects that are off the &grid"), {}, [=, this] {
        m_document.edit(tr("Remove objects"), [&](Level& level) { std::erase_if(level.objects, isStray); });
    });
    menu->addSeparator();
    m_bar->addSeparator();

    const auto showHistory = [=, this] {
        const QUndoStack& history = m_document.history();
        undo->setEnabled(history.canUndo());
        undo->setText(tr("&Undo %1").arg(history.undoText()));
        redo->setEnabled(history.canRedo());
        redo->setText(tr("&Redo %1").arg(history.redoText()));
        removeStrays->setEnabled(std::ranges::any_of(m_document.level().objects, isStray));
    };
    connect(&m_document.history(), &QUndoStack::indexChanged, this, showHistory);
    showHistory();
}

void EditorMenus::addClipboardActions(QMenu* menu, const Catalog& catalog) {
    auto& selection = m_toolbox.find<SelectTool>();
    const auto copySelection = [this, &catalog] {
        const Result<> copied =
            copyToClipboard(stampOf(m_document.level(), m_toolbox.selection()), m_document.game(), catalog);
        if (!copied) {
            showError(&m_window, tr("Nothing was copied"), copied.error());
        }
        return copied.has_value();
    };
    QAction* cut = add(menu, "cut", tr("Cu&t"), {QKeySequence::Cut}, [copySelection, &selection] {
        if (copySelection()) {
            selection.erase(tr("Cut"));
        }
    });
    QAction* copy = add(menu, "copy", tr("&Copy"), {QKeySequence::Copy}, copySelection);
    QAction* paste = add(menu, "paste", tr("&Paste"), {QKeySequence::Paste}, [this, &selection, &catalog] {
        Result<Stamp> stamp = stampOnClipboard(m_document.game(), catalog);
        if (!stamp) {
            showError(&m_window, tr("Nothing was pasted"), stamp.error());
            return;
        }
        selection.select({});
        m_toolbox.setScatter({});
        m_toolbox.setPaint(std::move(*stamp));
        m_toolbox.setTool(m_toolbox.find<BrushTool>());
        m_canvas.setFocus();
        m_window.statusBar()->showMessage(tr("Click, or press Enter, to put it down. X, Y and Z flip and turn it."));
    });
    m_bar->addActions({cut, copy, paste});
    QAction* erase = add(menu, "delete", tr("&Delete"), {QKeySequence::Delete}, [&] { selection.erase(tr("Delete")); });
    add(menu, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [this, &selection] {
        m_toolbox.setTool(selection);
        selection.select(rectOf(m_document.level().terrain.size()));
    });
    QAction* none = add(menu, "selectNone", tr("Select &none"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                        [&selection] { selection.select({}); });
    for (QAction* action : {cut, copy, erase, none}) {
        follow([this, action] { action->setEnabled(!m_toolbox.selection().isEmpty()); });
    }
}

void EditorMenus::addToolsMenu(PalettePanel& palette) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    for (Tool* tool : m_toolbox.tools()) {
        const auto [id, label, iconName, shortcut] = tool->info();
        QAction* action = add(menu, id, translate(label), {shortcut}, [this, tool] { m_toolbox.setTool(*tool); });
        action->setIcon(icon(iconName));
        action->setVisible(tool->isAvailable());
        checkWhile(action, [this, tool] { return &m_toolbox.tool() == tool; });
    }
    menu->addSeparator();
    QAction* symmetry = menu->addMenu(makeSymmetryMenu());
    QAction* scatter = add(menu, "scatter", tr("S&catter at random"), {Qt::Key_D}, [this, &palette] {
        m_toolbox.setScatter(m_toolbox.scatter() ? std::nullopt : std::optional(palette.scatterPercent()));
    });
    checkWhile(scatter, [this] { return m_toolbox.scatter().has_value(); });
    menu->addSeparator();
    add(menu, "flip-horizontal", tr("Flip &left to right"), {Qt::Key_X}, [this] { m_canvas.flip(flip::leftRight); });
    add(menu, "flip-vertical", tr("Flip &top to bottom"), {Qt::Key_Y}, [this] { m_canvas.flip(flip::topBottom); });
    add(menu, "rotate", tr("Turn clock&wise"), {Qt::Key_Z}, [this] { m_canvas.flip(flip::clockwise); });

    QToolBar* bar = addToolBar("bar.tools", tr("Tools"), Qt::LeftToolBarArea);
    bar->addActions(menu->actions());
    qobject_cast<QToolButton*>(bar->widgetForAction(symmetry))->setPopupMode(QToolButton::InstantPopup);

    add(menu, "rotateBack", tr("Turn &anticlockwise"), {Qt::SHIFT | Qt::Key_Z},
        [this] { m_canvas.flip(flip::anticlockwise); });
    menu->addSeparator();
    add(menu, "nextPaint", tr("&Next in the palette"), {Qt::Key_BracketRight, Qt::Key_Period},
        [&] { palette.step(1); });
    add(menu, "lastPaint", tr("&Previous in the palette"), {Qt::Key_BracketLeft, Qt::Key_Comma},
        [&] { palette.step(-1); });
}

QMenu* EditorMenus::makeSymmetryMenu() {
    auto* menu = new QMenu(tr("S&ymmetry"), &m_window);
    menu->menuAction()->setToolTip(tr("Symmetry (M)"));
    const QStringList icons{"none", "horizontal", "vertical", "both", "turn", "quarter"};
    for (const Symmetry symmetry : allSymmetries) {
        QAction* action = add(menu, "symmetry-" + icons[static_cast<int>(symmetry)], translate(labelOf(symmetry)), {},
                              [this, symmetry] { m_toolbox.setSymmetry(symmetry); });
        checkWhile(action, [this, symmetry] { return m_toolbox.symmetry() == symmetry; });
    }
    menu->addSeparator();
    add(menu, "nextSymmetry", tr("&Next"), {Qt::Key_M}, [this] {
        m_toolbox.setSymmetry(allSymmetries[(std::to_underlying(m_toolbox.symmetry()) + 1) % allSymmetries.size()]);
        m_window.statusBar()->showMessage(translate(labelOf(m_toolbox.symmetry())), 2000);
    });
    follow([this, menu] { menu->setIcon(menu->actions()[static_cast<int>(m_toolbox.symmetry())]->icon()); });
    return menu;
}

void EditorMenus::addViewMenu(PreviewPanel& preview) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    add(menu, "zoom-in", tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { m_canvas.zoomBy(1); });
    add(menu, "zoom-out", tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, [this] { m_canvas.zoomBy(-1); });
    QAction* fit =
        add(menu, "zoom-fit", tr("&Fit the window"), {Qt::CTRL | Qt::Key_0}, [this] { m_canvas.zoomToFit(); });
    QAction* grid = add(menu, "grid", tr("&Grid"), {Qt::CTRL | Qt::Key_G}, [] {});
    grid->setCheckable(true);
    grid->setChecked(true);
    connect(grid, &QAction::toggled, &m_canvas.overlay(), &CanvasOverlay::setGridShown);

    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addPreview = [&](ViewKind kind, const QString& text, Qt::Key key) {
        QAction* action = add(menu, QString("view-") + nameOf(kind), text, {key}, [&preview, group, kind] {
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
    add(menu, "toCanvas", tr("Go to the &level"), {Qt::CTRL | Qt::Key_1}, [this] {
        m_window.activateWindow();
        m_canvas.setFocus();
    });
    QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>();
    // Raising a dock reorders the children, so only sorting gives each dock the same key every time.
    std::ranges::sort(docks, {}, &QObject::objectName);
    for (int key = Qt::Key_2; const QDockWidget* dock : docks) {
        add(menu, "to." + dock->objectName(), tr("Go to %1").arg(dock->windowTitle()),
            {Qt::CTRL | static_cast<Qt::Key>(key++)}, [dock] { focusPanel(*dock->widget()); });
    }
    menu->addSeparator();
    for (const QDockWidget* dock : docks) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    add(menu, "resetLayout", tr("&Put them all back"), {},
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
    QAction* play = add(menu, "play", tr("&Play"), {Qt::Key_F5}, [&, people, bots] {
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
    // The window has the action too, so that F5 still works while a trial hides the menus and the tool bar.
    m_window.addAction(play);
    if (playtest != nullptr) {
        add(menu, "playtest", tr("Play&test"), {Qt::SHIFT | Qt::Key_F5}, [playtest] {
            focusPanel(*playtest);
            playtest->start();
        });
    }
    for (QAction* action : menu->actions()) {
        m_bar->addAction(action);
        qobject_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace gridfire
