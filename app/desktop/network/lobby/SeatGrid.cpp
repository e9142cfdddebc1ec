#include "app/desktop/network/lobby/SeatGrid.h"

#include "app/desktop/network/lobby/SeatCommands.h"
#include "app/desktop/setup/SeatButton.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/network/Connection.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>

namespace gridfire {

class SeatGrid::Card final : public SeatButton {
public:
    Card(Seat seat, int team, const SeatGrid& grid)
        : SeatButton(seat), m_team(team), m_client(grid.m_client), m_devices(grid.m_devices),
          m_commands(grid.m_commands) {
        setMinimumSize(90, 50);
        setMaximumSize(320, 420);
    }

    void refresh() {
        const SeatFace shown = face();
        setText(QString(shown.title).replace('&', "&&"));
        setAccessibleDescription((shown.notes + QStringList(shown.delay ? shown.delay->text() : QString())).join('\n'));
        update();
    }

private:
    SeatFace face() const override {
        SeatFace shown{.theme = &Theme::of(m_client.game()), .team = m_team, .title = SeatGrid::tr("Free")};
        const net::Player* player = m_client.lobby().playerIn(seat());
        if (player == nullptr) {
            if (m_commands.mayAddBots() && !m_client.lobby().hasTeams) {
                shown.notes = {SeatGrid::tr("Click for a bot")};
            }
            return shown;
        }
        shown.kind = player->bot ? SeatFace::Kind::Bot : SeatFace::Kind::Person;
        shown.isAbsent = player->presence != net::Presence::Here;
        shown.title = translate(labelOf(*player));
        shown.delay = delaysOf(m_client)[seat()];
        const auto [state, badge] = stateOf(*player);
        shown.notes = {state};
        shown.badge = badge;
        if (player->computer == m_client.computer()) {
            shown.notes.push_back(m_devices.describe(player->controls, m_client.game().info()).front());
        }
        return shown;
    }

    /// Returns a word or two, and the name of an icon.
    std::pair<QString, QString> stateOf(const net::Player& player) const {
        const net::Lobby& lobby = m_client.lobby();
        if (player.bot) {
            return {translate(labelOf(*player.bot)), "bot"};
        }
        if (player.presence != net::Presence::Here) {
            return {player.presence == net::Presence::Awaited ? SeatGrid::tr("Not here yet")
                                                              : SeatGrid::tr("Connection lost"),
                    {}};
        }
        if (std::ranges::count(lobby.loading, player.computer) > 0) {
            return {SeatGrid::tr("Loading…"), "import"};
        }
        if (player.computer == lobby.host) {
            return {SeatGrid::tr("Host"), "host"};
        }
        return player.isReady ? std::pair(SeatGrid::tr("Ready"), QString("ok"))
                              : std::pair(SeatGrid::tr("Not ready"), QString());
    }

    int m_team;
    const net::Client& m_client;
    const Devices& m_devices;
    const SeatCommands& m_commands;
};

SeatGrid::SeatGrid(const net::Client& client, const Devices& devices, const SeatCommands& commands)
    : m_client(client), m_devices(devices), m_commands(commands) {
    connect(&client, &net::Client::lobbyChanged, this, &SeatGrid::refresh);
    connect(&client, &net::Client::linesChanged, this, &SeatGrid::refresh);
    connect(&devices, &Devices::changed, this, &SeatGrid::refresh);
    refresh();
}

SeatGrid::Shape SeatGrid::shape() const {
    const net::Lobby& lobby = m_client.lobby();
    const Level& roomiest = roomiestOf(m_client.levels(), m_client.game());
    Shape teams;
    for (const Seat seat : firstSeats(maxSeats)) {
        if (const net::Player* player = lobby.playerIn(seat)) {
            teams[player->team].push_back(seat);
        } else if (!lobby.isResuming && indexOf(seat) < lobby.capacity) {
            teams[m_client.game().teamOf(roomiest, seat)].push_back(seat);
        }
    }
    return teams;
}

SeatGrid::Card* SeatGrid::makeCard(Seat seat, int team) {
    Card* card = m_cards.emplace_back(new Card(seat, team, *this));
    connect(card, &Card::clicked, this, [this, card, team] {
        showMenu(*card, m_commands.forSeat(card->seat(), team), card->mapToGlobal(card->rect().center()));
    });
    return card;
}

void SeatGrid::rebuild() {
    constexpr int maxColumns = 4;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete layout();
    m_cards.clear();
    m_teamNames.clear();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(m_hasTeams ? 4 : 8);
    const auto count = static_cast<int>(m_shape.size());
    const int columns = m_hasTeams || count <= maxColumns ? count : std::min((count + 1) / 2, maxColumns);
    // The outer rows and columns take the room that the cards are too small for.
    for (int place = 0; const auto& [team, seats] : m_shape) {
        const int column = 1 + (place % columns);
        int row = 2 + (place++ / columns);
        if (m_hasTeams) {
            QLabel* name = m_teamNames[team] = makeLabel({}, "heading");
            name->setAlignment(Qt::AlignCenter);
            name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(name, 1, column);
        }
        for (const Seat seat : seats) {
            grid->addWidget(makeCard(seat, team), row, column);
            grid->setRowStretch(row++, 100);
        }
        grid->setColumnStretch(column, 100);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(columns + 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
}

QString SeatGrid::nameOf(int team) const {
    const net::Lobby& lobby = m_client.lobby();
    const QString name = translate(nameOfTeam(team, m_client.game().info()));
    const auto member = std::ranges::find(lobby.players, team, &net::Player::team);
    const QString given = member != lobby.players.end() ? toQString(member->teamName) : QString();
    return given.isEmpty() || name.compare(given, Qt::CaseInsensitive) == 0 ? name : shortened(given, 14);
}

void SeatGrid::refresh() {
    if (Shape now = shape(); now != m_shape || m_hasTeams != m_client.lobby().hasTeams) {
        m_shape = std::move(now);
        m_hasTeams = m_client.lobby().hasTeams;
        rebuild();
    }
    for (const auto& [team, label] : m_teamNames) {
        QPalette colours = label->palette();
        colours.setColor(QPalette::WindowText, Theme::of(m_client.game()).teamColour(team));
        label->setPalette(colours);
        label->setText(nameOf(team));
    }
    for (Card* card : m_cards) {
        card->refresh();
    }
}

} // namespace gridfire
