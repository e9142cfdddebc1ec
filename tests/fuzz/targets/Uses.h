#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/store/packs/Findings.h"

/// What the programs do with things that they have read, short of drawing them. All throw as Target::run does.
namespace gridfire::fuzz {

/// As an import and the editor do: checks it, previews it, stores it and reads it back.
void useLevel(const LoadedLevel& loaded);

/// The same, and for one that needs a legend, with the one that a window would propose. Returns whether it is a level.
bool useFound(const FoundLevel& found);

/// As a play screen does.
void useFeed(const Feed& feed);

/// With as many bots as there is room for, beside one person. Fails if the level cannot be played.
Result<MatchSetup> setupFor(const Level& level);

/// With people who press keys at random.
void play(Feed& feed, int ticks);

} // namespace gridfire::fuzz
