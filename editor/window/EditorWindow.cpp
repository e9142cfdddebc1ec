#include "editor/window/EditorWindow.h"

#include "editor/help/HelpMenu.h"
#include "editor/panels/LevelPanel.h"
#include "editor/panels/Minimap.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/window/EditorMenus.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr const char* layoutKey = "editor/layout";
constexpr const char* sizeKey = "editor/size";
constexpr const char* maximisedKey = "editor/maximised";

/// Names what is in a cell, with an object's properties: "Hunter · West at [3, 2]".
QString describeCell(const LevelDocument& document, Cell cell) {
    const Paint paint = paintAt(document.level(), cell);
    QStringList words{translate(labelOf(paint, document.schema()))};
    if (const auto* object = std::get_if<LevelObject>(&paint)) {
        for (const PropertySpec& spec : document.schema().findObject(object->kind)->properties) {
            if (const auto* id = findProperty<std::string>(object->properties, spec.key)) {
                const auto* type = std::get_if<KeywordType>(&spec.type);
                words.push_back(type != nullptr ? translate(std::ranges::find(type->keywords, *id, &Keyword::id)->label)
                                                : toQString(*id));
            } else if (const int* number = findProperty<int>(object->properties, spec.key)) {
                words.push_back(QString::number(*number));
            }
        }
    }
    return EditorWindow::tr("%1 at [%2, %3]").arg(words.join(" · ")).arg(cell.x).arg(cell.y);
}

} // namespace

EditorWindow* EditorWindow::open(NamedLevel level, const Library& library, const PlayContext& context) {
    // Another program's file is only read. The level that is made from it is saved to the library.
    DocumentFile file(library, level.loaded.isForeign ? QString() : level.path);
    EditorWindow* window = editing(file.path());
    if (window == nullptr) {
        if (file.path().isEmpty()) {
            level.loaded.level.name = file.freeNameFor(level.loaded.level).toStdString();
        }
        window = new EditorWindow(std::move(level.loaded), std::move(file), context);
    }
    window->show();
    // A floating dock that was restored before its window was shown would lie behind it.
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
    Level blank = blankLevel(window->m_document.game(), level.name, level.terrain.size());
    blank.author = level.author;
    if (level != blank) {
        window->m_document.markUnsaved();
    }
    return window;
}

EditorWindow* EditorWindow::editing(const QString& path) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<EditorWindow*>(widget);
            window != nullptr && window->isVisible() && !path.isEmpty() && window->m_file.path() == path) {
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
    if (hasFile) {
        // The recovery is a step of the history, so that undo leads back to what is saved.
        window->m_document.edit(tr("Recovery"), [&](Level& level) { level = orphan.level; });
        window->m_file.setKnownDigest(orphan.digest);
        window->m_fileController.checkFile();
    } else {
        window->m_document.markUnsaved();
    }
    if (window->m_draft.write()) {
        orphan.discard();
    }
}

EditorWindow::EditorWindow(LoadedLevel loaded, DocumentFile file, const PlayContext& context)
    : m_context(context), m_file(std::move(file)),
      m_document(m_file.library().catalog().gameOf(loaded.level), loaded.level),
      m_canvas(new Canvas(m_document, m_toolbox)) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* preview = new PreviewPanel(m_document);
    connect(m_canvas, &Canvas::scrolled, preview, [this, preview] { preview->watch(m_canvas->cellsInSight()); });
    auto* guide = new Guide(m_document, m_file.library());
    m_trials = new TrialStack(*this, makeEditingPage(guide, preview));
    connect(m_trials, &TrialStack::trialEnded, guide, &Guide::noteTrial);
    connect(guide, &Guide::levelWanted, this,
            [this](const Level& level) { openNew(level, m_file.library(), m_context); });
    connect(m_trials, &TrialStack::trialEnded, m_canvas, qOverload<>(&QWidget::setFocus));
    setCentralWidget(m_trials);
    auto* palette = new PalettePanel(m_document, m_toolbox);
    auto* playtest =
        m_document.game().bots() != nullptr ? new PlaytestPanel(m_document, *m_canvas, m_context) : nullptr;
    auto* inspector = new InspectorPanel(m_document, m_toolbox, *m_canvas);
    auto* stamps = new StampsPanel(m_document, m_toolbox, m_file.library().catalog(), *m_canvas);
    addPanels(palette, inspector, stamps, playtest, std::move(loaded.warnings));

    auto* menus = new EditorMenus(*this, m_document, m_toolbox, *m_canvas);
    menus->addFileMenu(m_fileController, m_file, m_context);
    menus->addEditMenu(*inspector, *stamps, m_file.library().catalog());
    menus->addToolsMenu(*palette);
    menus->addViewMenu(*preview);
    menus->addPanelsMenu();
    menus->addPlayMenu(*m_trials, playtest, m_context);
    menuBar()->addMenu(new HelpMenu(m_document, *guide, this));
    addStatusBar();

    connect(&m_fileController, &FileController::aboutToSave, &m_toolbox, &Toolbox::release);
    connect(&m_fileController, &FileController::saved, this, &EditorWindow::saved);
    const auto updateTitle = [this] {
        setWindowTitle(tr("%1[*] – Gridfire editor").arg(plainTitle(toQString(m_document.level().name))));
        setWindowModified(m_document.isModified());
    };
    connect(&m_document, &LevelDocument::changed, this, updateTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, updateTitle);
    updateTitle();
    restoreLayout();
    m_canvas->setFocus();
}

// The widgets refer to the document and the toolbox, and Qt would delete them only after those members are gone.
EditorWindow::~EditorWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_trials;
}

