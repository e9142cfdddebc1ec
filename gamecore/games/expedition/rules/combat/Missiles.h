#pragma once

#include "gamecore/games/expedition/rules/effects/Effect.h"

namespace gridfire::expedition {

struct MissileKind {
    enum class Flight : std::uint8_t {
        Plain,
        Pierces,
        /// It pierces, and comes back once.
        Returns,
        /// It pierces, and comes back from walls.
        Bounces,
        Seeks
    };

    /// A pose of the look `shot`.
    const char* id;
    int speed;
    /// It hits a hero whose middle is this near its line, and an enemy whose edge is.
    int halfHeight;
    Flight flight = Flight::Plain;
    /// What it does to an enemy besides its damage. Amounts are percentages of that damage.
    Effects effects;
    /// What an enemy's does to a hero.
    std::optional<Condition> ailment;
};

/// In the order of Missile.
const std::vector<MissileKind>& missileKinds();

inline const MissileKind& kindOf(Missile missile) {
    return missileKinds()[static_cast<std::size_t>(missile)];
}

struct Shot {
    /// Stored by number.
    enum class Source : std::uint8_t {
        Weapon,
        /// A rage attack or an ability, which a key lets loose as it does a weapon's shot.
        Feat,
        Turret,
        Other
    };

    int id = 0;
    /// The id of the first that was loosed with it.
    int volley = 0;
    Missile missile{};
    Point position;
    Side side = Side::Right;
    /// The percentage of its speed at which it goes to that side.
    int forward = 100;
    /// Downwards, in units a tick.
    int drift = 0;
    int rangeLeft = 0;
    int damage = 0;
    /// None for an enemy's.
    std::optional<Seat> owner;
    int since = 0;
    Source source = Source::Weapon;
    /// How many more enemies it goes through, if its kind does not pierce.
    int pierces = 0;
    bool seeks = false;
    int turnsMade = 0;

    Offset pace() const { return {signOf(side) * kindOf(missile).speed * forward / 100, drift}; }
    /// Makes it fly that way.
    void headAlong(Offset way) {
        const int speed = kindOf(missile).speed;
        const Offset step = way.withLength(speed);
        side = step.x == 0 ? side : (step.x < 0 ? Side::Left : Side::Right);
        forward = std::min(std::abs(step.x) * 100 / speed, 100);
        drift = std::clamp(step.y, -halfCell, halfCell);
    }
};

/// A lane of a fan goes this many cells ahead for each one aside.
inline constexpr int fanSlope = 4;

/// Returns the way of one of `count` shots that fly out in a ring. The count divides 16.
constexpr Offset wayInRing(int number, int count) {
    constexpr std::array sines{0, 38, 71, 92, 100, 92, 71, 38, 0, -38, -71, -92, -100, -92, -71, -38};
    const auto step = static_cast<std::size_t>(number) * sines.size() / static_cast<std::size_t>(count);
    return {sines[(step + 4) % sines.size()], sines[step]};
}

} // namespace gridfire::expedition
