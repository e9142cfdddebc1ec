#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"

namespace gridfire::expedition {

/// The creatures that only a challenge, a quest or a device brings. They are no part of the bestiary.
enum class Extra : std::uint8_t { Totem, Nest, Storm, Runner, Jailer, Beast, Pilgrim, Farmer };

/// In the order of Extra.
const std::vector<SpeciesKind>& extras();

inline const SpeciesKind& kindOf(Extra extra) {
    return extras()[static_cast<std::size_t>(extra)];
}

} // namespace gridfire::expedition
