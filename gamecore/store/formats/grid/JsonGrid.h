#pragma once

#include "gamecore/store/formats/grid/GridFinder.h"
#include "gamecore/store/formats/sketch/Sketch.h"

/// A home-made game's grid in JSON: a list of rows, each a text or a list of cells, or one list of all cells beside
/// the width or the height. Both functions throw JsonError or ForeignError.
namespace gridfire {

/// The rows of the grid that is this value or a member of it. They may differ in length; none if there is no grid.
std::vector<GridRow> rowsInJson(const JsonValue& root);

std::optional<Sketch> readJsonGrid(const JsonValue& root, const Source& source, const Game& game);

} // namespace gridfire
