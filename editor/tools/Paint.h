#pragma once

#include "editor/tools/Layers.h"
#include "gamecore/base/Symmetry.h"
#include "gamecore/model/Schema.h"

namespace gridfire {

class LevelDocument;

/// A piece cut from a level. The positions of its objects are relative to its top left corner.
struct Stamp {
    /// Where a stamp has this in place of terrain, it leaves the level's terrain as it is.
    static constexpr char hole = '\0';

    Grid<char> terrain;
    std::vector<LevelObject> objects;
    /// The monster sets whose zones lie within it.
    std::vector<MonsterSet> sets;
    /// The species that all these need.
    std::vector<OwnSpecies> species;
    /// If it has wires, this is the id of the document that it was copied from.
    std::string origin;

    bool operator==(const Stamp&) const = default;
};

/// What the tools paint with: a terrain symbol, an object whose place is yet to be given, or a stamp.
using Paint = std::variant<char, LevelObject, Stamp>;

// The cells must be on the grid.
Stamp stampOf(const Level& level, const CellSet& cells, const Schema& schema);
/// The object that stands in the cell, or else its overlay, or else its terrain.
Paint paintAt(const Level& level, const Schema& schema, Cell cell);
/// Leaves only the stamp's overlays, so that it changes nothing else where it is put down.
Stamp overlaysOf(Stamp stamp, const Schema& schema);

/// The item that an object is or makes. It is null if the object's kind has no items, or if it makes several.
const Keyword* itemOf(const LevelObject& object, const Schema& schema);

/// Whether two paints have the same place in the palette: one terrain, or objects of one kind and item.
bool areAlike(const Paint& one, const Paint& other, const Schema& schema);

Phrase labelOf(const Paint& paint, const LevelDocument& document);

/// Whether any of its objects or sets has a wire, or is one of a pair.
bool hasLinks(const Stamp& stamp, const Schema& schema);

// Arrows and facings are turned too.
char flipped(char symbol, Flip flip, const Schema& schema);
LevelObject flipped(LevelObject object, Flip flip, const Schema& schema);
Stamp flipped(const Stamp& stamp, Flip flip, const Schema& schema);

/// An object of this kind, with the default value of each required property.
LevelObject defaultObject(const ObjectKind& kind);

/// The border, or on a fixed board the first kind of object.
inline Paint defaultPaint(const Schema& schema) {
    return schema.hasFixedBoard() ? Paint(defaultObject(schema.objects.front())) : Paint(schema.border);
}

/// Whether a number makes the object unique in its level, as with seat 2's start.
inline bool isNumbered(const LevelObject& object, const Schema& schema) {
    return schema.kindOf(object).identifier() != nullptr;
}

/// Gives `object` the number and the wires of `holder`, which is of the same kind. Mirror images differ in those.
LevelObject withNumberOf(const LevelObject& holder, LevelObject object, const Schema& schema);

/// The cells of a line in steps along the axes, so that a wall drawn with it has no diagonal gap. Cells off the grid
/// are left out.
std::vector<Cell> cellsOnLine(Cell from, Cell to, Size size);

} // namespace gridfire
