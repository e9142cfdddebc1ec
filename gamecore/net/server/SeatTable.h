#pragma once

#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"

#include <set>

namespace gridfire::net {

/// The seats and teams that a match's levels have, and the players in them.
class SeatTable {
public:
    /// The set-up has at least one level. The plan has been checked, and may have a 0 for a seat that it leaves out.
    SeatTable(const Game& game, const MatchSetup& setup, const SeatPlan& plan);

    SeatSet usable() const { return m_usable; }
    SeatSet freeSeats() const;
    bool hasTeams() const { return m_hasTeams; }
    bool hasFreeTeams() const { return m_hasFreeTeams; }
    bool isPlanned() const { return m_arePlanned; }
    /// Whether the match is to be told the teams, since they are not those of the levels.
    bool areTeamsChosen() const;
    /// Returns the team that a seat has until its player chooses a free one.
    int teamOf(Seat seat) const { return m_teamOf[seat]; }
    std::set<int> teamsOf(SeatSet seats) const;

    /// Gives the player a free seat of that team.
    Granted<> place(Player player, const TeamWish& team);
    /// Gives the player this seat, in place of whoever is there.
    void put(Player player, Seat seat);
    /// For free teams: the player, who has a seat, keeps it.
    Granted<> moveToTeam(PlayerId id, const TeamWish& team);
    /// Puts players who are all in one free team on their own, since they would have nobody to play against.
    void disbandOnlyTeam();
    /// A team keeps the name that it has, and no two teams have the same.
    void nameTeam(int number, const std::string& name);

    /// They are in the order of their seats.
    std::vector<Player> players;

private:
    void takeTeamsOf(const Game& game, const std::vector<Level>& levels);
    void follow(const SeatPlan& plan);
    Granted<int> teamFor(const std::string& name) const;
    /// These three are for free teams, and for a player who is not among the others yet.
    int freeTeamFor(const Player& player) const;
    int unusedTeam(Seat seat) const;
    const Player* firstOfTeamCalled(const std::string& name) const;

    PerSeat<int> m_teamOf;
    SeatSet m_usable;
    PerSeat<int> m_handicapOf;
    /// The game outlives the table.
    const GameInfo* m_game;
    /// These are for players who have chosen none of the game's characters.
    PerSeat<std::string> m_characterOf;
    int m_teamCount;
    bool m_hasHandicaps;
    bool m_hasTeams = false;
    bool m_hasFreeTeams;
    bool m_arePlanned = false;
};

} // namespace gridfire::net
