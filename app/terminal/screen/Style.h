#pragma once

#include "gamecore/base/EnumSet.h"

/// gridfire-term. Only Terminal.cpp knows ncurses: all else draws on a Canvas.
namespace gridfire::terminal {

/// One colour as terminals of either kind number it; -1 for the terminal's own.
struct Colour {
    std::int16_t of256 = -1;
    std::int16_t of8 = -1;

    bool operator==(const Colour&) const = default;
};

enum class Attribute : std::uint8_t { Bold, Dim, Underline, Reverse };
using Attributes = EnumSet<Attribute>;

struct Style {
    Colour ink;
    Colour paper;
    Attributes attributes;
    /// Further attributes, which stand in for the colours where there are none.
    Attributes plain;

    bool operator==(const Style&) const = default;
};

/// These styles are for what is round the board. They read well on a light terminal as on a dark one.
namespace style {
inline constexpr Style text{};
inline constexpr Style strong{.attributes = {Attribute::Bold}};
inline constexpr Style faint{.attributes = {Attribute::Dim}};
inline constexpr Style key{.ink = {38, 6}, .attributes = {Attribute::Bold}};
inline constexpr Style good{.ink = {35, 2}, .attributes = {Attribute::Bold}};
inline constexpr Style bad{.ink = {203, 1}, .attributes = {Attribute::Bold}};
inline constexpr Style bar{.ink = {255, 7}, .paper = {24, 4}, .plain = {Attribute::Reverse}};
inline constexpr Style alert{.ink = {16, 0}, .paper = {220, 3}, .plain = {Attribute::Reverse, Attribute::Bold}};
} // namespace style

} // namespace gridfire::terminal
