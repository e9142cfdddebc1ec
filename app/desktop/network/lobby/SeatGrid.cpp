#include "app/desktop/network/lobby/SeatGrid.h"

#include "app/desktop/network/lobby/SeatCommands.h"
#include "app/desktop/setup/Players.h"
#include "app/desktop/setup/teams/CardCommands.h"
#include "app/desktop/setup/teams/CardKeys.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/progress/Unlocks.h"
#include "gamecore/store/text/Translate.h"
#include "ui/network/Connection.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

HeroOwner heroOwnerOf(const net::Player& player) {
    return {player.bot ? player.seat : player.controls, player.bot.has_value()};
}

} // namespace

SeatGrid::SeatGrid(net::Client& client, const PlayContext& context, const SeatCommands& commands)
    : TeamBoard(context.time == Metronome::Time::Real), m_client(client), m_devices(context.devices),
      m_commands(commands) {
    for (const Seat seat : firstSeats(maxSeats)) {
        auto* card = new SeatButton(seat);
        add(card);
        connect(card, &SeatButton::clicked, this, [this, seat] { openMenu(seat); });
        connect(card, &SeatButton::menuRequested, this, [this, seat] { openMenu(seat); });
    }
    connect(this, &TeamBoard::moveRequested, this, [this](Seat seat, int team) {
        if (const net::Player* player = m_client.lobby().playerIn(seat)) {
            m_client.changeTeam(player->id, {.number = team});
        }
    });
    connect(&client, &net::Client::lobbyChanged, this, &SeatGrid::refresh);
    connect(&client, &net::Client::linesChanged, this, &SeatGrid::refresh);
    connect(&m_devices, &Devices::changed, this, &SeatGrid::refresh);
    refresh();
}

void SeatGrid::listenToKeys(QWidget& page, const QWidget& mainButton) {
    const auto people = [this] {
        SeatSet controls;
        for (const net::Player& player : m_client.lobby().playersAt(m_client.computer())) {
            controls.insert(player.controls);
        }
        return controls;
    };
    new CardKeys(page, mainButton, m_devices,
                 {.people = people,
                  .step = [this](Seat controls, int way) { return step(*seatOf(controls), way); },
                  .openMenu = [this](Seat controls) { openMenu(*seatOf(controls)); }});
}

std::optional<Seat> SeatGrid::seatOf(Seat controls) const {
    const std::vector<net::Player> here = m_client.lobby().playersAt(m_client.computer());
    const auto found = std::ranges::find(here, controls, &net::Player::controls);
    return found != here.end() ? std::optional(found->seat) : std::nullopt;
}

TeamSheet SeatGrid::sheetOfLobby() const {
    const net::Lobby& lobby = m_client.lobby();
    const Level& roomiest = roomiestOf(m_client.levels(), m_client.game());
    TeamSheet teams{.seats = lobby.isResuming ? SeatSet() : firstSeats(lobby.capacity),
                    .areFree = lobby.hasFreeTeams && !lobby.isResuming};
    for (const Seat seat : teams.seats) {
        teams.teams[seat] = m_client.game().teamOf(roomiest, seat);
    }
    for (const net::Player& player : lobby.players) {
        teams.seats.insert(player.seat);
        teams.taken.insert(player.seat);
        teams.teams[player.seat] = player.team;
        // Where a team has its own seats, the server moves nobody aside, not even a bot.
        if (!player.bot || !teams.areFree) {
            teams.people.insert(player.seat);
        }
    }
    // The cards keep the colours that the server has given, even if a team's number is above the number of cards.
    if (teams.areFree) {
        const PerSeat<int> given = teams.teams;
        teams.tidy();
        for (const Seat seat : teams.taken) {
            teams.teams[seat] = given[seat];
        }
    }
    return teams;
}

SeatSet SeatGrid::movableSeats() const {
    const net::Lobby& lobby = m_client.lobby();
    SeatSet movable;
    for (const net::Player& player : lobby.players) {
        if ((lobby.hasTeams || lobby.hasFreeTeams) && !lobby.isResuming &&
            (m_client.isHost() || player.computer == m_client.computer())) {
            movable.insert(player.seat);
        }
    }
    return movable;
}

SeatFace SeatGrid::faceOf(Seat seat, int team) const {
    SeatFace shown{.game = &m_client.game(), .team = team, .title = tr("Free")};
    const net::Player* player = m_client.lobby().playerIn(seat);
    if (player == nullptr) {
        if (m_commands.mayAddBots() && !m_client.lobby().hasTeams) {
            shown.notes = {tr("Click for a bot")};
        }
        return shown;
    }
    shown.character = player->character;
    shown.handicap = player->handicap;
    shown.kind = player->bot ? SeatFace::Kind::Bot : SeatFace::Kind::Person;
    shown.isAbsent = player->presence != net::Presence::Here;
    shown.title = translate(labelOf(*player));
    shown.delay = delaysOf(m_client)[seat];
    const auto [state, badge] = stateOf(*player);
    shown.notes = {state};
    shown.badge = badge;
    if (player->computer == m_client.computer()) {
        shown.notes.push_back(m_devices.describe(player->controls, m_client.game().info()).front());
    }
    return shown;
}

