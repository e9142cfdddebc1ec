#pragma once

#include "gamecore/store/themes/PackTheme.h"
#include "tests/support/Support.h"

/// Pictures and themes, as a designer might make them.
namespace gridfire::test {

inline constexpr std::uint32_t magenta = 0xff00ff;
inline constexpr std::uint32_t cyan = 0x00ffff;

/// Returns a PNG of one colour, which is given as 0xRRGGBB.
inline QByteArray plainPng(std::uint32_t rgb, QSize size = {32, 32}, std::uint8_t alpha = 255) {
    QByteArray pixel;
    for (const std::uint32_t channel : {rgb >> 16U, rgb >> 8U, rgb, std::uint32_t{alpha}}) {
        pixel += static_cast<char>(channel & 0xffU);
    }
    return must(encodePicture({size, pixel.repeated(qsizetype{size.width()} * size.height())}));
}

/// Returns a PNG that cannot be compressed.
inline QByteArray noisePng(int side, Seed seed) {
    Random random(seed);
    Pixels pixels{{side, side}};
    while (pixels.rgba.size() < qsizetype{4} * side * side) {
        const std::uint64_t bits = random.next();
        pixels.rgba.append(reinterpret_cast<const char*>(&bits), sizeof bits);
    }
    return must(encodePicture(pixels));
}

inline SharedTheme themeWith(const std::map<std::string, QByteArray>& pictures, PackTheme theme = {.name = "mine"}) {
    for (const auto& [key, png] : pictures) {
        setPicture(theme, key, png);
    }
    return shareTheme(std::move(theme));
}

inline Level inTheme(Level level, SharedTheme theme) {
    level.theme = theme->name;
    level.packTheme = std::move(theme);
    return level;
}

} // namespace gridfire::test
