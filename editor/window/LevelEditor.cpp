#include "editor/window/LevelEditor.h"

#include "editor/help/HelpMenu.h"
#include "editor/look/LookPanel.h"
#include "editor/monsters/MonsterWorkshop.h"
#include "editor/monsters/SetsPanel.h"
#include "editor/panels/Docks.h"
#include "editor/panels/LevelPanel.h"
#include "editor/panels/Minimap.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/proofs/ProofBar.h"
#include "editor/window/EditorMenus.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QDockWidget>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace gridfire {
namespace {

/// Names an object with its properties: "Hunter · West".
QString describeObject(const LevelDocument& document, const LevelObject& object) {
    QStringList words{translate(labelOf(object, document))};
    const Schedule schedule = designAidOf(document.game()).scheduleOf(object);
    if (schedule.comesAt > 0) {
        words += LevelEditor::tr("comes after %1 s").arg(schedule.comesAt);
    }
    if (schedule.goesAt > 0) {
        words += LevelEditor::tr("goes after %1 s").arg(schedule.goesAt);
    }
    for (const PropertySpec& spec : document.schema().kindOf(object).properties) {
        // Links and flags are numbers that would say nothing here.
        const bool isPlainNumber = std::holds_alternative<NumberType>(spec.type) && schedule == Schedule();
        if (const auto* id = findProperty<std::string>(object.properties, spec.key)) {
            const auto* type = std::get_if<KeywordType>(&spec.type);
            words += type != nullptr ? translate(findById(type->keywords, *id)->label) : shortened(toQString(*id), 30);
        } else if (const int* number = findProperty<int>(object.properties, spec.key);
                   number != nullptr && isPlainNumber) {
            words += isFreeTeam(spec) ? LevelEditor::tr("team %1").arg(*number) : QString::number(*number);
        }
    }
    return words.join(" · ");
}

QString describeCell(const LevelDocument& document, Cell cell) {
    constexpr int maxLetters = 90;
    const Level& level = document.level();
    QStringList parts;
    if (standingObjectAt(level, document.schema(), cell) == nullptr) {
        parts += translate(labelOf(level.terrain[cell], document));
    }
    for (const std::size_t index : stackAt(level, document.schema(), cell)) {
        parts += describeObject(document, level.objects[index]);
    }
    return LevelEditor::tr("%1 at [%2, %3]").arg(shortened(parts.join(" + "), maxLetters)).arg(cell.x).arg(cell.y);
}

} // namespace

LevelEditor::LevelEditor(LoadedLevel loaded, DocumentFile file, const PlayContext& context)
    : m_context(context), m_file(std::move(file)),
      m_document(m_file.library().catalog().gameOf(loaded.level), loaded.level),
      m_canvas(new Canvas(m_document, m_toolbox)), m_packMonsters(new PackMonsters(*this, m_document, m_file)) {
    setWindowFlags(Qt::Widget);
    auto* preview = new PreviewPanel(m_document);
    connect(m_canvas, &Canvas::scrolled, preview, [this, preview] { preview->watch(m_canvas->cellsInSight()); });
    auto* guide = new Guide(m_document, m_file.library());
    m_proofs = new ProofBar(m_document, *m_canvas, m_context);
    m_trials = new TrialStack(*this, makeEditingPage(guide, preview));
    connect(m_trials, &TrialStack::trialEnded, guide, &Guide::noteTrial);
    connect(guide, &Guide::levelWanted, this, &LevelEditor::levelWanted);
    connect(m_trials, &TrialStack::trialBegan, this, &LevelEditor::trialToggled);
    connect(m_trials, &TrialStack::trialEnded, this, &LevelEditor::trialToggled);
    connect(m_trials, &TrialStack::trialEnded, m_canvas, qOverload<>(&QWidget::setFocus));
    setCentralWidget(m_trials);
    auto* palette = new PalettePanel(m_document, m_toolbox);
    auto* playtest = m_document.game().bots() != nullptr
                         ? new PlaytestPanel(m_document, *m_canvas, m_file.library().catalog(), m_context)
                         : nullptr;
    auto* inspector = new InspectorPanel(m_document, m_toolbox, *m_canvas);
    auto* stamps = new StampsPanel(m_document, m_toolbox, m_file.library().catalog(), *m_canvas);
    auto* look = new LookPanel(*this, m_document, m_file, m_context.speaker);
    look->connectPalette(*palette, m_toolbox);
    connect(this, &LevelEditor::saved, look, &LookPanel::refresh);
    connect(this, &LevelEditor::saved, m_packMonsters, &PackMonsters::refresh);
    connect(inspector, &InspectorPanel::workshopRequested, this, &LevelEditor::openWorkshop);
    connect(palette, &PalettePanel::workshopRequested, this, [this] { openWorkshop({}); });
    addPanels(palette, inspector, stamps, look, playtest, std::move(loaded.warnings));

    auto* menus = new EditorMenus(*this, m_document, m_toolbox, *m_canvas);
    menus->addEditMenu(*inspector, *stamps, m_file.library().catalog());
    menus->addToolsMenu(*palette, [this] { openWorkshop({}); });
    menus->addViewMenu(*preview);
    menus->addPanelsMenu();
    menus->addPlayMenu(*m_trials, playtest, *m_proofs, m_context);
    menus->addMenu(new HelpMenu(m_document, *guide, this));
    m_menus = menus->menus();
    m_commandBar = &menus->commandBar();
    addStatusBar();

    connect(&m_fileController, &FileController::aboutToSave, &m_toolbox, &Toolbox::release);
    connect(&m_fileController, &FileController::saved, this, &LevelEditor::saved);
    connect(&m_document, &LevelDocument::changed, this, &LevelEditor::changed);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &LevelEditor::changed);
    setFocusProxy(m_canvas);
}

