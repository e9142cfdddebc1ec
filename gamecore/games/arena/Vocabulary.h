#pragma once

#include "gamecore/base/EnumSet.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

/// The things of Arena, and the words that level files and scenes use for them.
namespace gridfire::arena {

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char box = '+';
inline constexpr char maybeBox = '?';
inline constexpr char outside = ' ';
inline constexpr char pit = 'o';
inline constexpr char ice = '~';
inline constexpr char arrowUp = '^';
inline constexpr char arrowRight = '>';
inline constexpr char arrowDown = 'v';
inline constexpr char arrowLeft = '<';
inline constexpr char mortar = 'M';
inline constexpr char beltNorth = 'N';
inline constexpr char beltEast = 'E';
inline constexpr char beltSouth = 'S';
inline constexpr char beltWest = 'W';
inline constexpr char cracked = ':';
inline constexpr char water = '_';
} // namespace symbol

namespace word {
inline constexpr const char* start = "start";
inline constexpr const char* seat = "seat";
inline constexpr const char* pickup = "pickup";
inline constexpr const char* item = "item";
inline constexpr const char* facing = "facing";
inline constexpr const char* dropChance = "dropChance";
inline constexpr const char* drops = "drops";
inline constexpr const char* shrinkSeconds = "shrinkSeconds";
inline constexpr const char* ice = "ice";
inline constexpr const char* steerable = "steerable";
inline constexpr const char* ring = "ring";
inline constexpr const char* curses = "curses";

inline constexpr const char* goal = "goal";
inline constexpr const char* timeLimit = "timeLimit";
inline constexpr const char* bombLimit = "bombLimit";
inline constexpr const char* lives = "lives";
inline constexpr const char* parSeconds = "parSeconds";
inline constexpr const char* minPlayers = "minPlayers";
inline constexpr const char* seed = "seed";
inline constexpr const char* startBombs = "startBombs";
inline constexpr const char* startRange = "startRange";
inline constexpr const char* startItems = "startItems";
inline constexpr const char* fuseTicks = "fuseTicks";

inline constexpr const char* mode = "mode";
inline constexpr const char* teams = "teams";
inline constexpr const char* team = "team";
inline constexpr const char* friendlyFire = "friendlyFire";
inline constexpr const char* revenge = "revenge";
inline constexpr const char* contagious = "contagious";
inline constexpr const char* scatter = "scatter";
inline constexpr const char* moreCurses = "moreCurses";
inline constexpr const char* throwStuns = "throwStuns";
inline constexpr const char* lastingCurse = "lastingCurse";
inline constexpr const char* slideHitsWall = "slideHitsWall";
inline constexpr const char* slideHitsBomb = "slideHitsBomb";
inline constexpr const char* slideHitsPlayer = "slideHitsPlayer";
inline constexpr const char* kegChance = "kegChance";
inline constexpr const char* kegRange = "kegRange";
inline constexpr const char* kegFuseTicks = "kegFuseTicks";
inline constexpr const char* ringShape = "ringShape";
inline constexpr const char* crown = "crown";
inline constexpr const char* timedWall = "timedWall";
inline constexpr const char* comeSeconds = "comeSeconds";
inline constexpr const char* goSeconds = "goSeconds";
inline constexpr const char* maybeChance = "maybeChance";
inline constexpr const char* safeTicks = "safeTicks";
inline constexpr const char* returningItem = "returningItem";
inline constexpr const char* bombKind = "bombKind";
inline constexpr const char* kegKind = "kegKind";
inline constexpr const char* specialBombKind = "specialBombKind";
inline constexpr const char* specialBombs = "specialBombs";
inline constexpr const char* secondKeyDetonates = "secondKeyDetonates";
inline constexpr const char* slideStuns = "slideStuns";
inline constexpr const char* bombsSlide = "bombsSlide";
inline constexpr const char* hauntTicks = "hauntTicks";
inline constexpr const char* wallBombChance = "wallBombChance";
inline constexpr const char* wallBombRange = "wallBombRange";

// Only a match has these options.
inline constexpr const char* roundSeconds = "roundSeconds";
inline constexpr const char* items = "items";
inline constexpr const char* kit = "kit";

inline constexpr const char* gem = "gem";
inline constexpr const char* key = "key";
inline constexpr const char* door = "door";
inline constexpr const char* exit = "exit";
inline constexpr const char* block = "block";
inline constexpr const char* keg = "keg";
inline constexpr const char* warp = "warp";
inline constexpr const char* sign = "sign";
inline constexpr const char* checkpoint = "checkpoint";
inline constexpr const char* colour = "colour";
inline constexpr const char* range = "range";
inline constexpr const char* pair = "pair";
inline constexpr const char* text = "text";

inline constexpr const char* base = "base";
inline constexpr const char* speed = "speed";
inline constexpr const char* health = "health";
inline constexpr const char* tint = "tint";
inline constexpr const char* abilities = "abilities";
inline constexpr const char* boss = "boss";
inline constexpr const char* enraged = "enraged";
inline constexpr const char* minion = "minion";
} // namespace word

