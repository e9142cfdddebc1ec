// The part of EditorWindow that makes its menus and its tool bar.
#include "editor/Canvas.h"
#include "editor/EditorWindow.h"
#include "editor/panels/LevelDialogs.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/PropertyForm.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QActionGroup>
#include <QFile>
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
        askNewLevel(this, m_document.game(), m_home.library(),
                    [this](Level level) { open({{std::move(level)}}, m_home.library(), m_context); });
    });
    QAction* openFile = makeAction("open", tr("&Open a file…"), {QKeySequence::Open}, [this] {
        askFilesToOpen(this, tr("Open a level"), levelFilesFilter(),
                       [this](const QStringList& paths) { openFiles(paths); });
    });
    QAction* saveNow = makeAction("save", tr("&Save"), {QKeySequence::Save}, [this] { save(); });
    QAction* saveAs = makeAction("duplicate", tr("Save to the library &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                 [this] { saveUnderNewName(tr("The name of the new level:"), true, {}); });
    QAction* exportPack = makeAction("export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] {
        askExport(this, m_home.library().catalog(), {m_document.level()},
                  [this](const QString& path) { statusBar()->showMessage(tr("Exported to %1").arg(path)); });
    });
    QAction* closeWindow = makeAction("close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { close(); });
    menuBar()->addMenu(tr("&File"))->addActions({create, openFile, saveNow, saveAs, exportPack, closeWindow});
    bar.addActions({create, openFile, saveNow, exportPack});
    bar.addSeparator();
}

void EditorWindow::addEditActions(QToolBar& bar) {
    QAction* undo = makeAction("undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); });
    QAction* redo = makeAction("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               [this] { m_document.redo(); });
    QAction* resizeLevel =
        makeAction("resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_R}, [this] { askResize(this, m_document); });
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
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo, resizeLevel, removeStrays});
    bar.addActions({undo, redo, resizeLevel});
    bar.addSeparator();
}

void EditorWindow::addToolActions(QToolBar& bar) {
    auto* group = new QActionGroup(this);
    const auto add = [&](Tool tool, const QString& name, const QString& text, Qt::Key key) {
        QAction* action = group->addAction(makeAction(name, text, {key}, [this, tool] { m_painter.setTool(tool); }));
        action->setCheckable(true);
        action->setChecked(m_painter.tool() == tool);
        connect(&m_painter, &Painter::changed, action,
                [this, action, tool] { action->setChecked(m_painter.tool() == tool); });
    };
    add(Tool::Brush, "brush", tr("&Brush"), Qt::Key_B);
    add(Tool::Eraser, "eraser", tr("&Eraser"), Qt::Key_E);
    add(Tool::Rectangle, "rectangle", tr("&Rectangle"), Qt::Key_P);
    add(Tool::Fill, "fill", tr("&Fill"), Qt::Key_F);
    menuBar()->addMenu(tr("&Tools"))->addActions(group->actions());
    bar.addActions(group->actions());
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
    bar.addActions(actions + previews);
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
                                           group->actions()[m_preview->kind() == ViewKind::Solid ? 1 : 0]->setChecked(
                                               true);
                                       }
                                   }))
            ->setCheckable(true);
    };
    add(ViewKind::Tilted, tr("&Tilted preview"), Qt::Key_F6);
    add(ViewKind::Solid, tr("&3D preview"), Qt::Key_F7);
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
    menuBar()->addMenu(tr("&Play"))->addAction(play);

    const int mostSeats = std::min(m_document.game().info().seats.most, localSeats);
    m_people = makeSpinBox("people", 0, mostSeats);
    m_people->setValue(1);
    m_bots = makeSpinBox("bots", 0, m_document.game().bots() != nullptr ? mostSeats : 0);
    m_bots->setValue(m_bots->maximum());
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
    bar.addAction(play);
    qobject_cast<QToolButton*>(bar.widgetForAction(play))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace gridfire
