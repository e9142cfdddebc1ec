#include "editor/EditorWindow.h"

#include "editor/Canvas.h"
#include "editor/Trial.h"
#include "editor/panels/LevelPanel.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/ProblemsPanel.h"
#include "gamecore/store/LevelFiles.h"
#include "gamecore/store/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace gridfire {

EditorWindow* EditorWindow::open(NamedLevel level, const Library& library, const PlayContext& context) {
    LevelHome home(library, level.path);
    EditorWindow* window = editing(home.path());
    if (window == nullptr) {
        if (home.path().isEmpty()) {
            home.library().refresh();
            level.loaded.level.name = home.library().freeName(toQString(level.loaded.level.name)).toStdString();
        }
        window = new EditorWindow(std::move(level.loaded), std::move(home), context);
    }
    window->show();
    window->raise();
    window->activateWindow();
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
      m_canvas(new Canvas(m_document, m_painter)), m_preview(new PreviewPanel(m_document)), m_pages(new QStackedWidget),
      m_sizeLabel(makeLabel()), m_cellLabel(makeLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* board = new QSplitter(Qt::Vertical);
    board->setChildrenCollapsible(false);
    board->addWidget(m_canvas);
    board->addWidget(m_preview);
    board->setSizes({height(), height()});
    m_preview->hide();
    connect(m_canvas, &Canvas::scrolled, m_preview, [this] { m_preview->watch(m_canvas->cellsInSight()); });
    m_pages->addWidget(board);
    setCentralWidget(m_pages);
    addPanels(std::move(loaded.warnings));

    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    addFileActions(*bar);
    addEditActions(*bar);
    addToolActions(*bar);
    addViewActions(*bar);
    addPlayActions(*bar);

    statusBar()->addPermanentWidget(m_cellLabel);
    statusBar()->addPermanentWidget(m_sizeLabel);
    m_sizeLabel->setContentsMargins(16, 0, 4, 0);
    connect(m_canvas, &Canvas::hovered, this, &EditorWindow::describeCell);
    connect(&m_document, &LevelDocument::changed, this, &EditorWindow::showState);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &EditorWindow::showState);
    showState();
    resize(usualWindowSize(*this));
    m_canvas->setFocus();
}

// The widgets refer to the document and the painter, which as members would go first.
EditorWindow::~EditorWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_pages;
}

void EditorWindow::addPanels(std::vector<Phrase> fileWarnings) {
    const auto dock = [this](const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* widget = new QDockWidget(title, this);
        widget->setFeatures(QDockWidget::DockWidgetMovable);
        widget->setWidget(panel);
        addDockWidget(area, widget);
        return widget;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* problems = new ProblemsPanel(m_document, std::move(fileWarnings));
    connect(problems, &ProblemsPanel::checked, m_canvas, &Canvas::markProblems);
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::pointOut);
    dock(tr("Problems"), problems, Qt::BottomDockWidgetArea);
    QDockWidget* palette = dock(tr("Palette"), new PalettePanel(m_document, m_painter), Qt::LeftDockWidgetArea);
    QDockWidget* details = dock(tr("Level"), new LevelPanel(m_document), Qt::RightDockWidgetArea);
    resizeDocks({palette, details}, {1, 1}, Qt::Horizontal);
}

void EditorWindow::showState() {
    const Level& level = m_document.level();
    setWindowTitle(tr("%1[*] – Gridfire editor").arg(plainTitle(toQString(level.name))));
    setWindowModified(m_document.isModified());
    m_sizeLabel->setText(tr("%1 × %2").arg(level.terrain.width()).arg(level.terrain.height()));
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
                words.push_back(
                    translate(std::ranges::find(std::get<KeywordType>(spec.type).keywords, *id, &Keyword::id)->label));
            } else if (const int* number = findProperty<int>(object->properties, spec.key)) {
                words.push_back(QString::number(*number));
            }
        }
    } else {
        words.push_back(translate(m_document.schema().findTerrain(std::get<char>(paint))->label));
    }
    m_cellLabel->setText(tr("%1 at [%2, %3]").arg(words.join(" · ")).arg(cell->x).arg(cell->y));
}

void EditorWindow::save(const Continuation& then) {
    m_painter.release();
    if (!m_home.wasChangedElsewhere()) {
        overwrite(then);
        return;
    }
    ask(this, tr("The file has changed"), tr("Something else has changed this level's file since you opened it."),
        {{"keepBoth", tr("Keep both"), [this, then] { saveUnderNewName(tr("The name of your version:"), true, then); }},
         {"overwrite", tr("Overwrite it"), [this, then] { overwrite(then); }}});
}

void EditorWindow::overwrite(const Continuation& then) {
    if (const Result<> free = m_home.checkName(m_document.level(), false); !free) {
        saveUnderNewName(translateSentence(free.error()), false, then);
    } else if (const Result<> done = m_home.save(m_document.level()); !done) {
        showError(this, tr("The level was not saved"), done.error());
    } else {
        noteSaved();
        if (then) {
            then();
        }
    }
}

void EditorWindow::saveUnderNewName(const QString& prompt, bool asNewLevel, const Continuation& then) {
    m_home.library().refresh();
    const QString suggestion = m_home.library().freeName(toQString(m_document.level().name));
    askName(this, tr("Save to the library"), prompt, suggestion, [this, asNewLevel, then](const QString& name) {
        Level renamed = m_document.level();
        renamed.name = name.toStdString();
        Result<> done = asNewLevel ? m_home.saveAsNew(renamed) : m_home.save(renamed);
        if (done) {
            m_document.edit(tr("Name"), [&](Level& level) { level = renamed; });
            noteSaved();
            if (then) {
                QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
            }
        }
        return done;
    });
}

void EditorWindow::noteSaved() {
    constexpr int messageMilliseconds = 5000;
    m_document.markSaved();
    statusBar()->showMessage(m_home.isInLibrary() ? tr("Saved to your library.") : tr("Saved to %1").arg(m_home.path()),
                             messageMilliseconds);
    Q_EMIT saved(m_home.path());
}

void EditorWindow::openFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        if (Result<NamedLevel> level = findLevel(path, m_home.library())) {
            open(std::move(*level), m_home.library(), m_context);
        } else {
            showError(this, tr("The level cannot be opened"), level.error());
        }
    }
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    if (m_mayDiscard || !m_document.isModified()) {
        return;
    }
    event->ignore();
    endTrial();
    ask(this, tr("Unsaved changes"),
        tr("Save the changes to \"%1\" before closing?").arg(shortened(toQString(m_document.level().name))),
        {{"save", tr("Save"), [this] { save([this] { close(); }); }}, {"discard", tr("Discard"), [this] {
                                                                           m_mayDiscard = true;
                                                                           close();
                                                                       }}});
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
    connect(m_trial, &Trial::ended, this, &EditorWindow::endTrial);
    for (QWidget* widget : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (widget != m_pages && widget->isVisible() && !widget->isWindow()) {
            m_hidden.push_back(widget);
            widget->hide();
        }
    }
    m_pages->setCurrentIndex(m_pages->addWidget(m_trial));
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
    m_canvas->setFocus();
}

} // namespace gridfire