/// Saves hold the numbers of these enums: append only.
enum class Item : std::uint8_t {
    None,
    Bomb,
    Range,
    Detonator,
    Skates,
    Invincible,
    Ghost,
    Obstacle,
    Kick,
    Throw,
    /// One of the curses, drawn when it is taken.
    Curse,
    Slow,
    Weak,
    Jammed,
    Dropper,
    /// These lie on the floor as items do, but they are the party's, and fire leaves them alone.
    Gem,
    RedKey,
    BlueKey,
    GreenKey,
    YellowKey,
    Reversed,
    Hasty,
    Heart,
    /// One of the three below, drawn when it is taken.
    Mount,
    Hare,
    Ram,
    Toad,
    Pierce,
    Line,
    Bouncy,
    MaxRange,
    Punch,
    /// A player carries one of these three at most, and uses it with the second key.
    Cloak,
    Teleport,
    Pump,
    IgniteAll,
    Thunder,
    Grail,
    Poison,
    Mayhem,
    SpecialBomb
};
using ItemSet = EnumSet<Item, std::uint64_t>;
enum class Mode : std::uint8_t { LastStanding, Deathmatch, Crown, Paint };
/// What a sliding bomb does when something is in its way.
enum class Bump : std::uint8_t { Stop, Explode, Rebound, Left, Right, Random, Push, Pass };
enum class BombKind : std::uint8_t {
    Plain,
    Napalm,
    Grenade,
    Firecracker,
    Pyro,
    Builder,
    Wrecker,
    Shover,
    Fungus,
    Triple,
    Triangle,
    Surprise
};
enum class RingShape : std::uint8_t { Rings, Spiral };
enum class Habit : std::uint8_t { Walker, Phaser, Hunter, Stalker };
enum class Fate : std::uint8_t { Alive, OwnBomb, OtherBomb, Monster, Shrink, Wall, Pit, Quit, Struck, Poison };
enum class Goal : std::uint8_t { Battle, Exit, Monsters, Gems, Survive };
enum class KeyColour : std::uint8_t { Red, Blue, Green, Yellow };
enum class Ability : std::uint8_t { Flies, EatsBombs, PutsBombs, Spits, Charges, Splits, Summons, Flees, Shielded };

inline constexpr std::array allKeyColours{KeyColour::Red, KeyColour::Blue, KeyColour::Green, KeyColour::Yellow};

constexpr bool isCurse(Item item) {
    return (item >= Item::Curse && item <= Item::Dropper) || item == Item::Reversed || item == Item::Hasty;
}

constexpr bool isTreasure(Item item) {
    return item >= Item::Gem && item <= Item::YellowKey;
}

constexpr bool isKey(Item item) {
    return item >= Item::RedKey && item <= Item::YellowKey;
}

/// Such an item does its work when it is taken, and leaves the player nothing. So it cannot be part of a kit.
constexpr bool isInstant(Item item) {
    return item >= Item::IgniteAll && item <= Item::Poison;
}

constexpr bool isAnimal(Item item) {
    return item >= Item::Hare && item <= Item::Toad;
}

constexpr bool isGadget(Item item) {
    return item >= Item::Cloak && item <= Item::Pump;
}

constexpr Item keyOf(KeyColour colour) {
    return static_cast<Item>(static_cast<int>(Item::RedKey) + static_cast<int>(colour));
}

constexpr KeyColour colourOf(Item key) {
    return static_cast<KeyColour>(static_cast<int>(key) - static_cast<int>(Item::RedKey));
}

template <typename Enum>
inline constexpr std::array<std::string_view, 0> namesOf{};
template <>
inline constexpr auto namesOf<Item> = std::to_array<std::string_view>(
    {"",         "bomb",      "range",    "detonator", "skates",     "invincible", "ghost",    "obstacle", "kick",
     "throw",    "curse",     "slow",     "weak",      "jammed",     "dropper",    "gem",      "redKey",   "blueKey",
     "greenKey", "yellowKey", "reversed", "hasty",     "heart",      "mount",      "hare",     "ram",      "toad",
     "pierce",   "line",      "bouncy",   "maxRange",  "punch",      "cloak",      "teleport", "pump",     "igniteAll",
     "thunder",  "grail",     "poison",   "mayhem",    "specialBomb"});
template <>
inline constexpr auto namesOf<Mode> = std::to_array<std::string_view>({"lastStanding", "deathmatch", "crown", "paint"});
template <>
inline constexpr auto namesOf<Bump> =
    std::to_array<std::string_view>({"stop", "explode", "rebound", "left", "right", "random", "push", "pass"});
template <>
inline constexpr auto namesOf<BombKind> =
    std::to_array<std::string_view>({"plain", "napalm", "grenade", "firecracker", "pyro", "builder", "wrecker",
                                     "shover", "fungus", "triple", "triangle", "surprise"});
template <>
inline constexpr auto namesOf<RingShape> = std::to_array<std::string_view>({"rings", "spiral"});
template <>
inline constexpr auto namesOf<Habit> = std::to_array<std::string_view>({"walker", "phaser", "hunter", "stalker"});
template <>
inline constexpr auto namesOf<Fate> = std::to_array<std::string_view>(
    {"", "ownBomb", "otherBomb", "monster", "shrink", "wall", "pit", "", "struck", "poison"});
template <>
inline constexpr auto namesOf<Goal> =
    std::to_array<std::string_view>({"battle", "exit", "monsters", "gems", "survive"});
template <>
inline constexpr auto namesOf<KeyColour> = std::to_array<std::string_view>({"red", "blue", "green", "yellow"});
template <>
inline constexpr auto namesOf<Ability> = std::to_array<std::string_view>(
    {"flies", "eatsBombs", "putsBombs", "spits", "charges", "splits", "summons", "flees", "shielded"});

template <typename Enum>
inline constexpr Enum lastOf = static_cast<Enum>(namesOf<Enum>.size() - 1);

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    const auto* found = std::ranges::find(namesOf<Enum>, name);
    return found == namesOf<Enum>.end() ? std::nullopt
                                        : std::optional(static_cast<Enum>(found - namesOf<Enum>.begin()));
}

} // namespace gridfire::arena
