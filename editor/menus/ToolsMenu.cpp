#include "editor/menus/ToolsMenu.h"

#include "editor/menus/Commands.h"
#include "editor/panels/SymmetryDialog.h"
#include "gamecore/model/Generator.h"
#include "gamecore/store/text/Translate.h"

#include <QToolBar>
#include <QToolButton>

namespace gridfire {

ToolsMenu::ToolsMenu(LevelDocument& document, Toolbox& toolbox, Canvas& canvas, PalettePanel& palette, QWidget* parent)
    : QMenu(tr("&Tools"), parent), m_document(document), m_toolbox(toolbox), m_canvas(canvas) {
    addTools();
    addSeparator();
    addMenu(makeSymmetryMenu());
    QAction* scatter = addCommand(this, "scatter", tr("S&catter at random"), {Qt::Key_D}, [this, &palette] {
        m_toolbox.setScatter(m_toolbox.scatter() ? std::nullopt : std::optional(palette.scatterPercent()));
    });
    scatter->setWhatsThis(tr("Paints each cell only with the chance that is set under the palette."));
    checkWhile(scatter, [this] { return m_toolbox.scatter().has_value(); });
    addMenu(makeFlipMenu());
    m_mostUsed = actions();

    addSeparator();
    addCommand(this, "nextPaint", tr("&Next in the palette"), {Qt::Key_BracketRight, Qt::Key_Period},
               [&palette] { palette.step(1); });
    addCommand(this, "lastPaint", tr("&Previous in the palette"), {Qt::Key_BracketLeft, Qt::Key_Comma},
               [&palette] { palette.step(-1); });
}

void ToolsMenu::fill(QToolBar& bar) const {
    // At this size all the buttons fit on the smallest screen.
    bar.setIconSize({17, 17});
    bar.setStyleSheet("QToolBar { spacing: 0; }");
    for (QAction* action : m_mostUsed) {
        bar.addAction(action);
        if (action->menu() != nullptr) {
            qobject_cast<QToolButton*>(bar.widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
        }
    }
}

void ToolsMenu::checkWhile(QAction* action, const std::function<bool()>& isOn) {
    action->setCheckable(true);
    m_toolbox.follow(this, [action, isOn] { action->setChecked(isOn()); });
}

void ToolsMenu::addTools() {
    std::map<QString, QMenu*> groups;
    for (Tool* tool : m_toolbox.tools() | std::views::filter(&Tool::isAvailable)) {
        const Tool::Info info = tool->info();
        QMenu* menu = this;
        if (const QString group = translate(info.group); !group.isEmpty()) {
            if (!groups.contains(group)) {
                groups[group] = addMenu(gridfire::icon(info.icon), group);
            }
            menu = groups[group];
        }
        QAction* action = addCommand(menu, info.id, translate(info.label), {info.shortcut},
                                     [this, tool] { m_toolbox.setTool(*tool); });
        action->setIcon(gridfire::icon(info.icon));
        action->setWhatsThis(translate(info.hint));
        checkWhile(action, [this, tool] { return &m_toolbox.tool() == tool; });
    }
    // A group's button shows which of its tools is in use.
    for (QMenu* menu : groups | std::views::values) {
        menu->menuAction()->setCheckable(true);
        m_toolbox.follow(this, [menu] {
            const QList<QAction*> tools = menu->actions();
            const auto inUse = std::ranges::find_if(tools, &QAction::isChecked);
            menu->menuAction()->setChecked(inUse != tools.end());
            menu->setIcon(inUse != tools.end() ? (*inUse)->icon() : menu->icon());
        });
    }
}

QMenu* ToolsMenu::makeSymmetryMenu() {
    auto* menu = new QMenu(tr("S&ymmetry"), this);
    const auto chosen = [this] { return chosenSymmetry(m_document.level(), m_document.schema()); };
    const QStringList icons{"none", "horizontal", "vertical", "both", "turn", "quarter"};
    for (const Symmetry symmetry : allSymmetries) {
        QAction* action =
            addCommand(menu, "symmetry-" + icons[std::to_underlying(symmetry)], translate(labelOf(symmetry)), {},
                       [this, symmetry] { m_toolbox.setSymmetry(symmetry); });
        checkWhile(action, [chosen, symmetry] { return chosen() == symmetry; });
    }
    menu->addSeparator();
    addCommand(menu, "nextSymmetry", tr("&Next"), {Qt::Key_M}, [this, chosen] {
        m_toolbox.setSymmetry(allSymmetries[(std::to_underlying(chosen()) + 1) % allSymmetries.size()]);
    })->setWhatsThis(tr("Goes through the ways in which all that you paint is mirrored."));
    QAction* apply = addCommand(menu, "applySymmetry", tr("&Apply to what is there…"), {Qt::SHIFT | Qt::Key_M}, [this] {
        m_toolbox.selectNone();
        askToApplySymmetry(parentWidget(), m_document);
    });
    const auto showSymmetry = [this, menu, apply, chosen] {
        const Grid<char>& terrain = m_document.level().terrain;
        const QString quarterTurn = translate(labelOf(Symmetry::QuarterTurn));
        const QList<QAction*> choices = menu->actions();
        choices[std::to_underlying(Symmetry::QuarterTurn)]->setText(
            terrain.width() == terrain.height()
                ? quarterTurn
                : tr("%1 (a half turn while the level is not square)").arg(quarterTurn));
        menu->setIcon(choices[std::to_underlying(m_toolbox.symmetry())]->icon());
        menu->menuAction()->setToolTip(tr("Symmetry (M): %1").arg(choices[std::to_underlying(chosen())]->text()));
        apply->setEnabled(m_toolbox.symmetry() != Symmetry::None);
    };
    connect(&m_document, &LevelDocument::detailsChanged, this, showSymmetry);
    showSymmetry();
    return menu;
}

QMenu* ToolsMenu::makeFlipMenu() {
    auto* menu = new QMenu(tr("Flip and &turn"), this);
    menu->setIcon(gridfire::icon("flip-horizontal"));
    const auto add = [this, menu](const QString& name, const QString& text, QKeyCombination key, Flip flip) {
        addCommand(menu, name, text, {key}, [this, flip] { m_canvas.flip(flip); });
    };
    add("flip-horizontal", tr("Flip &left to right"), Qt::Key_X, flip::leftRight);
    add("flip-vertical", tr("Flip &top to bottom"), Qt::Key_Y, flip::topBottom);
    add("rotate", tr("Turn clock&wise"), Qt::Key_Z, flip::clockwise);
    add("rotateBack", tr("Turn &anticlockwise"), Qt::SHIFT | Qt::Key_Z, flip::anticlockwise);
    return menu;
}

} // namespace gridfire
