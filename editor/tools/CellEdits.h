#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/tools/Paint.h"

namespace gridfire {

/// What a tool does to one cell.
struct CellEdit {
    /// Without a symbol the terrain stays, unless it cannot hold the new object.
    std::optional<char> symbol;
    /// They replace what is in their own layers.
    std::vector<LevelObject> objects;
    /// Unless these say otherwise, what is in the cell's other layers stays as long as the terrain can hold it.
    bool removesObject = false;
    bool removesOverlay = false;
    /// The monster sets that are added with this cell. Each one's zone is given from the cell.
    std::vector<MonsterSet> sets;
    /// Tells apart the copies of a stamp, and their mirror images. Each copy gets wires of its own.
    int copy = 0;

    bool isEmpty() const { return !symbol && objects.empty() && !removesObject && !removesOverlay && sets.empty(); }
    bool touchesOnlyOverlay(const Schema& schema) const {
        return !symbol && !removesObject &&
               std::ranges::all_of(objects, [&](const LevelObject& object) { return isOverlay(object, schema); });
    }
};

using CellEdits = std::map<Cell, CellEdit>;

/// The edit that leaves bare floor.
inline CellEdit erasure(const Schema& schema) {
    return {.symbol = schema.floor, .removesObject = true, .removesOverlay = true};
}

/// The edit that takes away a cell's overlay, and leaves what lies under it.
inline CellEdit peeling() {
    return {.removesOverlay = true};
}

/// The edit that puts down terrain or an object. The paint must not be a stamp.
inline CellEdit editOf(const Paint& paint) {
    const auto* symbol = std::get_if<char>(&paint);
    return symbol != nullptr ? CellEdit{*symbol} : CellEdit{.objects = {std::get<LevelObject>(paint)}};
}

/// The edit with which a stamp replaces each of its cells.
Grid<CellEdit> editsOf(const Stamp& stamp);

// These add edits and their mirror images, over any that are there. They skip cells that are off the grid.
void addEdit(CellEdits& edits, Cell cell, const CellEdit& edit, Symmetry symmetry, const LevelDocument& document);
void addStamp(CellEdits& edits, const Stamp& stamp, QPoint corner, Symmetry symmetry, const LevelDocument& document);

/// What happens when a new object has the same number as an old one.
enum class NumberClash : std::uint8_t {
    /// The old object moves to the new one's cell, and its mirror images follow.
    MoveOld,
    /// The new object takes a free number, or is left out if there is none.
    RenumberNew,
    /// The objects are only being moved, so they keep their wires as well as their numbers.
    KeepAll
};

/// Adds the edits to the stroke. The object in `chosen`, the user's own cell, has first claim to its number. Species
/// that the level lacks are copied from `carried`, or else from the pack. A failure says what had to be left out.
Result<> applyEdits(LevelDocument& document, CellEdits edits, Cell chosen, Symmetry symmetry, NumberClash clash,
                    std::span<const OwnSpecies> carried = {});

/// A free number for an object whose own is taken. Where a team and a slot make up the number, it prefers a team that
/// none of the `siblings` has, and then the object's own slot. Otherwise it is the lowest.
std::optional<int> otherNumberFor(const LevelObject& object, std::span<const LevelObject> objects,
                                  std::span<const LevelObject> siblings, const Schema& schema);

/// The lowest number that no object of this one's kind has.
std::optional<int> freeNumberFor(const LevelObject& object, std::span<const LevelObject> objects, const Schema& schema);

} // namespace gridfire
