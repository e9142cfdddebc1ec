#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QString>

/// A level as one line of letters and digits, which survives a chat (docs/formats.md).
namespace gridfire {

/// A pack's own theme does not travel: the line names that theme's base instead.
Result<QString> writeLevelLine(const Level& level, const Catalog& catalog);

/// Whether a line begins anywhere in the text. It need not be whole, so that readLevelLine can say what is wrong.
bool holdsLevelLine(const QString& text);

/// Reads the first whole line in the text, whatever words are around it and whatever spaces or punctuation are in it.
Result<LoadedLevel> readLevelLine(const QString& text, const Catalog& catalog);

/// The line for these bytes, which need not be a level's JSON.
QString encodeLine(const QByteArray& json);

} // namespace gridfire
