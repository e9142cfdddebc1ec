#include "app/desktop/network/lobby/ProgrammeBar.h"

#include "app/desktop/network/host/Hosting.h"
#include "app/desktop/network/host/RulesRow.h"
#include "app/desktop/network/lobby/ProgrammeWords.h"
#include "app/desktop/setup/MatchForm.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/net/PackHosting.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

namespace gridfire {

ProgrammeBar::ProgrammeBar(const net::Client& client, const Library& library, const Hosting* hosting,
                           QWidget* mainButton)
    : FootPanel(mainButton), m_client(client), m_library(library), m_hosting(hosting),
      m_facts(makeWrappedLabel({}, "heading")), m_goal(makeWrappedLabel({}, "dim")), m_levels(makeLabel({}, "dim")),
      m_words(new QWidget(this)) {
    m_facts->setObjectName("facts");
    m_levels->setObjectName("levelList");
    m_levels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_words->setMaximumHeight(pictureSize.height());
    makeRow({{makeColumn({stretch(), m_facts, m_goal, stretch()}, {.spacing = 3}), 3}, {m_levels, 2}},
            {m_words, QMargins(), 12});
    const auto showPicture = [this] { showLevel(m_client.levels().front(), m_client.game()); };
    connect(&client, &net::Client::programmeChanged, this, showPicture);
    connect(&client, &net::Client::lobbyChanged, this, &ProgrammeBar::refresh);
    if (hosting != nullptr) {
        connect(hosting, &Hosting::choiceChanged, this, &ProgrammeBar::showHostsRules);
        showHostsRules();
    }
    showPicture();
    refresh();
}

void ProgrammeBar::showHostsRules() {
    RulesRow& rules = m_hosting->rules();
    setMiddle(rules.isEmpty() ? m_words : &rules, rules.isTall());
    m_words->setVisible(rules.isEmpty());
}

void ProgrammeBar::showGuestsRules() {
    const net::Lobby& lobby = m_client.lobby();
    const bool hasForm = !lobby.isResuming && !(m_client.offer() && m_client.offer()->isCampaign) &&
                         MatchForm::isTallFor(m_client.game(), m_client.levels());
    if (const std::pair kind(&m_client.game(), hasForm ? m_client.levels().size() : 0); kind != m_formKind) {
        m_formKind = kind;
        delete m_guestsForm;
        m_guestsForm = hasForm ? new MatchForm(m_client.game(), m_client.levels(), m_library, lobby.rules) : nullptr;
        setMiddle(hasForm ? m_guestsForm : m_words, hasForm);
        m_words->setVisible(!hasForm);
    }
    if (m_guestsForm != nullptr) {
        m_guestsForm->choice().setHasTeams(lobby.playsInTeams());
        m_guestsForm->choice().follow(lobby.rules);
    }
}

void ProgrammeBar::refresh() {
    constexpr int maxListed = 4;
    m_hosting != nullptr ? m_hosting->rules().setHasTeams(m_client.lobby().playsInTeams()) : showGuestsRules();
    const std::optional<Mission> mission = missionOf(m_client.game(), m_client.levels().front());
    QStringList lines{shortened(translate(mission ? mission->goal : m_client.game().info().goal), 120)};
    if (const std::optional<net::PackOffer>& offer = m_client.offer()) {
        lines.push_front(shortened(translate(net::describePlace(*offer, m_client.stretch())), 90));
    }
    m_facts->setText(factsOfProgramme(m_client));
    m_goal->setText(lines.join('\n'));
    const QStringList levels = m_words->isHidden() ? QStringList() : listOfLevels(m_client, maxListed);
    m_levels->setText(levels.join('\n'));
    m_levels->setVisible(!levels.isEmpty());
}

} // namespace gridfire
