#include "gamecore/net/server/SeatTable.h"

#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Teams.h"

#include <ranges>

namespace gridfire::net {

SeatTable::SeatTable(const Game& game, const MatchSetup& setup, const SeatPlan& plan)
    : m_game(&game.info()), m_teamCount(teamCountOf(game.info())),
      m_hasHandicaps(!game.info().parts.get<part::HouseRules>().handicaps.empty() &&
                     setup.terms(game.info()).hasRivals),
      m_hasFreeTeams(gridfire::hasFreeTeams(game.info()) && setup.terms(game.info()).hasRivals) {
    takeTeamsOf(game, setup.levels);
    if (m_hasFreeTeams) {
        const SeatSet all = firstSeats(std::min(game.seatsOn(roomiestOf(setup.levels, game)), game.info().seats.max));
        // Where the levels disagree about their teams, the lobby shows none.
        for (const Seat seat : std::exchange(m_usable, all) == all ? SeatSet() : all) {
            m_teamOf[seat] = numberOf(seat);
        }
        m_hasTeams = false;
    }
    if (setup.terms(game.info()).hasRivals) {
        follow(plan);
    }
    for (int index = 0; const std::string& character : plan.characters) {
        m_characterOf[seatAt(index++)] = character;
    }
}

void SeatTable::follow(const SeatPlan& plan) {
    SeatSet planned;
    for (int index = 0; const int team : plan.teams) {
        if (const Seat seat = seatAt(index++); team > 0) {
            m_teamOf[seat] = team;
            planned.insert(seat);
        }
    }
    for (int index = 0; const int handicap : plan.handicaps) {
        m_handicapOf[seatAt(index++)] = handicap;
    }
    m_arePlanned = !planned.empty();
    m_usable = m_arePlanned ? planned : m_usable;
}

void SeatTable::takeTeamsOf(const Game& game, const std::vector<Level>& levels) {
    const GameInfo& info = game.info();
    const Level& roomiest = roomiestOf(levels, game);
    for (const Seat seat : firstSeats(std::min(game.seatsOn(roomiest), info.seats.max))) {
        m_teamOf[seat] = game.teamOf(roomiest, seat);
        // Nobody is to change sides between rounds. On a level that lacks its start, a seat keeps its side.
        const auto keepsSide = [&](const Level& level) {
            return indexOf(seat) >= game.seatsOn(level) || game.teamOf(level, seat) == m_teamOf[seat];
        };
        if (std::ranges::all_of(levels, keepsSide)) {
            m_usable.insert(seat);
        }
    }
    // A game with more seats than teams has teams even on a level with one start for each.
    m_hasTeams = std::ssize(teamsOf(m_usable)) < m_usable.size() || hasMoreSeatsThanTeams(info);
}

std::set<int> SeatTable::teamsOf(SeatSet seats) const {
    std::set<int> teams;
    for (const Seat seat : seats) {
        teams.insert(m_teamOf[seat]);
    }
    return teams;
}

SeatSet SeatTable::freeSeats() const {
    SeatSet free = m_usable;
    for (const Player& player : players) {
        free = free.without({player.seat});
    }
    return free;
}

Granted<> SeatTable::place(Player player, const TeamWish& team) {
    const SeatSet free = freeSeats();
    if (free.empty()) {
        return std::unexpected(Reason::GameFull);
    }
    if (m_hasFreeTeams) {
        if (team.number > m_teamCount) {
            return std::unexpected(Reason::TooManyTeams);
        }
        const PlayerId id = player.id;
        player.teamName = team.name;
        // A seat that is planned for one's team is better than any other.
        const Player* mate = firstOfTeamCalled(team.name);
        const auto own = std::ranges::find(free, mate != nullptr ? mate->team : team.number,
                                           [&](Seat each) { return m_arePlanned ? m_teamOf[each] : -1; });
        put(std::move(player), own != free.end() ? *own : free.nth(0));
        return team.number > 0 ? moveToTeam(id, team) : Granted<>();
    }
    if (!m_hasTeams) {
        put(std::move(player), free.nth(0));
        return {};
    }
    const Granted<int> number = team.number > 0 ? team.number : teamFor(team.name);
    if (!number) {
        return std::unexpected(number.error());
    }
    const auto seat = std::ranges::find(free, *number, [&](Seat each) { return m_teamOf[each]; });
    if (seat == free.end()) {
        return std::unexpected(Reason::TeamFull);
    }
    const auto mate = std::ranges::find(players, *number, &Player::team);
    const std::string name = mate == players.end() || mate->teamName.empty()
                                 ? (team.number > 0 ? std::string() : team.name)
                                 : mate->teamName;
    put(std::move(player), *seat);
    for (Player& each : players) {
        if (each.team == *number) {
            each.teamName = name;
        }
    }
    return {};
}

Granted<int> SeatTable::teamFor(const std::string& name) const {
    std::set<int> open = teamsOf(freeSeats());
    for (const Player& player : players) {
        if (!name.empty() && !player.teamName.empty()) {
            if (isSameName(player.teamName, name)) {
                return player.team;
            }
            open.erase(player.team);
        }
    }
    if (open.empty()) {
        return std::unexpected(Reason::TooManyTeams);
    }
    return std::ranges::min(open, {}, [&](int team) { return std::ranges::count(players, team, &Player::team); });
}

const Player* SeatTable::firstOfTeamCalled(const std::string& name) const {
    const auto found = std::ranges::find_if(
        players, [&](const Player& player) { return !name.empty() && isSameName(player.teamName, name); });
    return found != players.end() ? &*found : nullptr;
}

int SeatTable::unusedTeam(Seat seat) const {
    const auto isUnused = [&](int team) { return std::ranges::count(players, team, &Player::team) == 0; };
    return isUnused(numberOf(seat)) ? numberOf(seat) : *std::ranges::find_if(std::views::iota(1), isUnused);
}

int SeatTable::freeTeamFor(const Player& player) const {
    if (player.chosenTeam > 0) {
        return player.chosenTeam;
    }
    if (const Player* mate = m_arePlanned ? nullptr : firstOfTeamCalled(player.teamName)) {
        return mate->team;
    }
    // Nobody becomes a teammate by chance, only because somebody else has taken the colour of their seat.
    const bool areSeatsInTeams = m_arePlanned || std::ssize(teamsOf(m_usable)) < m_usable.size();
    return areSeatsInTeams ? m_teamOf[player.seat] : unusedTeam(player.seat);
}

Granted<> SeatTable::moveToTeam(PlayerId id, const TeamWish& team) {
    if (team.number > m_teamCount) {
        return std::unexpected(Reason::TooManyTeams);
    }
    const auto place = std::ranges::find(players, id, &Player::id);
    Player player = *place;
    players.erase(place);
    const Player* mate = firstOfTeamCalled(team.name);
    const int byName = mate != nullptr ? mate->team : unusedTeam(player.seat);
    player.chosenTeam = team.number > 0 ? team.number : byName;
    player.teamName = team.name;
    // The others stay with this player when seats change.
    for (Player& other : players) {
        other.chosenTeam = other.team == player.chosenTeam ? other.team : other.chosenTeam;
    }
    const Seat seat = player.seat;
    put(std::move(player), seat);
    return {};
}

bool SeatTable::areTeamsChosen() const {
    return m_arePlanned ||
           std::ranges::any_of(players, [&](const Player& player) { return player.team != m_teamOf[player.seat]; });
}

void SeatTable::disbandOnlyTeam() {
    const auto isOfFirstTeam = [&](const Player& player) { return player.team == players.front().team; };
    if (m_hasFreeTeams && players.size() > 1 && std::ranges::all_of(players, isOfFirstTeam)) {
        for (Player& player : players) {
            player.team = numberOf(player.seat);
            player.teamName.clear();
        }
    }
}

void SeatTable::nameTeam(int number, const std::string& name) {
    if (m_hasFreeTeams) {
        return;
    }
    std::string chosen = m_hasTeams ? name : std::string();
    for (const Player& player : players) {
        if (player.team == number && !player.teamName.empty()) {
            chosen = player.teamName;
            break;
        }
        chosen = isSameName(player.teamName, chosen) ? std::string() : chosen;
    }
    for (Player& player : players) {
        player.teamName = player.team == number ? chosen : player.teamName;
    }
}

void SeatTable::put(Player player, Seat seat) {
    player.seat = seat;
    std::erase_if(players, [&](const Player& each) { return each.seat == seat; });
    player.team = m_hasFreeTeams ? freeTeamFor(player) : m_teamOf[seat];
    player.handicap = m_hasHandicaps ? player.chosenHandicap.value_or(m_handicapOf[seat]) : 0;
    if (!m_characterOf[seat].empty() &&
        findById(m_game->parts.get<part::Characters>().all, player.character) == nullptr) {
        player.character = m_characterOf[seat];
    }
    if (m_hasFreeTeams) {
        const auto isNamedMate = [&](const Player& each) { return each.team == player.team && !each.teamName.empty(); };
        if (const auto mate = std::ranges::find_if(players, isNamedMate); mate != players.end()) {
            player.teamName = mate->teamName;
        } else if (firstOfTeamCalled(player.teamName) != nullptr) {
            player.teamName.clear();
        }
    }
    players.insert(std::ranges::upper_bound(players, seat, {}, &Player::seat), std::move(player));
}

} // namespace gridfire::net
