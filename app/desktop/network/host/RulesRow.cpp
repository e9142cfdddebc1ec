#include "app/desktop/network/host/RulesRow.h"

#include "app/desktop/setup/MatchForm.h"
#include "gamecore/model/parts/Missions.h"
#include "ui/style/Boxes.h"

namespace gridfire {

RulesRow::RulesRow(const HostChoice& choice, const Library& library)
    : m_game(library.catalog().gameOf(choice.setup.levels.front())), m_chosen(choice.setup) {
    if (choice.isSave() || choice.isCampaign() || missionOf(m_game, m_chosen.levels.front())) {
        return;
    }
    m_form = new MatchForm(m_game, m_chosen.levels, library);
    makeRow({m_form}, {this, QMargins()});
    // Until a lobby says otherwise, there may yet be teams.
    setHasTeams(true);
    m_form->offerRun();
    if (choice.playlist) {
        m_form->offerPlayingThrough();
    }
    m_form->recallAs(choice.playlist ? "hostPack" : "host");
    connect(m_form, &MatchForm::changed, this, [this] {
        m_form->remember();
        Q_EMIT changed();
    });
}

bool RulesRow::isTall() const {
    return m_form != nullptr && m_form->isTall();
}

void RulesRow::setHasTeams(bool hasTeams) {
    if (m_form != nullptr) {
        m_form->choice().setHasTeams(hasTeams);
    }
}

void RulesRow::shuffleLevels() {
    if (m_form != nullptr) {
        m_form->choice().shuffleLevels();
    }
}

MatchSetup RulesRow::setup(Seed random) const {
    MatchSetup setup = m_form != nullptr ? m_form->setup(random) : m_chosen;
    if (m_form == nullptr) {
        setup.setSeed(m_game.info(), random);
    }
    setup.playthrough = m_chosen.playthrough;
    setup.countdownTicks = m_chosen.countdownTicks;
    return setup;
}

} // namespace gridfire
