#include "editor/help/HelpMenu.h"

#include "editor/help/Author.h"
#include "editor/help/HelpDialog.h"
#include "editor/menus/Commands.h"
#include "editor/menus/ToolsMenu.h"
#include "gamecore/model/parts/Battles.h"
#include "ui/theme/Theme.h"

#include <QMenuBar>

namespace gridfire {

HelpMenu::HelpMenu(const LevelDocument& document, Guide& guide, QWidget* parent)
    : QMenu(tr("&Help"), parent), m_document(document) {
    addCommand(this, "help", tr("Editor &help"), {Qt::Key_F1}, [this] { showHelp(); });
    addCommand(this, "guidedLevel", tr("&Guided level"), {}, [&guide] {
        guide.start();
    })->setWhatsThis(tr("Leads you through making a level, step by step."));
    addSeparator();
    addCommand(this, "authorName", tr("Your &name as author…"), {}, [this] {
        askToChangeAuthorName(parentWidget());
    })->setWhatsThis(tr("Changes the name that new levels and packs get."));
}

std::vector<HelpTopic> HelpMenu::topics() const {
    const auto theme = Theme::ofLevel(m_document.game(), m_document.level());
    std::vector<HelpTopic> all = helpOnPalette(m_document.game(), *theme, devicePixelRatio());
    if (m_document.game().missions() != nullptr) {
        all.push_back(m_document.game().info().isTurnBased() ? helpOnPuzzles()
                                                             : helpOnMissions(m_document.game().info().schema));
    }
    if (m_document.game().info().parts.find<part::FreeTeams>() != nullptr) {
        all.push_back(helpOnBattles());
    }
    std::ranges::transform(optionSectionsOf(m_document.game()), std::back_inserter(all), helpOnOptions);
    all.insert(all.begin(), helpOnCanvas());
    for (const QObject* holder : menuAction()->associatedObjects()) {
        const auto* bar = qobject_cast<const QMenuBar*>(holder);
        for (const QAction* action : bar != nullptr ? bar->actions() : QList<QAction*>()) {
            if (const QMenu* menu = action->menu(); menu != nullptr && action->isVisible()) {
                // The tools are what a designer looks for first.
                all.insert(qobject_cast<const ToolsMenu*>(menu) != nullptr ? all.begin() : all.end(),
                           helpOnMenu(*menu, devicePixelRatio()));
            }
        }
    }
    return all;
}

void HelpMenu::showHelp() {
    if (!m_help) {
        m_help = new HelpDialog(topics(), parentWidget());
    }
    m_help->show();
    m_help->raise();
    m_help->activateWindow();
}

} // namespace gridfire
