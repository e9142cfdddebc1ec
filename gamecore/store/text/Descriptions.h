#pragma once

#include "gamecore/store/library/Entries.h"

/// The descriptions of built-in levels and packs are shown in the user's language. Their names never are.
namespace gridfire {

QString descriptionOf(const LibraryEntry& level);
QString descriptionOf(const PackEntry& pack);

} // namespace gridfire
