#pragma once

#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"

#include <set>

namespace gridfire::net {

/// The seats and teams that a match's levels have, and the players in them.
class SeatTable {
public:
    /// There is at least one level.
    SeatTable(const Game& game, const std::vector<Level>& levels);

    SeatSet usable() const { return m_usable; }
    SeatSet freeSeats() const;
    bool hasTeams() const { return m_hasTeams; }
    int teamOf(Seat seat) const { return m_teamOf[seat]; }
    std::set<int> teamsOf(SeatSet seats) const;

    /// Gives the player a free seat of that team.
    Granted<> place(Player player, const TeamWish& team);
    /// Gives the player this seat, in place of whoever is there.
    void put(Player player, Seat seat);
    /// A team keeps the name that it has, and no two teams have the same.
    void nameTeam(int number, const std::string& name);

    /// They are in the order of their seats.
    std::vector<Player> players;

private:
    Granted<int> teamFor(const std::string& name) const;

    PerSeat<int> m_teamOf;
    SeatSet m_usable;
    bool m_hasTeams = false;
};

} // namespace gridfire::net
