#pragma once

#include "gamecore/base/Symmetry.h"
#include "gamecore/store/LevelJson.h"
#include "gamecore/store/foreign/Legend.h"
#include "gamecore/store/foreign/Meaning.h"

#include <QStringList>

#include <functional>

namespace gridfire {

/// A character or a word of a grid, or a type or a layer of a Tiled map.
struct Symbol {
    QString name;
    /// By which a legend can also name it.
    QStringList otherNames;
    Guess guess;
    /// A warning, for when the guess is taken.
    std::optional<Phrase> caveat;
    int count = 0;
    Cell first;
};

/// What a file says about one object, besides its kind and cell.
struct Details {
    /// As text: which of them count depends on what the object turns out to be.
    std::map<QString, QString> properties;
    UnknownKeys unknown;
    /// Whether it keeps its number even if another object has that too. Otherwise it is taken for a copy.
    bool keepsNumber = false;
    /// Of two objects with one number, the older keeps it.
    int age = std::numeric_limits<int>::max();
};

/// A symbol on a cell.
struct Mark {
    /// In place of details: the cell is covered by a large object, and counts only if that is terrain.
    static constexpr int terrainOnly = -1;

    Cell at;
    /// Places in the sketch's lists; the first details are empty.
    int details = 0;
    std::uint8_t symbol = 0;
    Flip flip;
};

/// Another program's level, read but for what its symbols mean. Every such format is read into this.
struct Sketch {
    static constexpr int mostObjects = maxLevelSide * maxLevelSide;

    enum class MissingStarts { StayMissing, GoOnFloor, ClearBoxes };

    Sketch(const Game& madeFor, std::string name, Size size);

    const Schema& schema() const { return game->info().schema; }

    /// The place of the symbol with these names, which is added if it is new. Throws ForeignError for too many.
    std::uint8_t placeOf(Symbol symbol);
    /// A later mark covers an earlier one.
    void add(const Mark& mark);
    /// Marks every cell of one row. `guess` is asked once for each symbol.
    void addRow(int y, const QStringList& cells, const std::function<Guess(const QString&)>& guess);

    bool isSure() const;

    const Game* game;
    /// Its texts, options and size.
    Level level;
    std::vector<Symbol> symbols;
    std::vector<Mark> marks;
    std::vector<Details> details{1};
    std::vector<Phrase> warnings;
    /// Why symbols may be unsure that should not be, such as a missing tileset.
    std::optional<Phrase> handicap;
    MissingStarts missingStarts = MissingStarts::StayMissing;
    /// Whether cells may have no mark at all, which at the edge of a floor means that they are outside.
    bool hasGaps = false;
    /// Whether a window should show the legend even if every guess is sure.
    bool invitesLegend = false;
};

/// A word for each symbol: the legend's, or else the guess. Without any, it is floor.
QStringList proposeMeanings(const Sketch& sketch, const Legend& legend);

/// The level, with one word of `meanings` for each symbol.
Result<LoadedLevel> finishSketch(const Sketch& sketch, const QStringList& meanings);

/// The same, by a legend. A symbol that it leaves unsure is an error, which shows the flag that would settle it.
Result<LoadedLevel> finishSketch(const Sketch& sketch, const Legend& legend);

/// The cells of a row of characters.
QStringList charactersOf(QStringView row);

/// "a", "b" and so on for a message, cut short if there are many.
std::string quotedList(const QStringList& names);

} // namespace gridfire
