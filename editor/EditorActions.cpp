// The part of EditorWindow that makes its menus and its tool bar.
#include "editor/Canvas.h"
#include "editor/EditorWindow.h"
#include "editor/RecentFiles.h"
#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/panels/LevelDialogs.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/PropertyForm.h"
#include "editor/playtest/PlaytestPanel.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QActionGroup>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gridfire {

QAction* EditorWindow::makeAction(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                                  const Continuation& onTrigger) {
    auto* action = new QAction(iconIfAny(name), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, onTrigger);
    return action;
}

void EditorWindow::addFileActions(QToolBar& bar) {
    QAction* create = makeAction("new", tr("&New…"), {QKeySequence::New}, [this] {
        m_home.library().refresh();
        askNewLevel(this, m_document.game(), m_home.library(), [this](Level level) {
            // Once the dialog has closed, or this window would take the focus back.
            QMetaObject::invokeMethod(
                this, [this, made = std::move(level)] { openNew(made, m_home.library(), m_context); },
                Qt::QueuedConnection);
        });
    });
    QAction* openFile = makeAction("open", tr("&Open a file…"), {QKeySequence::Open}, [this] {
        askFilesToOpen(this, tr("Open a level"), readableFilesFilter(),
                       [this](const QStringList& paths) { openFiles(paths); });
    });
    QAction* saveNow = makeAction("save", tr("&Save"), {QKeySequence::Save}, [this] { save(); });
    QAction* saveAs = makeAction("duplicate", tr("Save to the library &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                 [this] { saveUnderNewName(tr("The name of the new level:"), true, {}); });
    QAction* exportPack = makeAction("export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] {
        askExport(this, m_home.library().catalog(), {m_document.level()}, std::nullopt,
                  [this](const QString& path) { statusBar()->showMessage(tr("Exported to %1").arg(path)); });
    });
    QAction* closeWindow = makeAction("close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { close(); });
    menuBar()
        ->addMenu(tr("&File"))
        ->addActions({create, openFile, makeRecentMenu()->menuAction(), saveNow, saveAs, exportPack, closeWindow});
    bar.addActions({create, openFile, saveNow, exportPack});
    bar.addSeparator();
}

QMenu* EditorWindow::makeRecentMenu() {
    auto* menu = new QMenu(tr("Open &recent"), this);
    menu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        m_home.library().refresh();
        for (const QString& path : recentFiles()) {
            const LibraryEntry* entry = m_home.library().findByPath(path);
            QString label = entry != nullptr
                                ? shortened(entry->name)
                                : menu->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
            menu->addAction(
                tr("&%1 %2").arg(menu->actions().size() + 1).arg(label.replace('&', "&&").replace('\t', ' ')), this,
                [this, path] { openFiles({path}); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    return menu;
}

QMenu* EditorWindow::makePanelsMenu() {
    auto* menu = new QMenu(tr("&Panels"), this);
    menu->addAction(makeAction("toCanvas", tr("Go to the &level"), {Qt::CTRL | Qt::Key_1}, [this] {
        activateWindow();
        m_canvas->setFocus();
    }));
    QList<QDockWidget*> docks = findChildren<QDockWidget*>();
    // As children they are in the order in which they were last raised.
    std::ranges::sort(docks, {}, &QObject::objectName);
    for (int place = 0; place < docks.size(); ++place) {
        const QDockWidget* dock = docks[place];
        menu->addAction(makeAction("to." + dock->objectName(), tr("Go to %1").arg(dock->windowTitle()),
                                   {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_2 + place)},
                                   [dock] { showPanel(*dock->widget()); }));
    }
    menu->addSeparator();
    for (const QDockWidget* dock : docks) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    menu->addAction(makeAction("resetLayout", tr("&Put them all back"), {}, [this] { restoreState(m_usualLayout); }));
    return menu;
}

void EditorWindow::addEditActions(QToolBar& bar) {
    QAction* undo = makeAction("undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); });
    QAction* redo = makeAction("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               [this] { m_document.redo(); });
    QAction* resizeLevel =
        makeAction("resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_R}, [this] { askResize(this, m_document); });
    // A file may have a fixed board wrong, and then this is how to mend it.
    resizeLevel->setVisible(m_document.level().terrain.size() != m_document.schema().board.size());
    const auto isStray = [this](const LevelObject& object) { return !m_document.level().terrain.contains(object.at); };
    QAction* removeStrays =
        makeAction("removeStrays", tr("Remove the objects that are off the &grid"), {}, [this, isStray] {
            m_document.edit(tr("Remove objects"), [&](Level& level) { std::erase_if(level.objects, isStray); });
        });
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
    const QList<QAction*> clipboard = makeClipboardActions();
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    for (const QList<QAction*>& group : {QList{undo, redo}, clipboard, QList{resizeLevel, removeStrays}}) {
        menu->addActions(group);
        menu->addSeparator();
    }
    bar.addActions(QList{undo, redo} + clipboard.first(3) + QList{resizeLevel});
    bar.addSeparator();
}

void EditorWindow::addViewActions(QToolBar& bar) {
    QAction* grid = makeAction("grid", tr("&Grid"), {Qt::CTRL | Qt::Key_G}, [] {});
    grid->setCheckable(true);
    grid->setChecked(true);
    connect(grid, &QAction::toggled, m_canvas, &Canvas::setGridShown);
    const QList<QAction*> actions{
        makeAction("zoom-in", tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                   [this] { m_canvas->zoomBy(1); }),
        makeAction("zoom-out", tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, [this] { m_canvas->zoomBy(-1); }),
        makeAction("zoom-fit", tr("&Fit the window"), {Qt::CTRL | Qt::Key_0}, [this] { m_canvas->zoomToFit(); }), grid};
    const QList<QAction*> previews = makePreviewActions();
    menuBar()->addMenu(tr("&View"))->addActions(actions + previews);
    menuBar()->addMenu(makePanelsMenu());
    bar.addActions(actions.sliced(2) + previews);
}

QList<QAction*> EditorWindow::makePreviewActions() {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](ViewKind kind, const QString& text, Qt::Key key) {
        group
            ->addAction(makeAction(QString("view-") + nameOf(kind), text, {key},
                                   [this, group, kind] {
                                       m_preview->setVisible(group->checkedAction() != nullptr);
                                       if (m_preview->isVisible()) {
                                           m_preview->setKind(kind);
                                           group->actions()[m_preview->kind() == ViewKind::View3D ? 1 : 0]->setChecked(
                                               true);
                                       }
                                   }))
            ->setCheckable(true);
    };
    add(ViewKind::Tilted, tr("&Tilted preview"), Qt::Key_F6);
    add(ViewKind::View3D, tr("&3D preview"), Qt::Key_F7);
    return group->actions();
}

void EditorWindow::addPlayActions(QToolBar& bar) {
    QAction* play = makeAction("play", tr("&Play"), {Qt::Key_F5}, [this] {
        if (m_trial == nullptr) {
            startTrial();
        } else {
            endTrial();
        }
    });
    play->setAutoRepeat(false);
    // On the window too, since a trial hides the menus and the bar.
    addAction(play);
    QMenu* menu = menuBar()->addMenu(tr("P&lay"));
    menu->addAction(play);

    const int seatCount = std::min(m_document.game().info().seats.max, localSeats);
    m_people = makeSpinBox("people", 0, seatCount);
    m_people->setValue(1);
    m_bots = makeSpinBox("bots", 0, m_document.game().bots() != nullptr ? m_document.game().info().seats.max : 0);
    m_bots->setValue(m_document.game().info().isCooperative ? 0 : m_bots->maximum());
    m_bots->setToolTip(tr("As many of these as there are starts left for"));
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spacer);
    for (const auto& [text, box] : {std::pair{tr("People"), m_people}, std::pair{tr("Bots up to"), m_bots}}) {
        QLabel* label = makeLabel(text, "dim");
        label->setContentsMargins(8, 0, 4, 0);
        box->setFixedWidth(52);
        box->setAccessibleName(text);
        bar.addWidget(label);
        bar.addWidget(box);
    }
    if (m_playtest != nullptr) {
        menu->addAction(makeAction("playtest", tr("Play&test"), {Qt::SHIFT | Qt::Key_F5}, [this] {
            showPanel(*m_playtest);
            m_playtest->start();
        }));
    }
    for (QAction* action : menu->actions()) {
        bar.addAction(action);
        qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace gridfire
