#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

/// Squads' text maps: a grid, a character a cell, and below it a table for each spawn character.
namespace gridfire {

/// Whether its levels are made of what a text map tells of.
bool hasTextMaps(const Game& game);

enum class TextMapLikeness {
    None,
    /// The grid of one, without a table: with a legend it could be a plain grid as well.
    Grid,
    Whole
};

/// A map with a mistake in it still counts, so that its reader can name the mistake.
TextMapLikeness likenessToTextMap(const QString& text);

LoadedLevel readTextMap(const Source& source, const QString& text, const Catalog& catalog);

Result<QByteArray> writeTextMap(const Level& level, const Catalog& catalog);

namespace textmap {
inline constexpr char floor = '.';
inline constexpr char wall = '*';
/// The starts are the letters from here on, team by team.
inline constexpr char firstStart = 'a';
inline constexpr char lastStart = 'p';
inline constexpr char lastReserved = 'x';
inline constexpr int slotsPerTeam = 4;
inline constexpr int side = 20;

/// The property of a spawn that has this key.
const PropertySpec& spawnSpec(const Schema& schema, std::string_view key);
} // namespace textmap

} // namespace gridfire
