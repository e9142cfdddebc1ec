#include "app/desktop/network/PlayerList.h"

#include "gamecore/match/seating/Seating.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QGraphicsOpacityEffect>
#include <QGridLayout>
#include <QScrollBar>

namespace gridfire {
namespace {

constexpr int columns = 2;

QPushButton* makeSmallButton(const QString& iconName, int number, const QString& label,
                             const std::function<void()>& onClick) {
    QPushButton* button = makeButton(iconName, {}, onClick);
    button->setObjectName(iconName + QString::number(number));
    button->setProperty("role", "small");
    button->setToolTip(plainToolTip(label));
    button->setAccessibleName(label);
    return button;
}

QLabel* makeName(const QString& text, const QColor& colour, int pixels) {
    QLabel* label = makeLabel(text);
    label->setFont(fontOf(pixels));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setStyleSheet("color: " + colour.name());
    return label;
}

} // namespace

PlayerList::PlayerList(net::Client& client, const Devices& devices) : m_client(client), m_devices(devices) {
    setProperty("role", "bare");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&client, &net::Client::lobbyChanged, this, &PlayerList::rebuild);
    rebuild();
}

void PlayerList::rebuild() {
    const net::Lobby& lobby = m_client.lobby();
    const QWidget* focus = QApplication::focusWidget();
    const QString focused = isAncestorOf(focus) ? focus->objectName() : QString();
    const Level& roomiest = roomiestOf(m_client.levels(), m_client.game());
    std::map<int, std::vector<Seat>> teams;
    for (const Seat seat : firstSeats(maxSeats)) {
        if (lobby.playerIn(seat) != nullptr || (!lobby.isResuming && indexOf(seat) < lobby.capacity)) {
            teams[m_client.game().teamOf(roomiest, seat)].push_back(seat);
        }
    }
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    int place = 0;
    for (const auto& [team, seats] : teams) {
        grid->addWidget(lobby.hasTeams ? makeTeam(team, seats) : makeSeat(seats.front(), team, true), place / columns,
                        place % columns);
        grid->setColumnStretch(place++ % columns, 1);
    }
    if (!lobby.spectators.empty()) {
        grid->addWidget(makeSpectators(), grid->rowCount(), 0, 1, columns);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    const int scrolled = verticalScrollBar()->value();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
    content->setAutoFillBackground(false);
    if (QWidget* again = focused.isEmpty() ? nullptr : content->findChild<QWidget*>(focused)) {
        again->setFocus();
    }
}

QWidget* PlayerList::makeTeam(int team, const std::vector<Seat>& seats) {
    const net::Lobby& lobby = m_client.lobby();
    const auto member = std::ranges::find(lobby.players, team, &net::Player::team);
    QString name = translate(nameOfTeam(team, m_client.game().info()));
    if (member != lobby.players.end() && !member->teamName.empty() &&
        name.compare(toQString(member->teamName), Qt::CaseInsensitive) != 0) {
        name = tr("%1 · %2").arg(name, toQString(member->teamName));
    }
    QHBoxLayout* head = makeRow({}, {.spacing = 4});
    // It is as high as its buttons, also while it has none.
    head->addStrut(32);
    head->addWidget(makeName(name, Theme::of(m_client.game()).teamColour(team), 17), 1);
    if (!lobby.isResuming && std::ranges::count(lobby.players, team, &net::Player::team) < std::ssize(seats)) {
        // With several people here, the one who came last is the likeliest to be in the wrong team.
        std::vector<net::Player> movers = lobby.playersAt(m_client.computer());
        std::erase_if(movers, [team](const net::Player& player) { return player.team == team; });
        if (!movers.empty()) {
            const net::Player mover = std::ranges::max(movers, {}, &net::Player::id);
            QPushButton* join =
                makeSmallButton("join", team, tr("Move %1 to this team").arg(toQString(mover.name)),
                                [this, id = mover.id, team] { m_client.changeTeam(id, {.number = team}); });
            join->setText(tr("Join"));
            head->addWidget(join);
        }
        if (m_client.isHost() && m_client.game().bots() != nullptr) {
            head->addWidget(makeSmallButton("bot", team, tr("Add a bot to this team"),
                                            [this, team] { Q_EMIT botRequested(team); }));
        }
    }
    QFrame* panel = makePanel();
    QVBoxLayout* column = makeColumn({head}, {panel, QMargins(10, 6, 8, 6), 2});
    for (const Seat seat : seats) {
        column->addWidget(makeSeat(seat, team, false));
    }
    column->addStretch();
    return panel;
}

QString PlayerList::stateOf(const net::Player& player) const {
    QStringList parts;
    if (player.bot) {
        parts.push_back(translate(labelOf(*player.bot)));
    } else if (player.presence != net::Presence::Here) {
        parts.push_back(player.presence == net::Presence::Awaited ? tr("Not here yet") : tr("Connection lost"));
    } else if (player.computer == m_client.lobby().host) {
        parts.push_back(tr("Host"));
    } else {
        parts.push_back(player.isReady ? tr("Ready") : tr("Not ready"));
    }
    if (player.computer == m_client.computer()) {
        parts.push_back(m_devices.describe(player.controls, m_client.game().info()).front());
    }
    return parts.join(" · ");
}

QWidget* PlayerList::makeSeat(Seat seat, int team, bool isRoomy) {
    const net::Player* player = m_client.lobby().playerIn(seat);
    const Theme& theme = Theme::of(m_client.game());
    const int side = isRoomy ? 64 : 36;
    QLabel* portrait = makeLabel();
    portrait->setPixmap(theme.picture(look::player, "idle", side, devicePixelRatio(), team));
    if (player == nullptr || player->presence != net::Presence::Here) {
        auto* faint = new QGraphicsOpacityEffect(portrait);
        faint->setOpacity(0.18);
        portrait->setGraphicsEffect(faint);
    }

    QLabel* name = makeName(player != nullptr ? translate(labelOf(*player)) : tr("Free"),
                            player != nullptr ? colour::text : colour::line, isRoomy ? 17 : 14);
    name->setObjectName("seat" + QString::number(numberOf(seat)));
    QVBoxLayout* texts = makeColumn({stretch(), name}, {.spacing = 0});
    QWidget* row = isRoomy ? makePanel() : new QWidget;
    QHBoxLayout* layout = makeRow({portrait, {texts, 1}}, {row, QMargins() + (isRoomy ? 10 : 0)});
    if (player != nullptr) {
        const bool isSet = !player->bot && player->isReady;
        QLabel* state = makeName(stateOf(*player), isSet ? colour::success : colour::dim, 11);
        state->setObjectName("state" + QString::number(numberOf(seat)));
        texts->addWidget(state);
        if (QPushButton* remover = makeRemover(*player)) {
            layout->addWidget(remover);
        }
    }
    texts->addStretch();
    return row;
}

QPushButton* PlayerList::makeRemover(const net::Player& player) {
    const QString name = translate(labelOf(player));
    const int number = numberOf(player.seat);
    const auto remove = [this, id = player.id] { m_client.removePlayer(id); };
    if (player.computer == m_client.computer()) {
        return makeSmallButton("spectate", number, tr("%1 only watches").arg(name), remove);
    }
    if (m_client.isHost() && player.bot && !m_client.lobby().isResuming) {
        return makeSmallButton("close", number, tr("Remove %1").arg(name), remove);
    }
    if (m_client.isHost() && player.computer != net::ComputerId::None) {
        return makeSmallButton("kick", number, tr("Kick %1's computer").arg(name),
                               [this, computer = player.computer] { m_client.kick(computer); });
    }
    return nullptr;
}

QWidget* PlayerList::makeSpectators() {
    QFrame* panel = makePanel();
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->addWidget(makeLabel(tr("Watching:"), "dim"), 0, 0);
    constexpr int inARow = 3;
    for (int place = 0; const net::Spectator& spectator : m_client.lobby().spectators) {
        const QString name = spectator.name.empty() ? tr("Somebody") : toQString(spectator.name);
        auto* entry = new QHBoxLayout;
        if (m_client.isHost() && spectator.computer != m_client.computer()) {
            entry->addWidget(makeSmallButton("kick", maxSeats + 1 + place, tr("Kick %1's computer").arg(name),
                                             [this, computer = spectator.computer] { m_client.kick(computer); }));
        }
        entry->addWidget(makeName(name, colour::text, 13), 1);
        grid->addLayout(entry, place / inARow, 1 + (place % inARow));
        grid->setColumnStretch(1 + (place++ % inARow), 1);
    }
    return panel;
}

} // namespace gridfire
