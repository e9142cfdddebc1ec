#pragma once

#include "gamecore/match/MatchSetup.h"

/// The teams and handicaps that a match gives its seats.
namespace gridfire {

/// Whether any seat can be in any team, on every level.
bool hasFreeTeams(const GameInfo& game);

/// Whether players are offered teams: free ones, or those that the levels have starts for.
bool hasTeamChoice(const GameInfo& game);

/// Teams are numbered from 1 to this.
int teamCountOf(const GameInfo& game);

/// Returns the team of each of the set-up's seats. One without a team gets a number that no other has, which is its own
/// if that is free. All are 0 if the levels decide, or if the seats are not rivals.
PerSeat<int> chosenTeams(const GameInfo& game, const MatchSetup& setup);

/// Fails for a team or a handicap that the game lacks, and if all seats are in one team. The rules have been checked.
Result<> checkTeamsAndHandicaps(const GameInfo& game, const MatchSetup& setup);

/// Teams, handicaps and characters for the seats in their order, whoever comes to sit in them. Any list may be empty.
struct SeatPlan {
    std::vector<int> teams;
    std::vector<int> handicaps;
    /// They are for a game whose part::Characters differ in play. This list may end before the seats do.
    std::vector<std::string> characters;

    /// Returns how many seats the longest list has.
    int seatCount() const { return static_cast<int>(std::max({teams.size(), handicaps.size(), characters.size()})); }

    /// Gives them to the set-up. It fails if a list does not fit the set-up's seats, or if the game lacks what it
    /// lists. Match::create checks the values.
    Result<> applyTo(MatchSetup& setup, const GameInfo& game) const;
    /// Says why the seats that it lists could not play these levels by these rules, which have been checked. If they
    /// can, so can any of them that are rivals.
    Result<> checkAgainst(const Game& game, const MatchSetup& setup) const;

    bool operator==(const SeatPlan&) const = default;
};

} // namespace gridfire
