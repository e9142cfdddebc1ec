#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/games/expedition/rules/combat/Missiles.h"

namespace gridfire::expedition {

/// A row of bestiary(). Stored by number.
enum class Species : std::uint8_t {};

/// One attack: a wind-up that shows it coming, the deed, and a rest.
struct Move {
    enum class Kind : std::uint8_t {
        Strike,
        /// In `lanes` rows, `spacing` apart.
        Shoot,
        /// The same, over and over while it lasts.
        Stream,
        /// In every row but a gap.
        Curtain,
        Charge,
        /// Calls up skeletons.
        Summon,
        /// Heals the others.
        Mend
    };

    /// Of a boss, which has a pose for each. The others share `windup` and `attack`.
    const char* pose = "";
    Kind kind{};
    int windupTicks = 0;
    int activeTicks = 0;
    int restTicks = 0;
    int damage = 0;
    int reach = 0;
    /// Of a strike or a charge.
    int halfHeight = 0;
    Missile missile{};
    int lanes = 1;
    int spacing = 0;
};

struct SpeciesKind {
    enum class Habit : std::uint8_t { Brawls, Flies, KeepsBack, Boss };

    /// Its look, and its kind in a level.
    const char* id;
    Habit habit;
    int health;
    Pace pace;
    /// Of its body, for blows and for keeping apart.
    int radius;
    /// What it gives in experience, and about what it leaves in gold.
    int worth;
    /// Made in turn.
    std::vector<Move> moves;
    Phrase label;
    Phrase hint;

    bool isBoss() const { return habit == Habit::Boss; }
    bool flies() const { return habit == Habit::Flies; }
};

/// The bosses are in the order of the floors that they are meant for.
const std::vector<SpeciesKind>& bestiary();

inline const SpeciesKind& kindOf(Species species) {
    return bestiary()[static_cast<std::size_t>(species)];
}

std::optional<Species> speciesNamed(std::string_view id);

/// Counting from 0, and round again after the last.
Species nthBoss(int number);

} // namespace gridfire::expedition
