#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Seat.h"

#include <map>
#include <vector>

namespace gridfire {

/// A way to make teams at one stroke.
enum class Split : std::uint8_t { Alone, AgainstBots, TwoTeams, Pairs, OfLevel };

/// Returns the object name of the split's button.
const char* nameOf(Split split);
Phrase labelOf(Split split);

/// Who is in which team, on a set-up page or in a lobby.
struct TeamSheet {
    /// Every seat that has a card, and those of them that are taken, and taken by people.
    SeatSet seats;
    SeatSet taken;
    SeatSet people;
    PerSeat<int> teams;
    /// Whether any seat can be in any team. There are then as many teams as cards. Otherwise a team has its own seats.
    bool areFree = false;

    /// Returns the seats of each team. If teams are free, those without a seat are listed too.
    std::map<int, std::vector<Seat>> byTeam() const;
    SeatSet membersOf(int team) const;
    /// Whether any two seats that are taken are of one team.
    bool hasTeammates() const;
    /// Whether the seats that are taken have the same teammates in both, whatever the teams' numbers are.
    bool isGroupedAs(const PerSeat<int>& other) const;
    /// Returns the nearest team before (-1) or after (1) the seat's own that it can go to, if there is one.
    std::optional<int> nextTeam(Seat seat, int step) const;

    /// Returns free teams for the seats that are taken. The level's own are all 0.
    PerSeat<int> teamsFor(Split split) const;
    /// Returns the splits of free teams that make sense for these players, without any that repeats another.
    std::vector<Split> splits() const;
    /// Gives each empty seat a free team of its own, and each team whose number is too high a lower one.
    void tidy();

    bool operator==(const TeamSheet&) const = default;
};

} // namespace gridfire
