#pragma once

#include "gamecore/match/MatchSetup.h"
#include "gamecore/store/progress/Playlist.h"

/// Makes a row of matches of a pack's levels.
namespace gridfire {

/// Whether seats play against each other on any of the pack's levels.
bool hasRivals(const Playlist& playlist);

/// Returns the level whose game and starts the pack's seats are shown with, and how many seats the pack offers.
std::pair<const Level*, int> tableOf(const Playlist& playlist);

/// Returns the start of a playthrough at this level, by the seats and bots of `table` and with its rules.
Playthrough beginPlaythrough(const Playlist& playlist, int firstLevel, const MatchSetup& table);

/// Returns the match that begins at the playthrough's first level, which the playlist has. It has the missions, or the
/// other levels of one game, that follow each other there, or one level of a campaign. Bots join where the seats alone
/// could not play or win. Its seed is still to be set.
MatchSetup matchAt(const Playlist& playlist, Playthrough playthrough, int mostLevels = maxInt);

/// Returns, for each level of the playlist, lines that say who will sit it out or join it. Levels before the
/// playthrough's first have none, and neither have those that lie very far ahead.
std::vector<std::vector<Phrase>> forecastPack(const Playlist& playlist, Playthrough playthrough);

} // namespace gridfire
