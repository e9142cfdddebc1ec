#pragma once

#include "gamecore/match/MatchSetup.h"

/// Says who sits a level out.
namespace gridfire {

/// Returns "Ann, Bot 3". Many bots are counted, and not named.
Phrase namesOfSeats(SeatSet seats, const MatchSetup& setup);

/// Returns lines such as "Sitting out: Ann", or none if everybody plays.
std::vector<Phrase> describeLineup(const Lineup& lineup, const MatchSetup& setup);

/// Returns those lines for each level of a match that is yet to begin. If the levels are shuffled, it is not known who
/// will sit out, and so the lines say how many will.
std::vector<std::vector<Phrase>> forecastSeating(const Game& game, const MatchSetup& setup);

} // namespace gridfire
