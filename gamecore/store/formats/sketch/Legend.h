#pragma once

#include "gamecore/base/Phrase.h"

#include <QString>

#include <functional>
#include <map>
#include <optional>

namespace gridfire {

class Catalog;

/// Lines of a file, counted from 1. Both ends belong to it.
struct LineRange {
    int first = 0;
    int last = 0;

    bool contains(int line) const { return line >= first && line <= last; }
    bool operator==(const LineRange&) const = default;
};

/// Something that a reader had to guess, and that the user can settle.
struct Doubt {
    enum class About { UnsureSymbols, UntypedTiles, GridLines };

    About about = About::UnsureSymbols;
    /// An answer to start from, as parseLegend reads it.
    QString example;
    /// The meanings to choose from.
    std::string choices;
};

/// What a user says about a file that does not explain itself.
struct Legend {
    /// From a symbol of a grid, or a layer, type, name or tile of a Tiled map, to a word that findMeaning knows.
    using Meanings = std::map<QString, QString>;

    Legend() = default;
    Legend(std::initializer_list<Meanings::value_type> entries) : meanings(entries) {}

    /// Null if the legend is silent. A word may be in another case, but "x" is not "X".
    const QString* find(const QString& symbol) const;
    bool contains(const QString& symbol) const { return meanings.contains(symbol); }

    Meanings meanings;
    /// Where the grid of a text file is. Without this, it is searched for.
    std::optional<LineRange> gridLines;
    /// Says how to settle a doubt, for the end of a message. Only the command line sets it: a window asks instead.
    std::function<Phrase(const Doubt&)> advise;
};

/// Reads "#=wall,X=box". A symbol may be a comma, an equals sign or a space; "space" also names the last.
Result<Legend> parseLegend(const QString& text, const Catalog& catalog);

/// The symbol as a legend writes it, where a space would not be seen or its own quotes would be taken off.
QString spelledOut(const QString& symbol);

} // namespace gridfire
