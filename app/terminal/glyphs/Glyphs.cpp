#include "app/terminal/glyphs/Glyphs.h"

#include "gamecore/present/Looks.h"

namespace gridfire::terminal {
namespace {

template <typename T>
const T& inFrame(const std::vector<T>& values, int frame) {
    return values[static_cast<std::size_t>(frame) % values.size()];
}

Colour colourOf(const Paint& paint, const TeamColours& team) {
    if (paint.source == Paint::Source::Fixed) {
        return paint.colour;
    }
    return paint.source == Paint::Source::Team ? team.colour : team.on;
}

/// Returns the nearest colour of the palette's cube. The board is dark, so a dark tint is made bright.
Colour colourOfTint(int tint) {
    constexpr int cubeStart = 16;
    constexpr std::array levels{0, 95, 135, 175, 215, 255};
    constexpr int basicWhite = 7;
    const std::array channels{(tint >> 16) & 0xff, (tint >> 8) & 0xff, tint & 0xff};
    const int brightest = std::ranges::max(channels);
    int inCube = 0;
    int basic = 0;
    for (int bit = 1; const int channel : channels) {
        const int bright = (channel + 1) * levels.back() / (brightest + 1);
        const auto* nearest = std::ranges::min_element(levels, {}, [&](int level) { return std::abs(level - bright); });
        inCube = (inCube * static_cast<int>(levels.size())) + static_cast<int>(nearest - levels.data());
        basic |= 2 * channel > brightest ? bit : 0;
        bit *= 2;
    }
    return {static_cast<std::int16_t>(cubeStart + inCube), static_cast<std::int16_t>(basic == 0 ? basicWhite : basic)};
}

char32_t signOfTeam(int team) {
    constexpr std::u32string_view signs = U" 123456789ABCDEFG";
    return signs[static_cast<std::size_t>(team) % signs.size()];
}

} // namespace

int Glyph::frameCount() const {
    return static_cast<int>(std::max({texts.size(), inks.size(), papers.size(), std::size_t{1}}));
}

const Glyph& Glyph::variant(std::string_view wanted) const {
    const auto found = std::ranges::find(variants, wanted, &Glyph::name);
    return found == variants.end() ? *this : *found;
}

const Glyph* Glyphs::find(std::string_view look, std::string_view pose, std::string_view facing) const {
    const auto found = looks.find(look);
    return found == looks.end() ? nullptr : &found->second.variant(pose).variant(facing);
}

const Glyph& Glyphs::of(std::string_view look, std::string_view pose, std::string_view facing) const {
    const Glyph* glyph = find(look, pose, facing);
    return glyph != nullptr ? *glyph : looks.at(look::unknown);
}

const Glyph& Glyphs::ofStatus(std::string_view status) const {
    const Glyph* variant = find(gridfire::look::status, status);
    return variant != find(gridfire::look::status) ? *variant : of(status);
}

Tile Glyphs::ground(char symbol, Cell cell, std::string_view theme) const {
    const auto found = terrain.find(symbol);
    Tile tile;
    lay(tile, found != terrain.end() ? found->second.variant(theme) : of(look::unknown), cell.x + cell.y, 0);
    return tile;
}

void Glyphs::lay(Tile& tile, const Glyph& glyph, int frame, int team, std::optional<int> tint) const {
    const TeamColours worn = team > 0 && !teams.empty() ? inFrame(teams, team - 1) : TeamColours();
    const bool isTeamInk = !glyph.inks.empty() && inFrame(glyph.inks, frame).source == Paint::Source::Team;
    for (std::size_t column = 0; Spot & spot : tile) {
        const char32_t character = glyph.texts.empty() ? spot.letter.front() : inFrame(glyph.texts, frame)[column++];
        if (!glyph.papers.empty()) {
            spot.style.paper = colourOf(inFrame(glyph.papers, frame), worn);
            spot.style.plain = {};
        }
        spot.style.plain = spot.style.plain | glyph.plain | (isTeamInk ? worn.plain : Attributes());
        if (character != Glyph::seeThrough) {
            spot.letter = {character == Glyph::teamSign ? signOfTeam(team) : character};
            spot.style.ink = glyph.inks.empty() ? spot.style.ink : colourOf(inFrame(glyph.inks, frame), worn);
            spot.style.ink = tint && glyph.isTinted ? colourOfTint(*tint) : spot.style.ink;
            spot.style.attributes = glyph.attributes;
        }
    }
}

Line Glyphs::sample(std::string_view look, std::string_view pose, int team) const {
    Tile tile = ground(floor, {});
    const auto kind = std::ranges::find(terrain, look, [](const auto& entry) -> auto& { return entry.second.name; });
    lay(tile, kind != terrain.end() ? kind->second : of(look, pose, compassName(Direction::North)), 0, team);
    Line line;
    for (const Spot& spot : tile) {
        line.push_back({QString::fromUcs4(spot.letter.data(), 1), spot.style});
    }
    return line;
}

bool Glyphs::hasCoordinates() const {
    return std::ranges::any_of(looks, [](const auto& entry) { return entry.second.margin != Glyph::Margin::None; });
}

} // namespace gridfire::terminal
