#pragma once

#include "gamecore/games/expedition/rules/items/Items.h"

namespace gridfire::expedition {

/// The kinds of hero. Stored by number: append only.
enum class Calling : std::uint8_t { Knight, Archer, Mage, Healer, Rogue, Revenant, Mason, Berserker, Bard, Alchemist };
inline constexpr std::array allCallings{Calling::Knight, Calling::Archer,   Calling::Mage,  Calling::Healer,
                                        Calling::Rogue,  Calling::Revenant, Calling::Mason, Calling::Berserker,
                                        Calling::Bard,   Calling::Alchemist};

struct CallingKind {
    /// Its look.
    const char* id;
    int health;
    Skills skills;
    /// Ids of items; the first is in the hand.
    std::array<const char*, 2> weapons;
    Phrase label;
    Phrase hint;
    Gifts gifts;
    int abilityRestTicks;
    Feat ability;
};

const CallingKind& kindOf(Calling calling);
std::optional<Calling> callingNamed(std::string_view id);

} // namespace gridfire::expedition
