// The part of EditorWindow that makes the commands for tools, the selection and the clipboard.
#include "editor/Canvas.h"
#include "editor/EditorWindow.h"
#include "editor/panels/PalettePanel.h"
#include "editor/tools/Clipboard.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gridfire {

bool EditorWindow::copySelection() {
    const Result<> copied =
        copyToClipboard(m_painter.selection().stamp(), m_document.game(), m_home.library().catalog());
    if (!copied) {
        showError(this, tr("Nothing was copied"), copied.error());
    }
    return copied.has_value();
}

void EditorWindow::paste() {
    Result<Stamp> stamp = stampOnClipboard(m_document.game(), m_home.library().catalog());
    if (!stamp) {
        showError(this, tr("Nothing was pasted"), stamp.error());
        return;
    }
    m_painter.selection().select({});
    m_painter.setScatter({});
    m_painter.setPaint(std::move(*stamp));
    m_painter.setTool(Tool::Brush);
    m_canvas->setFocus();
    statusBar()->showMessage(tr("Click, or press Enter, to put it down. X, Y and Z flip and turn it."));
}

QList<QAction*> EditorWindow::makeClipboardActions() {
    Selection& selection = m_painter.selection();
    QAction* cut = makeAction("cut", tr("Cu&t"), {QKeySequence::Cut}, [this, &selection] {
        if (copySelection()) {
            selection.erase(tr("Cut"));
        }
    });
    QAction* copy = makeAction("copy", tr("&Copy"), {QKeySequence::Copy}, [this] { copySelection(); });
    QAction* erase =
        makeAction("delete", tr("&Delete"), {QKeySequence::Delete}, [&selection] { selection.erase(tr("Delete")); });
    QAction* none = makeAction("selectNone", tr("Select &none"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                               [&selection] { selection.select({}); });
    QAction* all = makeAction("selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [this, &selection] {
        m_painter.setTool(Tool::Select);
        selection.select(rectOf(m_document.level().terrain.size()));
    });
    const auto showSelection = [=, &selection] {
        for (QAction* action : {cut, copy, erase, none}) {
            action->setEnabled(!selection.cells().isEmpty());
        }
    };
    connect(&selection, &Selection::changed, this, showSelection);
    showSelection();
    return {cut, copy, makeAction("paste", tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); }), erase, all, none};
}

QAction* EditorWindow::makePainterSwitch(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                                         const Continuation& onTrigger, const std::function<bool()>& isOn) {
    QAction* action = makeAction(name, text, keys, onTrigger);
    action->setCheckable(true);
    action->setChecked(isOn());
    connect(&m_painter, &Painter::changed, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

QMenu* EditorWindow::makeSymmetryMenu() {
    auto* menu = new QMenu(tr("S&ymmetry"), this);
    const QStringList icons{"none", "horizontal", "vertical", "both", "turn"};
    for (const Symmetry symmetry : allSymmetries) {
        QAction* action = makePainterSwitch(
            "symmetry-" + icons[static_cast<int>(symmetry)], translate(labelOf(symmetry)), {},
            [this, symmetry] { m_painter.setSymmetry(symmetry); },
            [this, symmetry] { return m_painter.symmetry() == symmetry; });
        menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(makeAction("nextSymmetry", tr("&Next"), {Qt::Key_M}, [this] {
        m_painter.setSymmetry(
            allSymmetries[(static_cast<std::size_t>(m_painter.symmetry()) + 1) % allSymmetries.size()]);
        statusBar()->showMessage(translate(labelOf(m_painter.symmetry())), 2000);
    }));
    const auto showIcon = [this, menu] {
        menu->setIcon(menu->actions()[static_cast<int>(m_painter.symmetry())]->icon());
    };
    connect(&m_painter, &Painter::changed, menu, showIcon);
    showIcon();
    menu->menuAction()->setToolTip(tr("Symmetry (M)"));
    return menu;
}

void EditorWindow::addToolActions() {
    const auto tool = [this](Tool which, const QString& name, const QString& text, Qt::Key key) {
        return makePainterSwitch(
            name, text, {key}, [this, which] { m_painter.setTool(which); },
            [this, which] { return m_painter.tool() == which; });
    };
    const auto turn = [this](Flip flip, const QString& name, const QString& text, const QKeySequence& keys) {
        return makeAction(name, text, {keys}, [this, flip] {
            // On a board, which way each piece faces is half of the work.
            const bool turnsPieces = m_document.schema().hasFixedBoard() && m_painter.tool() == Tool::Brush;
            const std::optional<Cell> piece = turnsPieces ? m_canvas->objectAtHand() : std::nullopt;
            if (piece) {
                m_painter.pickUp(rectBetween(*piece, *piece));
            }
            m_painter.flip(flip);
            if (piece) {
                m_painter.press(*piece);
                m_painter.release();
            }
        });
    };
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    const QMenu* symmetry = makeSymmetryMenu();
    QAction* route = tool(Tool::Route, "route", tr("Show a pat&h"), Qt::Key_T);
    route->setVisible(m_document.game().navigator() != nullptr);
    const QList<QAction*> actions{
        tool(Tool::Brush, "brush", tr("&Brush"), Qt::Key_B),
        tool(Tool::Eraser, "eraser", tr("&Eraser"), Qt::Key_E),
        tool(Tool::Rectangle, "rectangle", tr("&Rectangle"), Qt::Key_P),
        tool(Tool::Fill, "fill", tr("&Fill"), Qt::Key_F),
        tool(Tool::Select, "select", tr("&Select and move"), Qt::Key_R),
        route,
        separator(),
        symmetry->menuAction(),
        makePainterSwitch(
            "scatter", tr("S&catter at random"), {Qt::Key_D},
            [this] {
                m_painter.setScatter(m_painter.scatter() ? std::nullopt : std::optional(m_palette->scatterPercent()));
            },
            [this] { return m_painter.scatter().has_value(); }),
        separator(),
        turn(flip::leftRight, "flip-horizontal", tr("Flip &left to right"), Qt::Key_X),
        turn(flip::topBottom, "flip-vertical", tr("Flip &top to bottom"), Qt::Key_Y),
        turn(flip::clockwise, "rotate", tr("Turn clock&wise"), Qt::Key_Z)};

    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    menu->addActions(actions);
    menu->addActions({turn(flip::anticlockwise, "rotateBack", tr("Turn &anticlockwise"), Qt::SHIFT | Qt::Key_Z),
                      separator(),
                      makeAction("nextPaint", tr("&Next in the palette"), {Qt::Key_BracketRight, Qt::Key_Period},
                                 [this] { m_palette->step(1); }),
                      makeAction("lastPaint", tr("&Previous in the palette"), {Qt::Key_BracketLeft, Qt::Key_Comma},
                                 [this] { m_palette->step(-1); })});

    auto* bar = new QToolBar(tr("Tools"), this);
    bar->setObjectName("bar.tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(actions);
    auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(symmetry->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    addToolBar(Qt::LeftToolBarArea, bar);
}

} // namespace gridfire
