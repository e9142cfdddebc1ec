#pragma once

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
    /// One of the four below, drawn when it is taken.
    Curse,
    Slow,
    Weak,
    Jammed,
    Dropper
};
enum class Species : std::uint8_t { Walker, Phaser, Hunter, Stalker };
enum class Fate : std::uint8_t { Alive, OwnBomb, OtherBomb, Monster, Shrink, Wall, Pit, Quit };

constexpr bool isCurse(Item item) {
    return item >= Item::Curse && item <= Item::Dropper;
}

template <typename Enum>
inline constexpr std::array<std::string_view, 0> namesOf{};
template <>
inline constexpr auto namesOf<Item> =
    std::to_array<std::string_view>({"", "bomb", "range", "detonator", "skates", "invincible", "ghost", "obstacle",
                                     "kick", "throw", "curse", "slow", "weak", "jammed", "dropper"});
template <>
inline constexpr auto namesOf<Species> = std::to_array<std::string_view>({"walker", "phaser", "hunter", "stalker"});
template <>
inline constexpr auto namesOf<Fate> =
    std::to_array<std::string_view>({"", "ownBomb", "otherBomb", "monster", "shrink", "wall", "pit", ""});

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
