#pragma once

#include "editor/history/Comparison.h"
#include "gamecore/store/library/Library.h"
#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/themes/PackTheme.h"

/// The sources of the levels that are compared. The entries, texts and libraries that they are given must outlive them.
namespace gridfire {

LevelSource sourceOf(const LibraryEntry& entry, const Library& library);

/// The level gets its theme from `themes`, if that is among them.
LevelSource sourceOf(const LevelText& text, const PackThemes& themes, const Catalog& catalog);

/// Chooses a level to show a theme with: one of the pack that uses it, or else a built-in one of its base's game. The
/// pack may be null.
LevelSource sampleFor(const SharedTheme& theme, const PackEntry* pack, const Library& library);

/// Gives the level of `sample` as it looks in this theme.
LevelSource drawnIn(LevelSource sample, SharedTheme theme);

} // namespace gridfire
