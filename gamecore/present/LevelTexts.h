#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Level.h"

namespace gridfire {

/// The context in which scripts/translations collects the texts of the built-in levels and packs.
inline constexpr const char* levelsContext = "Levels";

/// Returns one of a level's own texts, such as a sign's. Those of a built-in level are translated when they are shown.
/// Such a level is known by its author, since it may have come in a save or from a server.
inline Phrase textOfLevel(const Level& level, std::string text) {
    return {level.author == "Gridfire" && !text.empty() ? levelsContext : nullptr, std::move(text)};
}

} // namespace gridfire
