#include "app/desktop/network/lobby/LobbyPage.h"

#include "app/desktop/network/host/Hosting.h"
#include "app/desktop/network/host/InvitationPanel.h"
#include "app/desktop/network/lobby/OfferPanel.h"
#include "app/desktop/network/lobby/Onlookers.h"
#include "app/desktop/network/lobby/ProgrammeBar.h"
#include "app/desktop/network/lobby/ProgrammeWords.h"
#include "app/desktop/network/lobby/SeatGrid.h"
#include "app/desktop/setup/RandomLevels.h"
#include "gamecore/net/PackHosting.h"
#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Translate.h"
#include "ui/network/Connection.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"

#include <QStyle>

namespace gridfire {

LobbyPage::LobbyPage(net::Client& client, Chat& chat, PackTaker& taker, Hosting* hosting, const Library& library,
                     const PlayContext& context)
    : m_client(client), m_hosting(hosting), m_commands(client, context.devices, *this),
      m_seats(new SeatGrid(client, context, m_commands)), m_title(makeLabel({}, "title")),
      m_status(makeWrappedLabel({}, "dim")), m_story(new StoryCard),
      m_retell(makeButton("story", tr("Story"), [this] { tellStories(true); })),
      m_levels(makeButton("allLevels", tr("Levels"), [this] { listLevels(); })),
      m_map(makeButton("route", tr("Map"), [this] { Q_EMIT mapRequested(); })),
      m_random(makeButton("dice", tr("Random levels"), [this] { chooseRandomLevels(); })),
      m_addPerson(makeButton("person", {}, [this] { m_commands.addPerson(); })),
      m_addBot(makeButton("bot", tr("Add a bot"), [this] { m_commands.addBot(Skill::Normal); })),
      m_quick(makeButton("team", tr("Teams and bots…"),
                         [this] {
                             showMenu(*m_quick, m_seats->quickCommands(),
                                      m_quick->mapToGlobal(m_quick->rect().bottomLeft()));
                         })),
      m_main(makeButton(
          hosting != nullptr ? "start" : "ready", tr("Start the match"), [this] { useMainButton(); }, "primary")) {
    m_main->setMinimumSize(170, 62);
    makeColumn({makeHeader(),
                {makeRow({{makeSeats(), 63}, {makeSide(chat, taker), 37}}, {.spacing = 10}), 1},
                new ProgrammeBar(client, library, hosting, m_main)},
               {this, QMargins(20, 14, 20, 16), 6});
    m_seats->listenToKeys(*this, *m_main);
    // A click must not take the focus from the main button, or Enter would work another.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(button->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::TabFocus);
    }
    focusFirst(m_main);

    m_countdown.setSingleShot(true);
    m_countdown.setTimerType(Qt::PreciseTimer);
    connect(&m_countdown, &QTimer::timeout, this, &LobbyPage::refresh);
    connect(&client, &net::Client::lobbyChanged, this, &LobbyPage::refresh);
    connect(&client, &net::Client::linesChanged, this, &LobbyPage::refresh);
    connect(&client, &net::Client::interrupted, this, &LobbyPage::refresh);
    connect(&client, &net::Client::returned, this, &LobbyPage::refresh);
    connect(&client, &net::Client::programmeChanged, this, [this] { tellStories(false); });
    connect(&context.devices, &Devices::changed, this, &LobbyPage::refresh);
    connect(m_story, &StoryCard::finished, this, [this] {
        focusFirst(m_main);
        setFocus();
    });
    refresh();
}

QLayout* LobbyPage::makeHeader() {
    m_title->setObjectName("programme");
    m_retell->setIcon(icon("chat"));
    m_levels->setIcon(icon("pack"));
    QLayout* header = makePageHeader(this, m_title, [this] { Q_EMIT closed(); });
    QHBoxLayout* row = makeRow({{header, 1}, m_retell, m_levels, m_map, m_random}, {.spacing = 6});
    if (m_hosting != nullptr) {
        QPushButton* change = makeButton("change", tr("Change the game"), [this] { Q_EMIT gameChangeRequested(); });
        change->setIcon(icon("grid"));
        row->addWidget(change);
    } else {
        row->addWidget(makeLabel(toQString(m_client.lobby().title), "dim"));
    }
    return row;
}

QLayout* LobbyPage::makeSeats() {
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_addPerson->setToolTip(tr("Somebody else at this computer, with the next keys or gamepad"));
    m_addBot->setToolTip(tr("Click a free seat to choose the bot's skill"));
    return makeColumn({{m_seats, 1},
                       m_story,
                       new Onlookers(m_client, m_commands, this),
                       makeRow({m_addPerson, m_addBot, m_quick, {m_status, 1}})},
                      {.spacing = 6});
}

QWidget* LobbyPage::makeSide(Chat& chat, PackTaker& taker) {
    auto* side = new QWidget(this);
    side->setMinimumWidth(350);
    side->setMaximumWidth(520);
    QWidget* top = nullptr;
    if (m_hosting != nullptr) {
        top = new InvitationPanel(*m_hosting);
    } else {
        auto* pack = new OfferPanel(taker, side);
        connect(pack, &OfferPanel::focusLost, this, qOverload<>(&QWidget::setFocus));
        top = pack;
    }
    makeColumn({top, {chat.makeBox(), 1}}, {side, QMargins(), 8});
    return side;
}

void LobbyPage::listLevels() {
    constexpr int maxLines = 14;
    Commands lines;
    for (QString line : listOfLevels(m_client, maxLines)) {
        lines.push_back({"level", "play", line.replace('&', "&&"), true, [] {}});
    }
    showMenu(*m_levels, lines, m_levels->mapToGlobal(m_levels->rect().bottomLeft()));
}

