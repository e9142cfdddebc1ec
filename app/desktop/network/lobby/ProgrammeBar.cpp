#include "app/desktop/network/lobby/ProgrammeBar.h"

#include "app/desktop/network/host/Hosting.h"
#include "app/desktop/network/host/RulesRow.h"
#include "app/desktop/network/lobby/ProgrammeWords.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/net/PackHosting.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {

ProgrammeBar::ProgrammeBar(const net::Client& client, const Hosting* hosting, QWidget* mainButton)
    : m_client(client), m_hosting(hosting), m_picture(makeLabel()), m_facts(makeWrappedLabel({}, "heading")),
      m_goal(makeWrappedLabel({}, "dim")), m_levels(makeLabel({}, "dim")), m_words(new QWidget),
      m_row(makeRow({m_picture, {m_words, 3}, {m_levels, 2}, mainButton}, {this, QMargins(12, 10, 20, 10), 12})) {
    setProperty("role", "panel");
    m_picture->setObjectName("picture");
    m_facts->setObjectName("facts");
    m_levels->setObjectName("levelList");
    m_levels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_words->setMaximumHeight(programmePictureSize.height());
    makeColumn({stretch(), m_facts, m_goal, stretch()}, {m_words, QMargins(), 3});
    connect(&client, &net::Client::programmeChanged, this, &ProgrammeBar::showPicture);
    connect(&client, &net::Client::lobbyChanged, this, &ProgrammeBar::showWords);
    if (hosting != nullptr) {
        connect(hosting, &Hosting::choiceChanged, this, &ProgrammeBar::showRules);
        showRules();
    }
    showPicture();
    showWords();
}

void ProgrammeBar::showPicture() {
    m_picture->setPixmap(thumbnailOf(m_client.levels().front(), m_client.game(), programmePictureSize,
                                     devicePixelRatio(), Slant::Tilted));
}

void ProgrammeBar::showRules() {
    RulesRow& rules = m_hosting->rules();
    m_row->insertWidget(1, &rules, 3);
    rules.setVisible(!rules.isEmpty());
    m_words->setVisible(rules.isEmpty());
}

void ProgrammeBar::showWords() {
    constexpr int maxListed = 4;
    const std::optional<Mission> mission = missionOf(m_client.game(), m_client.levels().front());
    QStringList lines{shortened(translate(mission ? mission->goal : m_client.game().info().goal), 120)};
    if (const std::optional<net::PackOffer>& offer = m_client.offer()) {
        lines.push_front(shortened(translate(net::describePlace(*offer, m_client.stretch())), 90));
    }
    m_facts->setText(factsOfProgramme(m_client));
    m_goal->setText(lines.join('\n'));
    // Beside the host's rules there is no room for it.
    const QStringList levels = m_words->isHidden() ? QStringList() : listOfLevels(m_client, maxListed);
    m_levels->setText(levels.join('\n'));
    m_levels->setVisible(!levels.isEmpty());
}

} // namespace gridfire
