#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/store/progress/Playlist.h"

/// What follows when a round or a match of a pack is over. Each match here has a Playthrough.
namespace gridfire {

enum class PackStep : std::uint8_t {
    /// Plays the level that was lost again.
    Retry,
    /// Goes on to the next level, or to the pack's end.
    GoOn
};

/// Returns what the players may do now that the match is over. The first is what they most likely want.
std::vector<PackStep> stepsAfter(const Match& match);
/// Whether going on after this match ends the pack.
bool endsPack(const Match& match);

/// Returns the playthrough as the step leaves it. The pack is over if the playlist lacks its first level. The pack may
/// have been updated since the match began.
Playthrough takeStep(const Match& match, PackStep step, const Playlist& playlist);

} // namespace gridfire
