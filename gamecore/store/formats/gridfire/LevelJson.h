#pragma once

#include "gamecore/model/Catalog.h"

#include <QByteArray>

/// The level format of docs/formats.md.
namespace gridfire {

class JsonValue;

inline constexpr int levelFormat = 1;
inline constexpr int maxLevelMiB = 4;

struct LoadedLevel {
    Level level;
    /// About the file, such as unknown keys. The game's own checks are Game::validate.
    std::vector<Phrase> warnings;
    /// It came from a file in another program's format, which must never be overwritten with level JSON.
    bool isForeign = false;
};

/// Errors give the place and the cause; the caller adds the file.
Result<LoadedLevel> readLevelJson(const QByteArray& bytes, const Catalog& catalog);

/// The same, for JSON that is already parsed. Throws FormatError.
LoadedLevel readLevelValue(const JsonValue& root, const Catalog& catalog);

/// The warning about a theme that the game does not have.
Phrase unknownTheme(const std::string& written, const Schema& schema);

/// Equal levels give equal bytes. Fails for a level that could not be read back: too large, or without a name.
Result<QByteArray> writeLevelJson(const Level& level, const Catalog& catalog);

} // namespace gridfire
