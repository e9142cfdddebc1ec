#pragma once

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Returns the first of the levels that has the most starts. There is at least one level.
const Level& roomiestOf(std::span<const Level> levels, const Game& game);

/// Says why these seats cannot play this level in this line-up, if they cannot. The level has no errors. Check a
/// line-up that comes from a file before you use it.
Result<> checkLineup(const Game& game, const Level& level, SeatSet seats, const Lineup& lineup);

/// Says why the set-up's seats cannot play its levels, if they cannot. They must all fit the level that has the most
/// starts, unless the match is part of a pack. The levels have no errors, and the rules have been checked.
Result<> checkSeating(const Game& game, const MatchSetup& setup);

/// Counts, for each seat, the rounds that it has sat out.
void countSittingOut(const Lineup& lineup, PerSeat<int>& roundsSatOut);

/// Decides who plays a level that has too few starts for a match's seats. People go before bots, and among each,
/// whoever has sat out most often goes first. Where seats share teams, they keep the match's, or else
/// those of the roomiest level. Free teams take the starts in turn, so that their numbers are as even as they can be.
class Seating {
public:
    /// The set-up has levels, and they have no errors. `addedBots` are seated besides its own seats.
    Seating(const Game& game, const MatchSetup& setup, SeatSet addedBots = {});

    /// The `absent` play only if there is room for everybody else. In an open party, they play only if they are needed.
    Lineup lineupOn(const Level& level, const PerSeat<int>& roundsSatOut = {}, SeatSet absent = {}) const;

private:
    SeatSet dispensable(const Level& level, SeatSet absent) const;
    std::vector<Seat> queue(const PerSeat<int>& roundsSatOut, SeatSet absent) const;
    SeatSet evenlyChosen(std::vector<Seat> queue, int room, SeatSet absent) const;
    Lineup freeLineupOn(const Level& level, const std::vector<Seat>& queue, SeatSet absent) const;
    std::map<int, SeatSet> startsBySide(const Level& level, std::span<const Seat> queue) const;

    const Game* m_game;
    SeatSet m_seats;
    SeatSet m_people;
    bool m_hasRivals;
    bool m_hasOpenParty;
    bool m_hasChosenTeams = false;
    PerSeat<int> m_sides;
};

/// Returns a line-up for each level, as it will be if the levels are played once and in order.
std::vector<Lineup> forecastLineups(const Game& game, const MatchSetup& setup);

/// Whether the match begins with its first level and takes the others in turn, whatever its seed.
bool playsInOrder(const GameInfo& game, const MatchSetup& setup);

} // namespace gridfire
