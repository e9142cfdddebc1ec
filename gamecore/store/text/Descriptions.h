#pragma once

#include "gamecore/store/library/Entries.h"

/// The descriptions of built-in levels and packs are shown in the user's language. So are the names of
/// built-in missions, but no others.
namespace gridfire {

QString shownNameOf(const LibraryEntry& level);
QString descriptionOf(const LibraryEntry& level);
QString descriptionOf(const PackEntry& pack);
/// Returns a story, or the name of a world.
QString inUsersLanguage(const std::string& text, const PackEntry& pack);
/// Returns what a campaign's map calls it.
QString titleOf(const PackEntry& pack);

} // namespace gridfire
