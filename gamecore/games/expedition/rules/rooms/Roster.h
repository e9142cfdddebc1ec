#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/model/Schema.h"

namespace gridfire::expedition {

/// The limits of a designer's own species.
namespace own {
inline constexpr int maxHealth = 9999;
inline constexpr int maxSpeed = 24;
inline constexpr Interval sizes{50, 200};
} // namespace own

/// What a designer can add to the nature of a species.
struct TraitKind {
    Nature nature;
    Keyword keyword;
};

const std::vector<TraitKind>& traitKinds();

/// The enemy or boss that a species of a designer's is made from.
const SpeciesKind& baseOf(const Properties& species);

/// The enemies that one room can name: its own, and those of the bestiary. Copies share their rows, so a creature's
/// species lasts for as long as any copy does.
class Roster {
public:
    Roster() = default;
    explicit Roster(const Level& level);

    /// Takes a kind as a level writes it. Returns null if that is no enemy which a designer can place.
    const SpeciesKind* findEnemy(std::string_view id) const;
    /// Takes the id of a row, as a save writes it. This finds allies, and what challenges and quests bring, as well.
    const SpeciesKind* find(std::string_view id) const;

private:
    std::shared_ptr<const std::vector<SpeciesKind>> m_own;
};

/// The id that its level gives a species of a designer's. It is empty for any other row.
std::string_view ownIdOf(const SpeciesKind& kind);

/// Whether the palette offers this row of the bestiary.
bool isPlaceable(const SpeciesKind& kind);

} // namespace gridfire::expedition
