#pragma once

#include "gamecore/games/expedition/rules/Rules.h"

namespace gridfire::expedition {

/// Stored by number, in the order of the table below: append only.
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
    Boulder
};

struct MissileKind {
    enum class Extra : std::uint8_t { None, Pierces, Explodes, Poisons, Chills };

    /// A pose of the look `shot`.
    const char* id;
    int speed;
    /// It hits a hero whose middle is this near its line, and an enemy whose edge is.
    int halfHeight;
    Extra extra = Extra::None;
};

inline constexpr auto missileKinds = std::to_array<MissileKind>({
    {"arrow", 64, 60},
    {"bolt", 90, 60, MissileKind::Extra::Pierces},
    {"knife", 58, 60},
    {"poison", 42, 70, MissileKind::Extra::Poisons},
    {"fire", 46, 70, MissileKind::Extra::Explodes},
    {"frost", 52, 70, MissileKind::Extra::Chills},
    {"lightning", 140, 60, MissileKind::Extra::Pierces},
    {"quake", 36, 240, MissileKind::Extra::Pierces},
    {"stone", 36, 90},
    {"hex", 24, 100},
    {"skull", 26, halfCell},
    {"fireball", 36, halfCell},
    {"flame", 44, halfCell},
    {"boulder", 30, 3 * halfCell / 2},
});

constexpr const MissileKind& kindOf(Missile missile) {
    return missileKinds[static_cast<std::size_t>(missile)];
}

} // namespace gridfire::expedition
