#include "editor/menus/ToolsMenu.h"

#include "editor/menus/Commands.h"
#include "gamecore/model/Generator.h"
#include "gamecore/store/text/Translate.h"

#include <QToolBar>
#include <QToolButton>

namespace gridfire {

ToolsMenu::ToolsMenu(LevelDocument& /*document*/, Toolbox& toolbox, Canvas& canvas, PalettePanel& palette,
                     QWidget* parent)
    : QMenu(tr("&Tools"), parent), m_toolbox(toolbox), m_canvas(canvas) {
    for (Tool* tool : m_toolbox.tools()) {
        const auto [id, label, iconName, shortcut] = tool->info();
        QAction* action =
            addCommand(this, id, translate(label), {shortcut}, [this, tool] { m_toolbox.setTool(*tool); });
        action->setIcon(gridfire::icon(iconName));
        action->setVisible(tool->isAvailable());
        checkWhile(action, [this, tool] { return &m_toolbox.tool() == tool; });
    }
    addSeparator();
    addMenu(makeSymmetryMenu());
    QAction* scatter = addCommand(this, "scatter", tr("S&catter at random"), {Qt::Key_D}, [this, &palette] {
        m_toolbox.setScatter(m_toolbox.scatter() ? std::nullopt : std::optional(palette.scatterPercent()));
    });
    checkWhile(scatter, [this] { return m_toolbox.scatter().has_value(); });
    addSeparator();
    addCommand(this, "flip-horizontal", tr("Flip &left to right"), {Qt::Key_X},
               [this] { m_canvas.flip(flip::leftRight); });
    addCommand(this, "flip-vertical", tr("Flip &top to bottom"), {Qt::Key_Y},
               [this] { m_canvas.flip(flip::topBottom); });
    addCommand(this, "rotate", tr("Turn clock&wise"), {Qt::Key_Z}, [this] { m_canvas.flip(flip::clockwise); });

    m_mostUsed = actions();

    addCommand(this, "rotateBack", tr("Turn &anticlockwise"), {Qt::SHIFT | Qt::Key_Z},
               [this] { m_canvas.flip(flip::anticlockwise); });
    addSeparator();
    addCommand(this, "nextPaint", tr("&Next in the palette"), {Qt::Key_BracketRight, Qt::Key_Period},
               [&] { palette.step(1); });
    addCommand(this, "lastPaint", tr("&Previous in the palette"), {Qt::Key_BracketLeft, Qt::Key_Comma},
               [&] { palette.step(-1); });
}

void ToolsMenu::fill(QToolBar& bar) const {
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

QMenu* ToolsMenu::makeSymmetryMenu() {
    auto* menu = new QMenu(tr("S&ymmetry"), this);
    menu->menuAction()->setToolTip(tr("Symmetry (M)"));
    const QStringList icons{"none", "horizontal", "vertical", "both", "turn", "quarter"};
    for (const Symmetry symmetry : allSymmetries) {
        QAction* action =
            addCommand(menu, "symmetry-" + icons[static_cast<int>(symmetry)], translate(labelOf(symmetry)), {},
                       [this, symmetry] { m_toolbox.setSymmetry(symmetry); });
        checkWhile(action, [this, symmetry] { return m_toolbox.symmetry() == symmetry; });
    }
    menu->addSeparator();
    addCommand(menu, "nextSymmetry", tr("&Next"), {Qt::Key_M}, [this] {
        m_toolbox.setSymmetry(allSymmetries[(std::to_underlying(m_toolbox.symmetry()) + 1) % allSymmetries.size()]);
        Q_EMIT m_toolbox.noticed(translate(labelOf(m_toolbox.symmetry())));
    });
    m_toolbox.follow(this,
                     [this, menu] { menu->setIcon(menu->actions()[static_cast<int>(m_toolbox.symmetry())]->icon()); });
    return menu;
}

} // namespace gridfire