QWidget* EditorWindow::makeEditingPage(QWidget* guide, QWidget* preview) {
    auto* views = new QSplitter(Qt::Vertical);
    views->setChildrenCollapsible(false);
    views->addWidget(m_canvas);
    views->addWidget(preview);
    views->setSizes({height(), height()});
    preview->hide();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_fileController.noticeBar());
    column->addWidget(guide);
    column->addWidget(views, 1);
    return page;
}

void EditorWindow::addPanels(QWidget* palette, QWidget* inspector, QWidget* stamps, PlaytestPanel* playtest,
                             std::vector<Phrase> fileWarnings) {
    const auto dock = [this](const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* widget = new QDockWidget(title, this);
        widget->setObjectName(QString("dock.") + name);
        widget->setWidget(panel);
        addDockWidget(area, widget);
        return widget;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* paints = dock("palette", tr("Palette"), palette, Qt::LeftDockWidgetArea);
    QDockWidget* details = dock("level", tr("Level"), new LevelPanel(m_document), Qt::RightDockWidgetArea);
    QDockWidget* minimap = dock("minimap", tr("Minimap"), new Minimap(m_document, *m_canvas), Qt::LeftDockWidgetArea);

    auto* steps = new QUndoView(&m_document.history());
    steps->setObjectName("history");
    steps->setFrameShape(QFrame::NoFrame);
    steps->setEmptyLabel(tr("As opened"));
    steps->setMinimumHeight(60);
    tabifyDockWidget(minimap, dock("history", tr("History"), steps, Qt::LeftDockWidgetArea));
    tabifyDockWidget(minimap, dock("stamps", tr("Stamps"), stamps, Qt::LeftDockWidgetArea));
    tabifyDockWidget(details, dock("selection", tr("Inspector"), inspector, Qt::RightDockWidgetArea));
    if (playtest != nullptr) {
        tabifyDockWidget(details, dock("playtest", tr("Playtest"), playtest, Qt::RightDockWidgetArea));
    }

    auto* problems = new ProblemsPanel(m_document, std::move(fileWarnings));
    connect(problems, &ProblemsPanel::checked, &m_canvas->overlay(), &CanvasOverlay::setProblems);
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::pointOut);
    dock("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);

    details->raise();
    minimap->raise();
    resizeDocks({paints, details}, {1, 1}, Qt::Horizontal);
    resizeDocks({paints, minimap}, {490, 150}, Qt::Vertical);
}

void EditorWindow::addStatusBar() {
    QStatusBar* bar = statusBar();
    QLabel* cellLabel = makeLabel();
    bar->addPermanentWidget(cellLabel);
    connect(m_canvas, &Canvas::hovered, cellLabel, [this, cellLabel](std::optional<Cell> cell) {
        cellLabel->setText(cell ? describeCell(m_document, *cell) : QString());
    });

    QLabel* sizeLabel = makeLabel();
    sizeLabel->setContentsMargins(16, 0, 4, 0);
    bar->addPermanentWidget(sizeLabel);
    const auto showSize = [this, sizeLabel] {
        const auto textOf = [](const QRect& cells) { return tr("%1 × %2").arg(cells.width()).arg(cells.height()); };
        const QString size = textOf(rectOf(m_document.level().terrain.size()));
        const CellSet& cells = m_toolbox.selection();
        const QString selected =
            cells.isRectangle() ? textOf(cells.bounds()) : tr("%n cell(s)", nullptr, cells.count());
        sizeLabel->setText(cells.isEmpty() ? size : tr("%1 selected of %2").arg(selected, size));
    };
    connect(&m_document, &LevelDocument::changed, sizeLabel, showSize);
    connect(&m_toolbox, &Toolbox::changed, sizeLabel, showSize);
    showSize();

    bar->addWidget(makeLabel(
        tr("Click an object to edit it. Right-click picks up a cell, and a right-drag a stamp. Shift draws lines."),
        "dim"));
    connect(&m_toolbox, &Toolbox::strokeFinished, bar, &QStatusBar::clearMessage);
    connect(&m_toolbox, &Toolbox::noticed, bar, [bar](const QString& text) { bar->showMessage(text); });
    connect(&m_draft, &Draft::failed, bar,
            [bar](const Phrase& cause) { bar->showMessage(tr("Autosave failed: %1").arg(translate(cause))); });
}

void EditorWindow::restoreLayout() {
    const UserSettings settings;
    const QSize size = settings.value(sizeKey).toSize();
    resize(size.isValid() ? size.boundedTo(roomOnScreen(*this)) : usualWindowSize(*this));
    setWindowState(settings.value(maximisedKey).toBool() ? Qt::WindowMaximized : Qt::WindowNoState);
    restoreState(settings.value(layoutKey).toByteArray());
}

void EditorWindow::saveLayout() {
    UserSettings settings;
    settings.setValue(layoutKey, saveState());
    settings.setValue(maximisedKey, isMaximized());
    if (!isMaximized() && !isFullScreen()) {
        settings.setValue(sizeKey, size());
    }
}

void EditorWindow::changeEvent(QEvent* event) {
    // Some file systems report no changes, so the file is also checked when the user comes back to the window.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_fileController.checkFileSoon();
    }
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    m_trials->endTrial();
    if (!m_document.isModified()) {
        m_draft.discard();
        saveLayout();
        return;
    }
    event->ignore();
    const auto save = [this] { m_fileController.save([this] { close(); }); };
    const auto discard = [this] {
        m_document.markSaved();
        close();
    };
    ask(this, tr("Unsaved changes"),
        tr("Save the changes to \"%1\" before closing?").arg(shortened(toQString(m_document.level().name))),
        {{"save", tr("Save"), save}, {"discard", tr("Discard"), discard}});
}

} // namespace gridfire