// The widgets refer to the document and the toolbox, and Qt would delete them only after those members are gone.
LevelEditor::~LevelEditor() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_commandBar;
    delete m_trials;
    delete m_packMonsters;
}

QWidget* LevelEditor::makeEditingPage(QWidget* guide, QWidget* preview) {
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
    column->addWidget(m_proofs);
    return page;
}

void LevelEditor::addPanels(QWidget* palette, QWidget* inspector, QWidget* stamps, QWidget* look,
                            PlaytestPanel* playtest, std::vector<Phrase> fileWarnings) {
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
    QDockWidget* details = dock("level", tr("Level"), makeLevelPanel(), Qt::RightDockWidgetArea);
    QDockWidget* minimap = dock("minimap", tr("Minimap"), new Minimap(m_document, *m_canvas), Qt::LeftDockWidgetArea);

    auto* steps = new QUndoView(&m_document.history());
    steps->setObjectName("history");
    steps->setFrameShape(QFrame::NoFrame);
    steps->setEmptyLabel(tr("As opened"));
    steps->setMinimumHeight(60);
    tabifyDockWidget(minimap, dock("history", tr("History"), steps, Qt::LeftDockWidgetArea));
    tabifyDockWidget(minimap, dock("stamps", tr("Stamps"), stamps, Qt::LeftDockWidgetArea));
    tabifyDockWidget(details, dock("selection", tr("Inspector"), inspector, Qt::RightDockWidgetArea));
    tabifyDockWidget(details, dock("theme", tr("Look"), look, Qt::RightDockWidgetArea));
    if (playtest != nullptr) {
        tabifyDockWidget(details, dock("playtest", tr("Playtest"), playtest, Qt::RightDockWidgetArea));
    }

    auto* problems = new ProblemsPanel(m_document, m_file, std::move(fileWarnings));
    connect(problems, &ProblemsPanel::checked, &m_canvas->overlay(), &CanvasOverlay::setProblems);
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::pointOut);
    ProofKeeper& keeper = m_proofs->keeper();
    connect(&keeper, &ProofKeeper::changed, problems,
            [&keeper, problems] { problems->setProofProblems(keeper.problems()); });
    dock("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);

    details->raise();
    minimap->raise();
    resizeDocks({paints, details}, {1, 1}, Qt::Horizontal);
    resizeDocks({paints, minimap}, {490, 150}, Qt::Vertical);
}

QWidget* LevelEditor::makeLevelPanel() {
    if (m_document.schema().setKinds().empty()) {
        return new LevelPanel(m_document, nullptr);
    }
    auto* sets = new SetsPanel(m_document, m_toolbox, *m_packMonsters);
    auto* panel = new LevelPanel(m_document, sets);
    connect(sets, &SetsPanel::workshopRequested, this, [this] { openWorkshop({}); });

    connect(sets, &SetsPanel::setPicked, panel, [panel, sets] {
        bringToFront(*qobject_cast<QDockWidget*>(panel->parentWidget()));
        // The set's fields must be laid out before they can be scrolled to.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        panel->ensureWidgetVisible(sets, 0, 30);
    });
    return panel;
}

void LevelEditor::openWorkshop(const std::string& speciesId) {
    m_toolbox.release();
    m_packMonsters->refresh();
    const auto* paint = std::get_if<LevelObject>(&m_toolbox.paint());
    auto* workshop = new MonsterWorkshop(this, m_document, *m_packMonsters,
                                         speciesId.empty() && paint != nullptr ? paint->kind : speciesId);
    connect(workshop, &MonsterWorkshop::placeRequested, this, [this](const std::string& id) {
        m_toolbox.setPaint(LevelObject{id});
        m_canvas->setFocus();
    });
    workshop->open();
}

void LevelEditor::addStatusBar() {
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

bool LevelEditor::hasTrial() const {
    return m_trials->hasTrial();
}

void LevelEditor::keepSolversProof(const Proof& proof) {
    m_proofs->keep(proof);
}

void LevelEditor::endTrial() {
    m_trials->endTrial();
}

void LevelEditor::showWith(const QByteArray& layout) {
    restoreState(layout);
    show();
    raiseFloatingDocks();
}

void LevelEditor::raiseFloatingDocks() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->isFloating() && dock->isVisible()) {
            dock->hide();
            dock->show();
        }
    }
}

QByteArray LevelEditor::putAway() {
    endTrial();
    m_toolbox.release();
    QByteArray layout = saveState();
    hide();
    // A floating dock is a window of its own, which would stay.
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->isFloating()) {
            dock->hide();
        }
    }
    return layout;
}

Result<> LevelEditor::recover(const Draft::Orphan& orphan) {
    if (m_document.level() != orphan.level) {
        // The recovery is a step of the history, so that undo leads back to what is saved.
        m_document.edit(tr("Recovery"), [&](Level& level) { level = orphan.level; });
    } else {
        m_document.markUnsaved();
    }
    if (m_file.path() == orphan.path) {
        m_file.setKnownDigest(orphan.digest);
        m_fileController.checkFile();
    }
    return m_draft.write();
}

void LevelEditor::askToLeave(const std::function<void()>& then) {
    endTrial();
    const auto discard = [this, then] {
        m_document.markSaved();
        m_draft.discard();
        then();
    };
    if (!m_document.isModified()) {
        discard();
        return;
    }
    ask(this, tr("Unsaved changes"), tr("Save the changes to \"%1\" before closing?").arg(shortened(name())),
        {{"save", tr("Save"), [this, discard] { m_fileController.save(discard); }},
         {"discard", tr("Discard"), discard}});
}

} // namespace gridfire
