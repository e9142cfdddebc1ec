#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/library/Entries.h"

/// Says in words how the parts of a pack differ that are not levels. Each note is one line.
namespace gridfire {

/// The pictures are named as this game's palette names them.
std::vector<Phrase> themeNotes(const PackTheme& before, const PackTheme& after, const Game& game);

/// The two lists hold the paths of the levels in play order. A level that only one of them has does not count as a new
/// order. The revision is left out.
std::vector<Phrase> packNotes(const PackInfo& before, const PackInfo& after, QStringList orderBefore,
                              QStringList orderAfter);

/// Names what has changed of a campaign's worlds and stories, and which of this pack's levels have become optional or
/// required.
std::vector<Phrase> storylineNotes(const Storyline& before, const Storyline& after, const PackEntry& pack);

} // namespace gridfire
