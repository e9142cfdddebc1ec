#pragma once

#include "gamecore/base/Geometry.h"
#include "gamecore/games/arena/Vocabulary.h"

namespace gridfire::arena {

/// What kind of floor a cell has. The arrows and the belts are in the order of Direction, and the floors that one
/// cannot stand on come last. Saves hold only how a surface differs from the level's.
enum class Surface : std::uint8_t {
    Plain,
    Ice,
    Mortar,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    ArrowLeft,
    BeltNorth,
    BeltEast,
    BeltSouth,
    BeltWest,
    Cracked,
    Pit,
    Water
};

inline constexpr std::array surfaceSymbols{symbol::floor,      symbol::ice,       symbol::mortar,    symbol::arrowUp,
                                           symbol::arrowRight, symbol::arrowDown, symbol::arrowLeft, symbol::beltNorth,
                                           symbol::beltEast,   symbol::beltSouth, symbol::beltWest,  symbol::cracked,
                                           symbol::pit,        symbol::water};

/// Walls and boxes stand on plain floor.
constexpr Surface surfaceOf(char terrain) {
    const auto* found = std::ranges::find(surfaceSymbols, terrain);
    return found == surfaceSymbols.end() ? Surface::Plain : static_cast<Surface>(found - surfaceSymbols.begin());
}

constexpr bool givesFooting(Surface surface) {
    return surface < Surface::Pit;
}

/// Whether this terrain is a floor that one can stand on.
constexpr bool holdsObjects(char terrain) {
    return terrain == symbol::floor || (surfaceOf(terrain) != Surface::Plain && givesFooting(surfaceOf(terrain)));
}

constexpr bool isBox(char terrain) {
    return terrain == symbol::box || terrain == symbol::maybeBox;
}

/// Whether this terrain can be walked over, once any box on it is gone.
constexpr bool isPassable(char terrain) {
    return terrain != symbol::wall && terrain != symbol::outside && terrain != symbol::pit && terrain != symbol::water;
}

/// Which of the four surfaces from `northward` on this is, if it is one of them.
constexpr std::optional<Direction> wayOf(Surface surface, Surface northward) {
    const unsigned index = static_cast<unsigned>(surface) - static_cast<unsigned>(northward);
    return index < allDirections.size() ? std::optional(static_cast<Direction>(index)) : std::nullopt;
}

constexpr std::optional<Direction> arrowOn(Surface surface) {
    return wayOf(surface, Surface::ArrowUp);
}

constexpr std::optional<Direction> beltOn(Surface surface) {
    return wayOf(surface, Surface::BeltNorth);
}

constexpr bool movesBombs(Surface surface) {
    return surface == Surface::Mortar || arrowOn(surface);
}

} // namespace gridfire::arena
