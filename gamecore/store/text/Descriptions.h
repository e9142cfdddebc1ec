#pragma once

#include "gamecore/store/library/Entries.h"

/// The descriptions of built-in levels and packs are shown in the user's language. So are the names of
/// built-in missions, but no others.
namespace gridfire {

QString shownNameOf(const LibraryEntry& level);
QString descriptionOf(const LibraryEntry& level);
QString descriptionOf(const PackEntry& pack);

} // namespace gridfire
