#pragma once

#include "gamecore/base/Motion.h"
#include "gamecore/model/Scene.h"

/// The numbers and words of Expedition that are not rows of a table. docs/expedition.md explains them.
namespace gridfire::expedition {

inline constexpr int rulesVersion = 2;
inline constexpr int maxSeats = 4;

inline constexpr Size minRoom{11, 7};
inline constexpr Size maxRoom{41, 25};
inline constexpr Size usualRoom{19, 11};

inline constexpr int floorCount = 4;
inline constexpr int challengeWaves = 3;
/// In the endless mode.
inline constexpr int wavesPerBoss = 5;
inline constexpr int maxStandOffTicks = 20 * ticksPerSecond;
/// Of those that a room asks for, so many come.
inline constexpr int maxEnemies = 200;

constexpr int seconds(int count) {
    return count * ticksPerSecond;
}
constexpr int cells(int count) {
    return count * unitsPerCell;
}

/// Walls stop a square that reaches this far from where somebody stands, so all fit through a gap of one cell.
inline constexpr int footing = 80;
inline constexpr Pace heroPace{17, 12};
/// A melee blow reaches so far above and below the line that its hero stands on, to the edge of an enemy.
inline constexpr int meleeSweep = 110;
inline constexpr int swingTicks = 12;
inline constexpr int stunTicks = seconds(1);
/// After a hit and its stun, a hero cannot be hurt for so long.
inline constexpr int graceTicks = 36;
inline constexpr int fallTicks = 36;

inline constexpr int fullMana = 100;
inline constexpr int ticksPerMana = 8;
inline constexpr int fullRage = 100;
inline constexpr int meleeRage = 7;
inline constexpr int shotRage = 5;
inline constexpr int specialTicks = 24;
inline constexpr int abilityTicks = 20;
inline constexpr int knockdownTicks = seconds(2);
inline constexpr int bossStunTicks = seconds(3) / 2;
/// After a stun, a boss cannot be stunned again for so long, however many heroes try.
inline constexpr int steadfastTicks = seconds(10);
inline constexpr int bossPhases = 3;
/// A mount takes this many hits for its rider in one fight, and runs away at the last.
inline constexpr int mountHits = 3;

inline constexpr int longAgo = -1000;
/// Of runes on a weapon, and of a lasting potion.
inline constexpr int maxStacked = 20;
inline constexpr int maxSpread = 2;
/// Of health, gold, damage and the like: far from overflowing when multiplied by a percentage.
inline constexpr int maxAmount = 999'999;

/// Returns that share of an amount, rounded, and never more than `maxAmount`.
constexpr int percentOf(int amount, int percent) {
    return static_cast<int>(std::min<std::int64_t>(((std::int64_t{amount} * percent) + 50) / 100, maxAmount));
}

inline constexpr int maxSkill = 30;
inline constexpr int healthPerLevel = 20;
inline constexpr int foodHealth = 12;
inline constexpr int bakingTicks = seconds(30);

inline constexpr int risingPercent = 40;
inline constexpr int rescueTicks = seconds(20);
inline constexpr int bossRescueTicks = seconds(60);
inline constexpr int lifeStaffRooms = 5;

/// An enemy that has gone round an obstacle for so long gives up, and for as long again tries no other way.
inline constexpr int patienceTicks = 110;
inline constexpr int ticksPerTurn = 3;
inline constexpr int wakingTicks = 45;

/// Stored by number: append only. No level is a camp: each floor begins in one.
enum class Role : std::uint8_t { Fight, Treasure, Shop, Challenge, Boss, Camp, Vault, Smithy, Gallery, Tavern, Quest };
inline constexpr Role lastRole = Role::Quest;

constexpr const char* nameOf(Role role) {
    return std::array{"fight", "treasure", "shop",    "challenge", "boss", "camp",
                      "vault", "smithy",   "gallery", "tavern",    "quest"}[static_cast<std::size_t>(role)];
}

/// All but the last are formats of the game.
enum class RunMode : std::uint8_t { Roguelike, Party, Adventure, Endless, OneRoom };

constexpr const char* nameOf(RunMode mode) {
    return std::array{"roguelike", "party", "adventure", "endless", ""}[static_cast<std::size_t>(mode)];
}

/// The lands that floors lie in. Stored by number.
enum class Setting : std::uint8_t { Castle, Forest, Desert, Ice, Catacombs };

/// What heroes are skilled in, and items are rated as.
enum class Art : std::uint8_t { Melee, Ranged, Magic };
inline constexpr std::array allArts{Art::Melee, Art::Ranged, Art::Magic};

constexpr const char* nameOf(Art art) {
    return std::array{"melee", "ranged", "magic"}[static_cast<std::size_t>(art)];
}

struct Skills {
    std::array<int, allArts.size()> values{};

    constexpr int& operator[](Art art) { return values[static_cast<std::size_t>(art)]; }
    constexpr int operator[](Art art) const { return values[static_cast<std::size_t>(art)]; }
    constexpr Art best() const { return allArts[std::ranges::max_element(values) - values.begin()]; }
};

/// The two ways in which anybody faces and attacks.
enum class Side : std::int8_t { Left = -1, Right = 1 };

constexpr int signOf(Side side) {
    return static_cast<int>(side);
}
constexpr Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}
/// Where `to` lies; `otherwise` if it is straight above or below.
constexpr Side sideOf(Point from, Point to, Side otherwise) {
    return to.x == from.x ? otherwise : (to.x < from.x ? Side::Left : Side::Right);
}
constexpr Offset along(Side side, int units) {
    return {signOf(side) * units, 0};
}

/// Diagonal until one axis is within `slack`, and none once both are.
constexpr std::optional<Heading> headingBySigns(Offset way, int slack) {
    const auto sign = [slack](int units) { return static_cast<int>(units > slack) - static_cast<int>(units < -slack); };
    return sign(way.x) == 0 && sign(way.y) == 0 ? std::nullopt : std::optional(headingAlong(sign(way.x), sign(way.y)));
}

/// Where a blow lands. It may reach beyond the room.
struct Area {
    Point centre;
    Offset reach;

    /// From just behind `from`, so that it hits whoever stands on the same spot.
    static constexpr Area ahead(Point from, Side side, int length, int halfHeight) {
        constexpr int behind = 60;
        return {from + along(side, (length - behind) / 2), {(length + behind) / 2, halfHeight}};
    }
    constexpr bool touches(Point point, int radius = 0) const {
        const Offset away = point - centre;
        return std::max(away.x, -away.x) <= reach.x + radius && std::max(away.y, -away.y) <= reach.y + radius;
    }
};

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char barrel = '+';
inline constexpr char pit = 'o';
inline constexpr char fence = '=';
inline constexpr char rock = '*';
inline constexpr char brambles = '"';
inline constexpr char quicksand = ':';
inline constexpr char ice = '_';
inline constexpr char spikes = '^';
inline constexpr char vent = '%';
/// No level or scene has this. Room::at says that it is a wall.
inline constexpr char shutGate = '|';
} // namespace symbol

namespace word {
inline constexpr const char* game = "expedition";
inline constexpr const char* theme = "keep";
inline constexpr const char* role = "role";
inline constexpr const char* start = "start";
inline constexpr const char* seat = "seat";
inline constexpr const char* chest = "chest";
inline constexpr const char* stall = "stall";
} // namespace word

} // namespace gridfire::expedition
