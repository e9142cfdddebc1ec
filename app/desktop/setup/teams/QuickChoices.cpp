#include "app/desktop/setup/teams/QuickChoices.h"

#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

namespace gridfire {

QuickChoices::QuickChoices(Table& table) : m_table(table), m_botsLabel(makeLabel(tr("All bots"), "dim")) {
    QHBoxLayout* row = makeRow({}, {this, QMargins(), 4});
    for (const Split split : {Split::Alone, Split::AgainstBots, Split::TwoTeams, Split::Pairs, Split::OfLevel}) {
        m_splits[split] = makeChip(nameOf(split), translate(labelOf(split)), [this, split] {
            m_table.split(split);
            Q_EMIT changed();
        });
        row->addWidget(m_splits[split]);
    }
    row->addStretch();
    row->addWidget(m_botsLabel);
    row->addSpacing(4);
    for (const Skill skill : allSkills) {
        const QString name = "allBots" + QString::number(static_cast<int>(skill));
        m_skills[skill] = makeChip(name, translate(labelOf(skill)), [this, skill] {
            m_table.setSkillOfBots(skill);
            Q_EMIT changed();
        });
        row->addWidget(m_skills[skill]);
    }
    // The cards are not to jump when the first button comes.
    setMinimumHeight(m_skills.begin()->second->sizeHint().height());
}

void QuickChoices::refresh() {
    const std::vector<Split> offered = m_table.splits();
    for (const auto& [split, button] : m_splits) {
        const bool isOffered = offered.size() > 1 && std::ranges::count(offered, split) > 0;
        button->setVisible(isOffered);
        button->setChecked(isOffered && m_table.isSplitAs(split));
    }
    const SeatSet bots = m_table.sheet().taken.without(m_table.sheet().people);
    m_botsLabel->setVisible(!bots.empty());
    for (const auto& [skill, button] : m_skills) {
        button->setVisible(!bots.empty());
        button->setChecked(std::ranges::all_of(
            bots, [this, bot = botOf(skill)](Seat seat) { return m_table.at(seat).occupant == bot; }));
    }
}

} // namespace gridfire
