#include "editor/window/EditorMenus.h"

#include "editor/menus/CharacterMenu.h"
#include "editor/menus/Commands.h"
#include "editor/menus/EditMenu.h"
#include "editor/menus/ToolsMenu.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/proofs/ProofBar.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QToolBar>
#include <QToolButton>

namespace gridfire {
namespace {

void focusPanel(QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
    panel.activateWindow();
    panel.setFocus(Qt::ShortcutFocusReason);
}

} // namespace

EditorMenus::EditorMenus(QMainWindow& window, LevelDocument& document, Toolbox& toolbox, Canvas& canvas)
    : QObject(&window), m_window(window), m_document(document), m_toolbox(toolbox), m_canvas(canvas),
      m_bar(makeToolBar("bar.commands", tr("Commands"), &window)) {
    m_bar->hide();
}

QMenu* EditorMenus::addMenu(const QString& title) {
    addMenu(new QMenu(title, &m_window));
    return m_menus.back();
}

void EditorMenus::addEditMenu(InspectorPanel& inspector, StampsPanel& stamps, const Catalog& catalog) {
    auto* menu = new EditMenu(m_document, m_toolbox, m_canvas, inspector, stamps, catalog, &m_window);
    addMenu(menu);
    menu->fill(*m_bar);
}

void EditorMenus::addToolsMenu(PalettePanel& palette, const std::function<void()>& openWorkshop) {
    auto* menu = new ToolsMenu(m_document, m_toolbox, m_canvas, palette, &m_window);
    addMenu(menu);
    QToolBar* bar = makeToolBar("bar.tools", tr("Tools"), &m_window);
    m_window.addToolBar(Qt::LeftToolBarArea, bar);
    menu->fill(*bar);
    if (palette.canSearch()) {
        addCommand(menu, "search", tr("Look &up in the palette"), {QKeySequence::Find}, [&palette] {
            focusPanel(palette);
            palette.focusSearch();
        })->setWhatsThis(tr("Shows only what has the typed words in its name, hint or heading. Enter takes the best."));
    }
    if (!m_document.schema().speciesProperties.empty()) {
        menu->addSeparator();
        addCommand(menu, "workshop", tr("Monster wor&kshop…"), {Qt::CTRL | Qt::Key_M}, openWorkshop)
            ->setWhatsThis(tr("Makes and changes monsters of your own, and shows them at work."));
    }
}

void EditorMenus::addViewMenu(PreviewPanel& preview) {
    QMenu* menu = addMenu(tr("&View"));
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
    QMenu* menu = addMenu(tr("&Panels"));
    addCommand(menu, "toCanvas", tr("Go to the &level"), {Qt::CTRL | Qt::Key_1}, [this] {
        m_window.activateWindow();
        m_canvas.setFocus();
    });
    QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>();
    // Raising a dock reorders the children, so only sorting gives each dock the same key every time.
    std::ranges::sort(docks, {}, &QObject::objectName);
    for (int key = Qt::Key_2; const QDockWidget* dock : docks) {
        // There are more panels than digits.
        const Qt::Key own = dock->objectName() == "dock.theme" ? Qt::Key_T : static_cast<Qt::Key>(key++);
        addCommand(menu, "to." + dock->objectName(), tr("Go to %1").arg(dock->windowTitle()), {Qt::CTRL | own},
                   [dock] { focusPanel(*dock->widget()); });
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

void EditorMenus::suitPartyToLevel(QSpinBox* people, QSpinBox* bots) {
    auto suit = [this, people, bots, botsInBattle = bots->value(), neededBefore = 0]() mutable {
        const std::optional<Mission> mission = missionOf(m_document.game(), m_document.level());
        const int needed = mission ? mission->party.min : 0;
        if (std::exchange(neededBefore, needed) != needed) {
            people->setValue(std::max(needed, 1));
            bots->setValue(mission ? 0 : botsInBattle);
        }
    };
    suit();
    connect(&m_document, &LevelDocument::detailsChanged, bots, suit);
}

void EditorMenus::addPlayMenu(TrialStack& trials, PlaytestPanel* playtest, ProofBar& proofs,
                              const PlayContext& context) {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(spacer);
    const Game& game = m_document.game();
    QSpinBox* people = addCountBox("people", tr("People"), std::min(game.info().seats.max, localSeats));
    people->setValue(1);
    QSpinBox* bots = addCountBox("bots", tr("Bots up to"), game.bots() != nullptr ? game.info().seats.max : 0);
    bots->setValue(termsOn(m_document.game(), m_document.level()).hasRivals ? bots->maximum() : 0);
    bots->setToolTip(tr("As many of these as there are starts left for"));
    suitPartyToLevel(people, bots);

    QMenu* menu = addMenu(tr("P&lay"));
    CharacterMenu* characters = CharacterMenu::makeFor(game, menu);
    if (characters != nullptr) {
        menu->addMenu(characters);
    }
    QAction* play = addCommand(menu, "play", tr("&Play"), {Qt::Key_F5}, [&, people, bots, characters] {
        m_toolbox.release();
        if (trials.hasTrial()) {
            trials.endTrial();
        } else if (const auto trial = Trial::start(game, m_document.level(), people->value(), bots->value(), context,
                                                   characters != nullptr ? characters->chosen() : std::string())) {
            proofs.follow(**trial);
            trials.beginTrial(*trial, context.preferences);
        } else {
            const Problems problems = game.validate(m_document.level());
            m_canvas.pointOut(problems.empty() ? std::vector<Cell>() : problems.front().cells);
            showError(&m_window, tr("The level cannot be played yet"), trial.error());
        }
    });
    play->setAutoRepeat(false);
    play->setWhatsThis(tr("Plays the level as it is, saved or not. The same key comes back."));
    // The editor has the action too, so that F5 still works while a trial hides the menus and the tool bar.
    m_window.addAction(play);
    if (playtest != nullptr) {
        addCommand(menu, "playtest", tr("Play&test"), {Qt::SHIFT | Qt::Key_F5}, [playtest] {
            focusPanel(*playtest);
            playtest->start();
        })->setWhatsThis(tr("Has bots play many rounds, to show whether the level is fair and where players die."));
    }
    for (QAction* action : menu->actions()) {
        m_bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(m_bar->widgetForAction(action));
        if (action->menu() != nullptr) {
            button->setPopupMode(QToolButton::InstantPopup);
        } else {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    const auto watch = [&](Trial* trial) {
        trials.endTrial();
        trials.beginTrial(trial, context.preferences);
    };
    if (playtest != nullptr) {
        addCommand(menu, "watchDeath", tr("&Watch a death"), {Qt::Key_F4}, [playtest] {
            playtest->watchDeath();
        })->setWhatsThis(tr("After a playtest, shows a round in which somebody died on the current cell."));
        connect(playtest, &PlaytestPanel::watchReady, &trials, watch);
    }
    proofs.addCommandsTo(*menu);
    connect(&proofs, &ProofBar::watchReady, &trials, watch);
}

} // namespace gridfire
