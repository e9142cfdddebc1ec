#include "editor/EditorWindow.h"

#include "editor/Canvas.h"
#include "editor/Trial.h"
#include "editor/panels/NoticeBar.h"
#include "editor/panels/PreviewPanel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/settings/WindowPreferences.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace gridfire {

EditorWindow* EditorWindow::open(NamedLevel level, const Library& library, const PlayContext& context) {
    // Another program's file is only read: what is made of it goes into the library.
    LevelHome home(library, level.loaded.isForeign ? QString() : level.path);
    EditorWindow* window = editing(home.path());
    if (window == nullptr) {
        if (home.path().isEmpty()) {
            home.library().refresh();
            level.loaded.level.name = home.library().freeName(toQString(level.loaded.level.name)).toStdString();
        }
        window = new EditorWindow(std::move(level.loaded), std::move(home), context);
    }
    window->show();
    // One that was restored before its window existed would lie behind it.
    for (QDockWidget* dock : window->findChildren<QDockWidget*>()) {
        if (dock->isFloating() && dock->isVisible()) {
            dock->hide();
            dock->show();
        }
    }
    window->raise();
    window->activateWindow();
    return window;
}

EditorWindow* EditorWindow::openNew(const Level& level, const Library& library, const PlayContext& context) {
    EditorWindow* window = open({{level}}, library, context);
    if (level != blankLevel(window->m_document.game(), level.name, level.terrain.size())) {
        window->m_document.markUnsaved();
    }
    return window;
}

EditorWindow* EditorWindow::editing(const QString& path) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<EditorWindow*>(widget);
            window != nullptr && window->isVisible() && !path.isEmpty() && window->m_home.path() == path) {
            return window;
        }
    }
    return nullptr;
}

EditorWindow::EditorWindow(LoadedLevel loaded, LevelHome home, const PlayContext& context)
    : m_context(context), m_home(std::move(home)),
      m_document(m_home.library().catalog().gameOf(loaded.level), loaded.level), m_painter(m_document),
      m_draft(m_document, m_home), m_canvas(new Canvas(m_document, m_painter)), m_notice(new NoticeBar),
      m_preview(new PreviewPanel(m_document)), m_pages(new QStackedWidget), m_sizeLabel(makeLabel()),
      m_cellLabel(makeLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_pages->addWidget(makeBoard());
    setCentralWidget(m_pages);
    addPanels(std::move(loaded.warnings));

    QToolBar* bar = addToolBar(tr("Commands"));
    bar->setObjectName("bar.commands");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    addFileActions(*bar);
    addEditActions(*bar);
    addToolActions();
    addViewActions(*bar);
    addPlayActions(*bar);

    statusBar()->addPermanentWidget(m_cellLabel);
    statusBar()->addPermanentWidget(m_sizeLabel);
    statusBar()->addWidget(
        makeLabel(tr("Right-click picks up a cell, and a right-drag a stamp. Shift draws lines."), "dim"));
    m_sizeLabel->setContentsMargins(16, 0, 4, 0);
    connect(m_canvas, &Canvas::hovered, this, &EditorWindow::describeCell);
    connect(&m_document, &LevelDocument::changed, this, &EditorWindow::showState);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &EditorWindow::showState);
    connect(&m_painter.selection(), &Selection::changed, this, &EditorWindow::showState);
    connect(&m_painter, &Painter::strokeFinished, statusBar(), &QStatusBar::clearMessage);
    connect(&m_painter.selection(), &Selection::refused, this,
            [this](const QString& why) { statusBar()->showMessage(why); });
    connect(&m_draft, &Draft::failed, this,
            [this](const Phrase& cause) { statusBar()->showMessage(tr("Autosave failed: %1").arg(translate(cause))); });

    constexpr int watchPauseMilliseconds = 150;
    m_watchPause.setSingleShot(true);
    m_watchPause.setInterval(watchPauseMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_watchPause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_watchPause, qOverload<>(&QTimer::start));
    connect(&m_watchPause, &QTimer::timeout, this, &EditorWindow::noticeFile);
    watchFile();

    showState();
    recallLayout();
    m_canvas->setFocus();
}

// The widgets refer to the document and the painter, which as members would go first.
EditorWindow::~EditorWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_pages;
}

void EditorWindow::showState() {
    const Level& level = m_document.level();
    setWindowTitle(tr("%1[*] – Gridfire editor").arg(plainTitle(toQString(level.name))));
    setWindowModified(m_document.isModified());
    const auto sizeText = [](int width, int height) { return tr("%1 × %2").arg(width).arg(height); };
    const QString size = sizeText(level.terrain.width(), level.terrain.height());
    const QRect selected = m_painter.selection().cells();
    m_sizeLabel->setText(
        selected.isEmpty() ? size : tr("%1 selected of %2").arg(sizeText(selected.width(), selected.height()), size));
}

void EditorWindow::changeEvent(QEvent* event) {
    // Not every file system tells of changes.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_watchPause.start();
    }
    QMainWindow::changeEvent(event);
}

void EditorWindow::describeCell(std::optional<Cell> cell) {
    if (!cell) {
        m_cellLabel->clear();
        return;
    }
    const Paint paint = m_painter.paintOn(*cell);
    QStringList words;
    if (const auto* object = std::get_if<LevelObject>(&paint)) {
        const ObjectKind& kind = *m_document.schema().findObject(object->kind);
        words.push_back(translate(kind.label));
        for (const PropertySpec& spec : kind.properties) {
            if (const auto* id = findProperty<std::string>(object->properties, spec.key)) {
                const auto* type = std::get_if<KeywordType>(&spec.type);
                words.push_back(type != nullptr ? translate(std::ranges::find(type->keywords, *id, &Keyword::id)->label)
                                                : toQString(*id));
            } else if (const int* number = findProperty<int>(object->properties, spec.key)) {
                words.push_back(QString::number(*number));
            }
        }
    } else {
        words.push_back(translate(m_document.schema().findTerrain(std::get<char>(paint))->label));
    }
    m_cellLabel->setText(tr("%1 at [%2, %3]").arg(words.join(" · ")).arg(cell->x).arg(cell->y));
}

void EditorWindow::startTrial() {
    m_painter.release();
    const Result<Trial*> trial =
        Trial::start(m_document.game(), m_document.level(), m_people->value(), m_bots->value(), m_context);
    if (!trial) {
        const Problems problems = m_document.game().validate(m_document.level());
        m_canvas->pointOut(problems.empty() ? std::vector<Cell>() : problems.front().cells);
        showError(this, tr("The level cannot be played yet"), trial.error());
        return;
    }
    m_trial = *trial;
    m_layoutBeforeTrial = saveState();
    connect(m_trial, &Trial::ended, this, &EditorWindow::endTrial);
    for (QWidget* widget : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (widget != m_pages && widget->isVisible() && qobject_cast<QDialog*>(widget) == nullptr) {
            m_hidden.push_back(widget);
            widget->hide();
        }
    }
    m_pages->setCurrentIndex(m_pages->addWidget(m_trial));
    followWindowPreferences(*m_trial, m_context.preferences);
    m_trial->setFocus();
}

void EditorWindow::endTrial() {
    if (m_trial == nullptr) {
        return;
    }
    m_pages->removeWidget(m_trial);
    std::exchange(m_trial, nullptr)->deleteLater();
    for (QWidget* widget : std::exchange(m_hidden, {})) {
        widget->show();
    }
    // Showing the docks has brought the last of each group to the front.
    restoreState(m_layoutBeforeTrial);
    m_canvas->setFocus();
}

} // namespace gridfire
