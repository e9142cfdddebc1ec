#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// A text map is a grid with one character for each cell, and below it a table for each spawn character.
class TextMapFormat final : public LevelFormat {
public:
    /// The game must have starts with a team and a slot, and spawns with items, a delay and a symbol.
    explicit TextMapFormat(const Game& game) : LevelFormat(&game, {"map"}, phrase("Store", "Text map")) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
    bool canWrite(const Game& other) const override { return &other == game(); }
    Result<> write(const QString& path, const Level& level, const Catalog& catalog) const override;
};

/// What the reader and the writer share.
namespace textmap {
inline constexpr char floor = '.';
inline constexpr char wall = '*';
/// The starts are the letters from here on, team by team.
inline constexpr char firstStart = 'a';
inline constexpr char lastStart = 'p';
inline constexpr char lastReserved = 'x';
inline constexpr int slotsPerTeam = 4;
inline constexpr int side = 20;

/// Returns the type of a spawn's property.
template <typename Type>
const Type& spawnProperty(const Schema& schema, std::string_view key) {
    return std::get<Type>(std::ranges::find(schema.findObject("spawn")->properties, key, &PropertySpec::key)->type);
}

/// Throws FormatError for a level that does not fit.
QByteArray write(const Level& level, const Schema& schema);
} // namespace textmap

} // namespace gridfire
