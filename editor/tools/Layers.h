#pragma once

#include "editor/tools/CellSet.h"
#include "gamecore/model/Schema.h"

/// A cell has up to three layers: its terrain, the objects that stand on that, and an overlay such as a timed wall.
namespace gridfire {

inline bool isOverlay(const LevelObject& object, const Schema& schema) {
    return schema.kindOf(object).isOverlay;
}

/// Whether two objects differ in nothing but their places.
inline bool areTwins(const LevelObject& one, const LevelObject& other) {
    return one.kind == other.kind && one.properties == other.properties;
}

/// The indices of the objects in a cell: first those that stand there, and then the overlay. A cell off the grid has
/// none.
std::vector<std::size_t> stackAt(const Level& level, const Schema& schema, Cell cell);

// These return null if the cell has none.
const LevelObject* standingObjectAt(const Level& level, const Schema& schema, Cell cell);
const LevelObject* overlayAt(const Level& level, const Schema& schema, Cell cell);

std::vector<const LevelObject*> overlaysIn(const Level& level, const Schema& schema, const CellSet& cells);
/// The cells of an object and all its twins.
CellSet cellsOfTwins(const Level& level, const LevelObject& object);

} // namespace gridfire
