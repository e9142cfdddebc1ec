// The part of EditorWindow that lays out its panels, and remembers where they were.
#include "editor/Canvas.h"
#include "editor/EditorWindow.h"
#include "editor/panels/LevelPanel.h"
#include "editor/panels/Minimap.h"
#include "editor/panels/NoticeBar.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Widgets.h"

#include <QDockWidget>
#include <QSplitter>
#include <QStackedWidget>
#include <QUndoView>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr const char* layoutKey = "editor/layout";
constexpr const char* sizeKey = "editor/size";
constexpr const char* maximisedKey = "editor/maximised";

} // namespace

QWidget* EditorWindow::makeBoard() {
    auto* views = new QSplitter(Qt::Vertical);
    views->setChildrenCollapsible(false);
    views->addWidget(m_canvas);
    views->addWidget(m_preview);
    views->setSizes({height(), height()});
    m_preview->hide();
    connect(m_canvas, &Canvas::scrolled, m_preview, [this] { m_preview->watch(m_canvas->cellsInSight()); });
    auto* board = new QWidget;
    auto* column = new QVBoxLayout(board);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notice);
    column->addWidget(views, 1);
    return board;
}

void EditorWindow::addPanels(std::vector<Phrase> fileWarnings) {
    const auto dock = [this](const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* widget = new QDockWidget(title, this);
        widget->setObjectName(QString("dock.") + name);
        widget->setWidget(panel);
        addDockWidget(area, widget);
        return widget;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_palette = new PalettePanel(m_document, m_painter);
    QDockWidget* palette = dock("palette", tr("Palette"), m_palette, Qt::LeftDockWidgetArea);

    QDockWidget* details = dock("level", tr("Level"), new LevelPanel(m_document), Qt::RightDockWidgetArea);
    QDockWidget* minimap = dock("minimap", tr("Minimap"), new Minimap(m_document, *m_canvas), Qt::LeftDockWidgetArea);
    auto* steps = new QUndoView(&m_document.history());
    steps->setObjectName("history");
    steps->setFrameShape(QFrame::NoFrame);
    steps->setEmptyLabel(tr("As opened"));
    steps->setMinimumHeight(60);
    tabifyDockWidget(minimap, dock("history", tr("History"), steps, Qt::LeftDockWidgetArea));
    if (m_document.game().bots() != nullptr) {
        m_playtest = new PlaytestPanel(m_document, m_context);
        connect(m_playtest, &PlaytestPanel::heatChanged, m_canvas, &Canvas::setHeat);
        tabifyDockWidget(details, dock("playtest", tr("Playtest"), m_playtest, Qt::RightDockWidgetArea));
    }

    auto* problems = new ProblemsPanel(m_document, std::move(fileWarnings));
    connect(problems, &ProblemsPanel::checked, m_canvas, &Canvas::markProblems);
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::pointOut);
    dock("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);

    details->raise();
    minimap->raise();
    resizeDocks({palette, details}, {1, 1}, Qt::Horizontal);
    resizeDocks({palette, minimap}, {490, 150}, Qt::Vertical);
}

void EditorWindow::recallLayout() {
    const UserSettings settings;
    m_usualLayout = saveState();
    const QSize size = settings.value(sizeKey).toSize();
    resize(size.isValid() ? size.boundedTo(roomOnScreen(*this)) : usualWindowSize(*this));
    setWindowState(settings.value(maximisedKey).toBool() ? Qt::WindowMaximized : Qt::WindowNoState);
    restoreState(settings.value(layoutKey).toByteArray());
}

void EditorWindow::rememberLayout() {
    UserSettings settings;
    settings.setValue(layoutKey, saveState());
    settings.setValue(maximisedKey, isMaximized());
    if (!isMaximized() && !isFullScreen()) {
        settings.setValue(sizeKey, size());
    }
}

void EditorWindow::showPanel(QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
    panel.activateWindow();
    panel.setFocus(Qt::ShortcutFocusReason);
}

} // namespace gridfire
