#pragma once

#include "gamecore/base/Geometry.h"

#include <span>

namespace gridfire {

/// One of the eight ways to lay a rectangle of cells down again: the axes are swapped first, and then each is reversed.
struct Flip {
    bool swapsAxes = false;
    bool reversesX = false;
    bool reversesY = false;

    constexpr Size of(Size size) const { return swapsAxes ? Size{size.height, size.width} : size; }

    constexpr Cell of(Cell cell, Size within) const {
        const Cell swapped = swapsAxes ? Cell{cell.y, cell.x} : cell;
        return {reversesX ? of(within).width - 1 - swapped.x : swapped.x,
                reversesY ? of(within).height - 1 - swapped.y : swapped.y};
    }

    constexpr Direction of(Direction direction) const {
        const Cell step = of(Cell{1, 1}.next(direction), {3, 3});
        if (step.x == 1) {
            return step.y == 0 ? Direction::North : Direction::South;
        }
        return step.x == 0 ? Direction::West : Direction::East;
    }
};

namespace flip {
inline constexpr Flip none;
inline constexpr Flip leftRight{.reversesX = true};
inline constexpr Flip topBottom{.reversesY = true};
inline constexpr Flip halfTurn{.reversesX = true, .reversesY = true};
inline constexpr Flip clockwise{.swapsAxes = true, .reversesX = true};
inline constexpr Flip anticlockwise{.swapsAxes = true, .reversesY = true};
} // namespace flip

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, Both, HalfTurn, QuarterTurn };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom,
                                          Symmetry::Both, Symmetry::HalfTurn,  Symmetry::QuarterTurn};

/// As level files and the command line write it.
constexpr std::string_view nameOf(Symmetry symmetry) {
    return std::array{
        "none", "left-right", "top-bottom", "both", "half-turn", "quarter-turn"}[static_cast<std::size_t>(symmetry)];
}

/// The flips that leave a level with this symmetry as it is. The first is none, and the second takes a cell furthest,
/// so that seats 1 and 2 start opposite each other. A quarter turn fits only a square.
inline std::span<const Flip> flipsOf(Symmetry symmetry) {
    static constexpr std::array both{flip::none, flip::halfTurn, flip::leftRight, flip::topBottom};
    static constexpr std::array leftRight{flip::none, flip::leftRight};
    static constexpr std::array topBottom{flip::none, flip::topBottom};
    static constexpr std::array turns{flip::none, flip::halfTurn, flip::clockwise, flip::anticlockwise};
    const std::array<std::span<const Flip>, allSymmetries.size()> all{
        std::span(both).first(1), leftRight, topBottom, both, std::span(both).first(2), turns};
    return all[static_cast<std::size_t>(symmetry)];
}

} // namespace gridfire
