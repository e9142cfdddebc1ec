#include "editor/playtest/MatchChoices.h"

#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QComboBox>
#include <QFormLayout>

namespace gridfire {
namespace {

/// In the order of the list.
enum class TeamSplit : std::uint8_t { OfLevel, Alone, OddAndEven, Halves, Pairs };

int teamInSplit(TeamSplit split, int index, int seats) {
    if (split == TeamSplit::OddAndEven) {
        return (index % 2) + 1;
    }
    if (split == TeamSplit::Halves) {
        return index < seats / 2 ? 1 : 2;
    }
    // One pair would have no rivals.
    return split == TeamSplit::Pairs && seats > 2 ? (index / 2) + 1 : index + 1;
}

bool dealsRooms(const Game& game) {
    return game.info().parts.find<part::Deck>() != nullptr;
}

} // namespace

MatchChoices::MatchChoices(const LevelDocument& document)
    : m_document(document), m_mode(new QComboBox), m_teams(new QComboBox) {
    m_mode->setObjectName("playtestMode");
    m_mode->addItem(dealsRooms(document.game()) ? tr("This room alone") : tr("As the level says"));
    for (const MatchFormat* format : formatsFor(document.game().info(), 1)) {
        if (const MatchTerms terms = format->terms({}, 1); terms.changesRounds || terms.dealsFromAllLevels) {
            m_mode->addItem(translate(format->label()), toQString(format->id()));
        }
    }
    m_teams->setObjectName("playtestTeams");
    m_teams->addItems({tr("As the level says"), tr("Each alone"), tr("Odd starts against even"),
                       tr("First half against second"), tr("1 with 2, 3 with 4…")});
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto& [label, box] : {std::pair(tr("Mode"), m_mode), {tr("Teams"), m_teams}}) {
        behaveInPanel(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setAccessibleName(label);
        form->addRow(makeLabel(label, "dim"), box);
    }
    form->setRowVisible(m_teams, hasFreeTeams(document.game().info()));
    connect(m_mode, &QComboBox::currentIndexChanged, this, &MatchChoices::modeChanged);
    connect(&document, &LevelDocument::detailsChanged, this, [this] { setVisible(hasChoice()); });
    if (!hasChoice()) {
        hide();
    }
}

bool MatchChoices::hasChoice() const {
    const Game& game = m_document.game();
    return (hasFreeTeams(game.info()) || dealsRooms(game)) && !missionOf(game, m_document.level());
}

bool MatchChoices::playsRuns() const {
    return hasChoice() &&
           termsOf(m_document.game().info(), {m_mode->currentData().toString().toStdString()}).dealsFromAllLevels;
}

void MatchChoices::applyTo(PlaytestSetup& setup) const {
    if (!hasChoice()) {
        return;
    }
    setup.rules.format = m_mode->currentData().toString().toStdString();
    const auto split = static_cast<TeamSplit>(m_teams->currentIndex());
    const int seats = static_cast<int>(setup.skills.size());
    for (int index = 0; index < seats && seats > 1 && split != TeamSplit::OfLevel; ++index) {
        setup.seatPlan.teams.push_back(teamInSplit(split, index, seats));
    }
}

} // namespace gridfire
