#pragma once

#include "app/terminal/screen/Canvas.h"
#include "gamecore/model/Game.h"

#include <map>

namespace gridfire::terminal {

inline constexpr int columnsPerCell = 3;

/// One cell of the board.
using Tile = std::array<Spot, columnsPerCell>;

struct Paint {
    enum class Source : std::uint8_t { Fixed, Team, OnTeam };

    Source source = Source::Fixed;
    Colour colour;
};

/// How a look is drawn. docs/terminal.md has the format of the files.
struct Glyph {
    enum class Margin : std::uint8_t { None, Left, Below };

    static constexpr char32_t seeThrough = U'`';
    static constexpr char32_t teamSign = U'\ue000';

    std::string name;
    /// One for each frame, or fewer, which then repeat. With none, what lies beneath stays.
    std::vector<std::u32string> texts;
    std::vector<Paint> inks;
    std::vector<Paint> papers;
    Attributes attributes;
    Attributes plain;
    /// A tint takes the place of its ink.
    bool isTinted = false;
    int layer = 1;
    int ticksPerFrame = 8;
    /// Unless None, it is a coordinate: its pose is written beside the board.
    Margin margin = Margin::None;
    /// The variants are for poses and facings.
    std::vector<Glyph> variants;

    int frameCount() const;
    /// Returns this glyph if it has no variant of that name.
    const Glyph& variant(std::string_view wanted) const;
};

struct TeamColours {
    Colour colour;
    /// The colour of what is written on the team's colour.
    Colour on;
    Attributes plain;
};

struct LegendEntry {
    /// The look of an entity, or the id of a kind of terrain.
    std::string look;
    std::string pose;
    /// Otherwise it is listed only while it is on the board.
    bool isAlwaysListed = true;
};

/// All that the terminal knows of one game's looks.
struct Glyphs {
    /// Returns null for an unknown look.
    const Glyph* find(std::string_view look, std::string_view pose = {}, std::string_view facing = {}) const;
    /// Returns a question mark for an unknown look.
    const Glyph& of(std::string_view look, std::string_view pose = {}, std::string_view facing = {}) const;
    /// A status is a look of its own, unless it is a variant of `status` because a character has the same name.
    const Glyph& ofStatus(std::string_view status) const;

    /// Frames alternate like the squares of a chessboard. A terrain's variants are for themes.
    Tile ground(char symbol, Cell cell, std::string_view theme = {}) const;
    void lay(Tile& tile, const Glyph& glyph, int frame, int team, std::optional<int> tint = {}) const;
    /// Returns the look as it is drawn on the floor, for a legend.
    Line sample(std::string_view look, std::string_view pose = {}, int team = 0) const;
    bool hasCoordinates() const;

    std::map<std::string, Colour, std::less<>> colours;
    std::vector<TeamColours> teams;
    std::map<std::string, Glyph, std::less<>> looks;
    std::map<char, Glyph> terrain;
    char floor = '.';
    /// The look that stands for a team in lists.
    std::string badge;
    std::vector<LegendEntry> legend;
};

/// The looks that the terminal adds to a scene.
namespace look {
/// This is laid over the viewer's own character.
inline constexpr const char* you = "you";
/// This is the pose of `you` in every other moment of a countdown.
inline constexpr const char* blink = "blink";
/// This stands at an edge beyond which the level goes on.
inline constexpr const char* more = "more";
/// This fills the cells around a character that is three cells wide. Its variants are the points of the compass.
inline constexpr const char* giant = "giant";
/// This is a third of the bar over a giant. The number of its frame is how many of its columns are full.
inline constexpr const char* health = "health";
inline constexpr const char* unknown = "unknown";
} // namespace look

} // namespace gridfire::terminal