void LobbyPage::chooseRandomLevels() {
    const int players = std::max(m_seats->sheet().taken.size(), 2);
    if (const Result<> chosen = m_hosting->chooseRandomLevels(firstSeats(players)); !chosen) {
        showError(this, tr("The levels were not changed"), chosen.error());
    }
}

bool LobbyPage::isReady() const {
    return std::ranges::any_of(m_client.lobby().playersAt(m_client.computer()), &net::Player::isReady);
}

// The button stays enabled whatever it can do, so that it keeps the focus.
void LobbyPage::useMainButton() {
    if (m_hosting != nullptr) {
        m_hosting->settleRules();
        m_client.start();
    } else if (m_commands.isOnlyWatching()) {
        m_commands.addPerson();
    } else {
        m_client.setReady(!isReady());
    }
}

QString LobbyPage::status() const {
    const net::Lobby& lobby = m_client.lobby();
    if (QString trouble = describeOwnLine(m_client); !trouble.isEmpty()) {
        return trouble;
    }
    if (lobby.isStarting) {
        return tr("It starts once everybody has the levels.");
    }
    if (const std::optional<int> seconds = m_client.secondsToStart()) {
        return tr("It starts in %1, or when it is full.").arg(translate(clockText(*seconds)));
    }
    if (!lobby.canStart) {
        return lobby.hasTeams || (lobby.hasFreeTeams && lobby.players.size() > 1) ? tr("It takes two teams.")
                                                                                  : tr("Waiting for more players.");
    }
    const auto unready = static_cast<int>(std::ranges::count_if(
        lobby.players, [&](const net::Player& player) { return !player.isReady && player.computer != lobby.host; }));
    if (!m_client.isHost() && !isReady() && !lobby.playersAt(m_client.computer()).empty()) {
        return tr("Say when you are ready.");
    }
    if (unready > 0) {
        return tr("%n player(s) not ready yet.", nullptr, unready);
    }
    return m_client.isHost() ? tr("Everybody is ready.") : tr("Waiting for the host to start.");
}

void LobbyPage::refresh() {
    const net::Stretch& stretch = m_client.stretch();
    const bool isWatching = m_commands.isOnlyWatching();
    m_title->setText(titleOfProgramme(m_client));
    m_retell->setVisible(!stretch.opening.empty() || !stretch.story.empty());
    m_map->setVisible(m_hosting != nullptr && m_hosting->choice().isCampaign() && m_hosting->choice().playlist);
    m_levels->setVisible(hasListOfLevels(m_client) && m_map->isHidden());
    m_random->setVisible(m_hosting != nullptr && !m_hosting->choice().playlist && !m_hosting->choice().isSave() &&
                         offersRandomLevels(m_client.game(), m_client.levels().front()));
    m_quick->setVisible(!m_seats->quickCommands().empty());
    m_addPerson->setText(isWatching ? tr("Take a seat") : tr("Add a player here"));
    m_addPerson->setVisible(m_hosting != nullptr || !isWatching);
    m_addPerson->setEnabled(m_commands.canAddPerson());
    m_addBot->setVisible(m_commands.mayAddBots());
    if (!m_commands.hasRoom() && m_addBot->hasFocus()) {
        m_main->setFocus();
    }
    m_addBot->setEnabled(m_commands.hasRoom());
    m_status->setText(status());
    showMainButton();
    if (const std::optional<std::chrono::milliseconds> left = m_client.timeToStart()) {
        m_countdown.start((*left % std::chrono::seconds(1)) + std::chrono::milliseconds(left->count() > 0 ? 1 : 1000));
    }
}

void LobbyPage::showMainButton() {
    const bool hasSeat = !m_client.lobby().playersAt(m_client.computer()).empty();
    bool isUsable = m_client.lobby().canStart;
    if (m_hosting == nullptr) {
        isUsable = hasSeat || m_commands.isOnlyWatching();
        const QString readiness = isReady() ? tr("Not ready after all") : tr("I am ready");
        const QString seeking = isUsable ? tr("Take a seat") : tr("Waiting for a seat…");
        m_main->setText(hasSeat ? readiness : seeking);
    }
    if (const char* role = isUsable ? "primary" : "waiting"; m_main->property("role") != role) {
        m_main->setProperty("role", role);
        m_main->style()->unpolish(m_main);
        m_main->style()->polish(m_main);
    }
}

StoryCard::Story LobbyPage::ending() const {
    const net::PackOffer offer = m_client.offer().value_or(net::PackOffer());
    return {net::inUsersLanguage(offer.name, offer), net::inUsersLanguage(m_client.stretch().ending, offer)};
}

void LobbyPage::tellStories(bool isAskedFor) {
    if (!isVisible()) {
        return;
    }
    std::vector<StoryCard::Story> stories;
    if (StoryCard::Story earned = std::exchange(m_ending, {}); !earned.text.isEmpty()) {
        stories.push_back(std::move(earned));
    }
    const net::Stretch& stretch = m_client.stretch();
    const net::PackOffer offer = m_client.offer().value_or(net::PackOffer());
    for (const auto& [title, story] :
         {std::pair(offer.name, stretch.opening), std::pair(stretch.world, stretch.story)}) {
        const QString text = net::inUsersLanguage(story, offer);
        if (!text.trimmed().isEmpty() && (m_told.insert(text).second || isAskedFor)) {
            stories.push_back({net::inUsersLanguage(title, offer), text});
        }
    }
    if (!stories.empty()) {
        m_story->tell(stories);
        focusFirst(m_story);
    } else if (stretch.worldNumber == 0) {
        m_story->finish();
    }
}

void LobbyPage::showEvent(QShowEvent* /*event*/) {
    tellStories(false);
}

} // namespace gridfire
