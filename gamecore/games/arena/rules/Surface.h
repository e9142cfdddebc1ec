#pragma once

#include "gamecore/base/Geometry.h"
#include "gamecore/games/arena/Vocabulary.h"

namespace gridfire::arena {

/// What kind of floor a cell has. The arrows are in the order of Direction.
enum class Surface : std::uint8_t { Plain, Pit, Ice, Mortar, ArrowUp, ArrowRight, ArrowDown, ArrowLeft };

inline constexpr std::array surfaceSymbols{symbol::floor,   symbol::pit,        symbol::ice,       symbol::mortar,
                                           symbol::arrowUp, symbol::arrowRight, symbol::arrowDown, symbol::arrowLeft};

/// Walls and boxes stand on plain floor.
constexpr Surface surfaceOf(char terrain) {
    const auto* found = std::ranges::find(surfaceSymbols, terrain);
    return found == surfaceSymbols.end() ? Surface::Plain : static_cast<Surface>(found - surfaceSymbols.begin());
}

/// Whether this terrain is a floor that one can stand on.
constexpr bool holdsObjects(char terrain) {
    return terrain == symbol::floor || surfaceOf(terrain) > Surface::Pit;
}

/// Whether this terrain can be walked over, once any box on it is gone.
constexpr bool isPassable(char terrain) {
    return terrain != symbol::wall && terrain != symbol::outside && terrain != symbol::pit;
}

constexpr std::optional<Direction> arrowOn(Surface surface) {
    if (surface < Surface::ArrowUp) {
        return std::nullopt;
    }
    return static_cast<Direction>(static_cast<int>(surface) - static_cast<int>(Surface::ArrowUp));
}

constexpr bool movesBombs(Surface surface) {
    return surface == Surface::Mortar || arrowOn(surface);
}

} // namespace gridfire::arena
