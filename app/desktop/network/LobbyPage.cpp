#include "app/desktop/network/LobbyPage.h"

#include "app/desktop/network/PlayerList.h"
#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QComboBox>
#include <QNetworkInterface>

namespace gridfire {
namespace {

constexpr QSize pictureSize{132, 100};
constexpr int sideWidth = 380;
constexpr int maxAddressesShown = 3;
constexpr int maxLevelsListed = 4;
constexpr int maxLevelsInToolTip = 30;

/// Returns the addresses on a local network, or else this computer's own.
QString addressesOf(const net::Server& server) {
    QStringList addresses;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (!address.isLoopback() && address.protocol() == QAbstractSocket::IPv4Protocol) {
            addresses.push_back(address.toString());
        }
    }
    addresses =
        addresses.isEmpty() ? QStringList{server.localAddress().toString()} : addresses.mid(0, maxAddressesShown);
    for (QString& address : addresses) {
        address += ':' + QString::number(server.port());
    }
    return addresses.join(", ");
}

} // namespace

LobbyPage::LobbyPage(net::Client& client, Chat& chat, const PlayContext& context, const net::Server* server)
    : m_client(client), m_context(context), m_skill(new QComboBox), m_status(makeWrappedLabel({}, "dim")) {
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* players = new PlayerList(client, context.devices);
    connect(players, &PlayerList::botRequested, this,
            [this](int team) { m_client.addBot(allSkills[m_skill->currentIndex()], {.number = team}); });
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    makeColumn({makeLevelPanel(server), {chat.makeBox(), 1}}, {side, QMargins()});
    const QString title = toQString(client.lobby().title);
    QLayout* middle = makeRow({{players, 1}, side}, {.spacing = 10});
    layOut(title.isEmpty() ? tr("Lobby") : title, {{middle, 1}, makeCommands()}, 10);
    setFocusProxy(m_main);

    m_countdown.setSingleShot(true);
    m_countdown.setTimerType(Qt::PreciseTimer);
    connect(&m_countdown, &QTimer::timeout, this, &LobbyPage::refresh);
    connect(&client, &net::Client::lobbyChanged, this, &LobbyPage::refresh);
    connect(&context.devices, &Devices::changed, this, &LobbyPage::refresh);
    refresh();
}

QWidget* LobbyPage::makeLevelPanel(const net::Server* server) {
    const std::vector<Level>& levels = m_client.levels();
    const net::Lobby& lobby = m_client.lobby();
    QLabel* picture = makeLabel();
    picture->setPixmap(thumbnailOf(levels.front(), m_client.game(), pictureSize, devicePixelRatio(), Slant::Tilted));
    const MatchTerms terms = m_client.terms();
    const QString name = shortened(translate(titleOf(terms, levels.front())), 32);
    QStringList facts{translate(m_client.game().info().title), translate(terms.summary)};
    if (lobby.isResuming) {
        facts.push_back(tr("a saved match"));
    }
    const int others = static_cast<int>(levels.size()) - 1;
    const QString heading = others == 0 || terms.title ? name : tr("%1 and %n more", nullptr, others).arg(name);
    m_levelColumn =
        makeColumn({makeWrappedLabel(heading, "heading"), makeWrappedLabel(facts.join(" · "), "dim")}, {.spacing = 3});
    if (others > 0 && !terms.title) {
        m_levelList = makeWrappedLabel({}, "dim");
        m_levelList->setObjectName("levelList");
    }
    if (server != nullptr) {
        QLabel* address = makeWrappedLabel(tr("Friends join at %1").arg(addressesOf(*server)));
        address->setObjectName("addresses");
        address->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_levelColumn->addWidget(address);
    }
    QFrame* panel = makePanel();
    QLayout* row = makeRow({picture, {m_levelColumn, 1}});
    makeColumn(m_levelList != nullptr ? std::vector<BoxItem>{row, m_levelList} : std::vector<BoxItem>{row}, {panel});
    return panel;
}

/// Lists the first levels, and who sits each out. The tool tip has more of them.
void LobbyPage::showLevels() {
    QStringList lines;
    for (const Phrase& line : net::describeLevels(m_client.lobby(), m_client.game(), m_client.levels())) {
        lines.push_back(QString("%1. %2").arg(QString::number(lines.size() + 1), translate(line)));
    }
    const auto firstOf = [&](int count) {
        const int rest = static_cast<int>(lines.size()) - count;
        return rest > 1 ? lines.first(count).join('\n') + '\n' + tr("and %n more", nullptr, rest) : lines.join('\n');
    };
    m_levelList->setText(firstOf(maxLevelsListed));
    m_levelList->setToolTip(plainToolTip(firstOf(maxLevelsInToolTip)));
}

