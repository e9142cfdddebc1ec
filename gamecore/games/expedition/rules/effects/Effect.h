#pragma once

#include "gamecore/games/expedition/rules/Happening.h"
#include "gamecore/games/expedition/rules/effects/Conditions.h"

/// The few things that items, pets, abilities and rage attacks are made of. Effects.cpp makes them happen.
namespace gridfire::expedition {

/// Stored by number, in the order of missileKinds(): append only.
enum class Missile : std::uint8_t {
    Arrow,
    Bolt,
    Knife,
    Poison,
    Fire,
    Frost,
    Lightning,
    Quake,
    Stone,
    Hex,
    Skull,
    Fireball,
    Flame,
    Boulder,
    Wave,
    FireArrow,
    Seeker,
    Harpoon,
    Pellet,
    Boomerang,
    Chakram,
    Dart,
    Sticky,
    Pebble,
    Ice,
    Madness,
    Gaze,
    Gust,
    Spark,
    Axe,
    Spine,
    Web,
    Needle,
    Shard,
    Orb,
    Ember,
    Blade,
    Ink
};

/// What can lie on the ground for a while. Stored by number: append only.
enum class Litter : std::uint8_t { Fire, Poison, Frost, Web, Holy, Snare, Bomb };

/// Whom an effect is on.
struct Scope {
    enum class Kind : std::uint8_t {
        Self,
        /// Every hero who is up.
        Party,
        /// The enemy that was hit or aimed at, or that dealt the blow.
        Victim,
        /// The enemies within `reach` of the place.
        Around,
        /// The same, but for the victim.
        Splash,
        /// The same as a splash, but it leaps to each, and is seen there.
        Others,
        /// The enemies ahead, as far as a wall.
        Row,
        AllEnemies
    };

    Kind kind = Kind::Self;
    Offset reach;
    /// It is on no more than so many.
    int count = maxEnemies;

    constexpr bool isOnHeroes() const { return kind <= Kind::Party; }
};

struct Effect {
    enum class Kind : std::uint8_t {
        // These are on each hero or enemy in the scope.
        Damage,
        Afflict,
        KnockDown,
        /// Away from the hero by `amount`, or towards the hero if that is negative.
        Shove,
        Calm,
        IntoBarrel,
        Heal,
        HealShare,
        /// Takes a share of the hero's health, but never the last of it.
        Bleed,
        Mana,
        Rage,
        Cure,
        Grow,
        Train,
        Learn,
        Recharge,
        // These move the place at which the later effects of a list happen. If there is nobody to aim at, the list
        // ends.
        Aim,
        Ahead,
        // These move the hero.
        Dash,
        Blink,
        TurnAbout,
        // These happen at the place.
        Fan,
        Ring,
        AimedShot,
        Turret,
        Summon,
        Patch,
        Obstacle,
        BreakRocks,
        ClearShots,
        Gold,
        /// With a count of 0, each hero gets one.
        Food,
        Key,
        // These concern the whole party.
        Rise,
        Revive,
        Flee,
        Shop,
        Map
    };

    Kind kind{};
    Scope scope;
    /// Damage grows with the power of its cause, and most other amounts with the number of stacks.
    int amount = 0;
    int ticks = 0;
    int count = 1;
    Condition condition{};
    Missile missile{};
    Litter litter{};
    const char* species = "";
    /// What players see of it.
    std::optional<Happening::Kind> sight;
    /// It does nothing between fights, where it could be had without end or would be wasted.
    bool needsFight = false;

    constexpr Effect shownAs(Happening::Kind happening) const {
        Effect shown = *this;
        shown.sight = happening;
        return shown;
    }
    constexpr Effect inFight() const {
        Effect limited = *this;
        limited.needsFight = true;
        return limited;
    }
};

using Effects = std::vector<Effect>;

} // namespace gridfire::expedition
