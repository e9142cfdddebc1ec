#pragma once

#include "gamecore/base/Symmetry.h"
#include "gamecore/store/formats/Messages.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/formats/sketch/Legend.h"
#include "gamecore/store/formats/sketch/Meaning.h"

#include <QStringList>

#include <functional>
#include <set>

namespace gridfire {

/// A character or a word of a grid, or a type, a name, a tile or a layer of a Tiled map.
struct Symbol {
    /// What a legend calls something on one layer alone: "tile 2 (Ground)".
    static QString nameOnLayer(const QString& name, const QString& layer) { return name + " (" + layer + ')'; }

    /// No other symbol of the sketch has it.
    QString name;
    /// By which a legend can also name it.
    QStringList otherNames;
    /// A legend that does not name the symbol itself may name this layer.
    QString layer;
    Guess guess;
    /// A warning, unless the user has said what this very symbol is. It lacks its last two arguments: the names of all
    /// symbols that share it, and their meaning.
    std::optional<Phrase> caveat;
    /// Whether it is one of several tiles of its layer. A question about those names the layer.
    bool isTile = false;
    int count = 0;
    Cell first;
};

/// What a file says about one object, besides its kind and cell.
struct Details {
    /// As text: which of them count depends on what the object turns out to be.
    std::map<QString, QString> properties;
    /// The properties that stay as they are written, however the object is turned.
    std::set<QString> unturned;
    UnknownKeys unknown;
    /// As terrain, its outline does not follow the cells.
    bool isRough = false;
    /// As terrain, it reaches beyond the map.
    bool isCut = false;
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

/// The text that a plain grid is read from, so that a user can point at other lines of it.
struct GridText {
    QString text;
    /// Those that were taken, if any were.
    std::optional<LineRange> lines;
    /// A warning that names them, if the text has more.
    std::optional<Phrase> remark;
    /// Why they give no level. The sketch is then empty.
    std::optional<Phrase> flaw;
};

/// Another program's level, read but for what its symbols mean. Every such format is read into this.
struct Sketch {
    static constexpr int maxObjects = maxLevelSide * maxLevelSide;

    enum class MissingStarts { StayMissing, GoOnFloor, ClearBoxes };

    Sketch(const Game& madeFor, std::string name, Size size);

    /// Takes the texts, options and species of a level, but not its terrain.
    void takeHead(Level head);
    /// It has the level's species among its kinds.
    const Schema& schema() const { return m_ownSchema ? *m_ownSchema : game->info().schema; }

    /// The place of this symbol, which is added if it is new. One whose name is taken gets its layer's added to it.
    /// Throws FormatError for too many.
    std::uint8_t placeOf(Symbol symbol);
    /// A later mark covers an earlier one.
    void add(const Mark& mark);
    /// Marks every cell of one row. `describe` is asked once for each symbol.
    void addRow(int y, const QStringList& cells, const std::function<Symbol(const QString&)>& describe);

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
    std::optional<GridText> gridText;
    MissingStarts missingStarts = MissingStarts::StayMissing;
    /// Whether cells may have no mark at all, which at the edge of a floor means that they are outside.
    bool hasGaps = false;
    /// Whether Gridfire wrote the file. If so, a property that does not fit is a mistake, and not another game's.
    bool isOurs = false;
    /// Whether a window should show the legend even if every guess is sure.
    bool invitesLegend = false;

private:
    std::shared_ptr<const Schema> m_ownSchema;
};

/// A word for each symbol: the legend's, or else the guess. Without any, it is floor.
QStringList proposeMeanings(const Sketch& sketch, const Legend& legend);

/// The level, with one word of `meanings` for each symbol.
Result<LoadedLevel> finishSketch(const Sketch& sketch, const QStringList& meanings);

/// The same, by a legend. A symbol that it leaves unsure is an error, which ends in the legend's advice.
Result<LoadedLevel> finishSketch(const Sketch& sketch, const Legend& legend);

/// A character that `program` does not know, and for which it lays floor.
Symbol unknownAsFloor(const QString& character, const char* program);

/// The cells of a row of characters.
QStringList charactersOf(QStringView row);

} // namespace gridfire