void LobbyPage::offerToKeep(const std::function<QString()>& keep) {
    QPushButton* button =
        makeButton("import", tr("Keep the level(s)", nullptr, static_cast<int>(m_client.levels().size())), {});
    connect(button, &QPushButton::clicked, this, [this, button, keep] {
        m_main->setFocus();
        button->hide();
        m_levelColumn->addWidget(makeWrappedLabel(keep()));
    });
    m_levelColumn->addWidget(button);
}

QLayout* LobbyPage::makeCommands() {
    m_addPerson = makeButton("person", tr("Add a player here"), [this] { askToAddPerson(); });
    m_addPerson->setToolTip(tr("Somebody else at this computer, with the next keys or gamepad"));
    m_addBot = makeButton("bot", tr("Add a bot"), [this] { m_client.addBot(allSkills[m_skill->currentIndex()]); });
    m_skill->setObjectName("skill");
    m_skill->setAccessibleName(tr("The next bot's skill"));
    for (const Skill skill : allSkills) {
        m_skill->addItem(translate(labelOf(skill)));
    }
    m_skill->setCurrentIndex(static_cast<int>(Skill::Normal));
    const auto start = [this] { m_client.start(); };
    const auto toggleReady = [this] { m_client.setReady(!isReady()); };
    m_main = m_client.isHost() ? makeButton("start", tr("Start the match"), start, "primary")
                               : makeButton("ready", {}, toggleReady, "primary");
    if (!m_client.isHost() || m_client.game().bots() == nullptr || m_client.lobby().isResuming) {
        m_addBot->hide();
        m_skill->hide();
    }
    return makeRow({m_addPerson, m_addBot, m_skill, {m_status, 1}, m_main});
}

std::optional<Seat> LobbyPage::freeControls() const {
    const std::vector<net::Player> here = m_client.lobby().playersAt(m_client.computer());
    for (const Seat controls : firstSeats(localSeats)) {
        if (m_context.devices.canControl(controls) && std::ranges::count(here, controls, &net::Player::controls) == 0) {
            return controls;
        }
    }
    return std::nullopt;
}

void LobbyPage::askToAddPerson() {
    const Seat controls = freeControls().value_or(Seat());
    const QString keys = m_context.devices.describe(controls, m_client.game().info()).mid(0, 2).join(" · ");
    askName(this, tr("Add a player"), tr("The name of whoever plays with %1:").arg(keys), {},
            [this, controls](const QString& name) -> Result<> {
                m_client.addPerson({.name = name.toStdString(), .controls = controls});
                return {};
            });
}

bool LobbyPage::isReady() const {
    return std::ranges::any_of(m_client.lobby().playersAt(m_client.computer()), &net::Player::isReady);
}

void LobbyPage::refresh() {
    const net::Lobby& lobby = m_client.lobby();
    const bool hasRoom = std::ranges::count_if(lobby.players, [](const net::Player& player) {
                             return player.presence != net::Presence::Awaited;
                         }) < lobby.capacity;
    const bool isWatching = lobby.playersAt(m_client.computer()).empty();
    m_addPerson->setText(isWatching ? tr("Take a seat") : tr("Add a player here"));
    m_addPerson->setEnabled(hasRoom && freeControls());
    m_addBot->setEnabled(hasRoom);
    if (m_levelList != nullptr) {
        showLevels();
    }

    const auto unready = static_cast<int>(std::ranges::count_if(
        lobby.players, [&](const net::Player& player) { return !player.isReady && player.computer != lobby.host; }));
    if (m_client.isHost()) {
        m_main->setEnabled(lobby.canStart);
    } else {
        m_main->setText(isReady() ? tr("Not ready after all") : tr("I am ready"));
        m_main->setEnabled(!isWatching);
    }
    if (const std::optional<std::chrono::milliseconds> left = m_client.timeToStart()) {
        m_status->setText(
            tr("It starts in %1, or when it is full.").arg(translate(clockText(*m_client.secondsToStart()))));
        m_countdown.start((*left % std::chrono::seconds(1)) + std::chrono::milliseconds(left->count() > 0 ? 1 : 1000));
    } else if (!lobby.canStart) {
        m_status->setText(lobby.hasTeams ? tr("It takes two teams.") : tr("Waiting for more players."));
    } else if (unready > 0) {
        m_status->setText(tr("%n player(s) not ready yet.", nullptr, unready));
    } else {
        m_status->setText(m_client.isHost() ? tr("Everybody is ready.") : tr("Waiting for the host to start."));
    }
}

} // namespace gridfire