/// Returns a word or two, and the name of an icon.
std::pair<QString, QString> SeatGrid::stateOf(const net::Player& player) const {
    const net::Lobby& lobby = m_client.lobby();
    if (player.bot) {
        return {translate(labelOf(*player.bot)), "bot"};
    }
    if (player.presence != net::Presence::Here) {
        return {player.presence == net::Presence::Awaited ? tr("Not here yet") : tr("Connection lost"), {}};
    }
    if (std::ranges::count(lobby.loading, player.computer) > 0) {
        return {tr("Loading…"), "import"};
    }
    if (player.computer == lobby.host) {
        return {tr("Host"), "host"};
    }
    return player.isReady ? std::pair(tr("Ready"), QString("ok")) : std::pair(tr("Not ready"), QString());
}

std::map<int, QString> SeatGrid::givenTeamNames() const {
    std::map<int, QString> names;
    for (const net::Player& player : m_client.lobby().players) {
        const QString given = toQString(player.teamName);
        const QString usual = translate(nameOfTeam(player.team, m_client.game().info()));
        if (!given.isEmpty() && usual.compare(given, Qt::CaseInsensitive) != 0) {
            names.try_emplace(player.team, shortened(given, 14));
        }
    }
    return names;
}

void SeatGrid::openMenu(Seat seat) {
    SeatButton& card = *cardOf(seat);
    showMenu(card,
             joinGroups({heroCommands(*this, seat), m_commands.forLooksAndSkill(seat), stepCommands(*this, seat),
                         m_commands.forHandicap(seat), m_commands.forSeat(seat, sheet().teams[seat])}),
             card.mapToGlobal(card.rect().center()));
}

Commands SeatGrid::quickCommands() const {
    const net::Lobby& lobby = m_client.lobby();
    if (!m_client.isHost() || lobby.isResuming) {
        return {};
    }
    Commands splits;
    for (const Split split : sheet().areFree&& sheet().taken.size() > 2 ? sheet().splits() : std::vector<Split>()) {
        const PerSeat<int> teams = sheet().teamsFor(split);
        splits.push_back({nameOf(split), sheet().isGroupedAs(teams) ? "check" : "team", translate(labelOf(split)), true,
                          [this, split] { m_client.setTeams(sheet().teamsFor(split)); }});
    }
    Commands skills;
    if (std::ranges::any_of(lobby.players, [](const net::Player& player) { return player.bot.has_value(); })) {
        for (const Skill skill : allSkills) {
            skills.push_back({"allBots" + QString::number(static_cast<int>(skill)), "bot",
                              tr("All bots: %1").arg(translate(labelOf(skill))), true,
                              [this, skill] { m_client.setSkill(skill); }});
        }
    }
    return joinGroups({splits, skills});
}

bool SeatGrid::isOurs(const net::Player& player) const {
    return player.bot ? m_client.isHost() : player.computer == m_client.computer();
}

std::optional<HeroChoice> SeatGrid::heroChoiceOf(Seat seat) const {
    const net::Player* player = m_client.lobby().playerIn(seat);
    const Game& game = m_client.game();
    if (player == nullptr || !isOurs(*player) || m_client.lobby().isResuming || heroesOf(game.info()).empty()) {
        return std::nullopt;
    }
    return HeroChoice{&game,
                      translate(labelOf(*player)),
                      player->team,
                      heroInSeat(game.info(), seat, player->character)->id,
                      m_locked,
                      [this, &game, who = *player](const std::string& id) {
                          rememberHero(game.info(), heroOwnerOf(who), id);
                          m_client.setCharacter(who.id, id);
                      }};
}

void SeatGrid::followGame() {
    if (std::exchange(m_dressedFor, &m_client.game()) != &m_client.game()) {
        m_dressed.clear();
        MatchSetup here{.seats = {seatAt(0)}};
        for (const net::Player& player : m_client.lobby().playersAt(m_client.computer())) {
            here.seats.insert(player.controls);
        }
        m_locked = lockedFor(m_client.game().info(), here);
    }
}

/// Each computer gives those of its people who have none of this game's characters the one that they usually have, or
/// else one that nobody has. The host does so for its bots.
void SeatGrid::giveCharacters() {
    const net::Lobby& lobby = m_client.lobby();
    const GameInfo& game = m_client.game().info();
    std::vector<net::Player> undressed = lobby.players;
    std::erase_if(undressed, [&](const net::Player& player) {
        return !isOurs(player) || findById(game.parts.get<part::Characters>().all, player.character) != nullptr ||
               !m_dressed.insert(player.id).second;
    });
    MatchSetup cast = lobby.setupOn({});
    cast.locked = m_locked;
    for (const net::Player& player : undressed) {
        const std::string own = player.bot ? std::string() : characterAt(player.controls);
        cast.characters[player.seat] =
            heroesOf(game).empty() ? own : rememberedHero(game, heroOwnerOf(player), m_locked);
    }
    giveSpareCharacters(cast, game);
    for (const net::Player& player : undressed) {
        if (findById(game.parts.get<part::Characters>().all, cast.characters[player.seat]) != nullptr) {
            m_client.setCharacter(player.id, cast.characters[player.seat]);
        }
    }
}

void SeatGrid::refresh() {
    followGame();
    const TeamSheet teams = sheetOfLobby();
    for (const Seat seat : teams.seats) {
        offerHeroes(seat, heroChoiceOf(seat));
        cardOf(seat)->showFace(faceOf(seat, teams.teams[seat]));
    }
    showTeams(m_client.game(), teams, movableSeats(), givenTeamNames());
    if (!m_client.lobby().isPlaying && !m_client.lobby().isResuming) {
        giveCharacters();
    }
}

} // namespace gridfire
