#pragma once

#include "gamecore/store/foreign/GridFinder.h"
#include "gamecore/store/foreign/Sketch.h"

/// The grids of home-made games, each with a legend of its own.
namespace gridfire {

/// Proposes a legend. It is sure only of what all games agree on: "#", ".", a space, and words such as "wall".
Sketch sketchOfGrid(const FoundGrid& grid, const Source& source, const Game& game);

/// The grid that is this value or a member of it: a list of rows, each a text or a list of cells.
std::optional<Sketch> readJsonGrid(const JsonValue& root, const Source& source, const Game& game);

} // namespace gridfire
