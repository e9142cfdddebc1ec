#include "gamecore/net/server/SeatTable.h"

#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/Teams.h"

namespace gridfire::net {

SeatTable::SeatTable(const Game& game, const std::vector<Level>& levels) {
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

void SeatTable::nameTeam(int number, const std::string& name) {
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
    player.team = m_teamOf[seat];
    std::erase_if(players, [&](const Player& each) { return each.seat == seat; });
    players.insert(std::ranges::upper_bound(players, seat, {}, &Player::seat), std::move(player));
}

} // namespace gridfire::net
