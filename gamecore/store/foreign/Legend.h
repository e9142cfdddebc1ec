#pragma once

#include "gamecore/base/Phrase.h"

#include <QString>

#include <map>

namespace gridfire {

class Catalog;

/// What a user says that the symbols of a grid, or the layers and types of a Tiled map, stand for: symbol → a word
/// that findMeaning (Meaning.h) knows.
using Legend = std::map<QString, QString>;

/// Reads "#=wall,X=box". A symbol may be a comma, an equals sign or a space; "space" also names the last.
Result<Legend> parseLegend(const QString& text, const Catalog& catalog);

/// Null if the legend is silent. A word may be in another case, but "x" is not "X".
const QString* lookUp(const Legend& legend, const QString& symbol);

/// The symbol as a legend writes it, where a space would not be seen.
QString spelledOut(const QString& symbol);

} // namespace gridfire
