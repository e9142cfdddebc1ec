#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/games/expedition/rules/Rules.h"

namespace gridfire::expedition {

/// The kinds of hero. Stored by number: append only.
enum class Calling : std::uint8_t { Knight, Archer, Mage, Healer };
inline constexpr std::array allCallings{Calling::Knight, Calling::Archer, Calling::Mage, Calling::Healer};

struct CallingKind {
    /// Its look.
    const char* id;
    int health;
    Skills skills;
    /// Ids of items; the first is in the hand.
    std::array<const char*, 2> weapons;
    Phrase label;
    Phrase hint;
};

const CallingKind& kindOf(Calling calling);

} // namespace gridfire::expedition
