#pragma once

#include "gamecore/store/formats/grid/GridFinder.h"
#include "gamecore/store/formats/sketch/Sketch.h"

/// The grids of home-made games, each with a legend of its own.
namespace gridfire {

/// Proposes a legend. It is sure only of what all games agree on: "#", ".", a space, and words such as "wall".
Sketch sketchOfGrid(const FoundGrid& grid, const std::string& name, const Game& game);

/// The same for the grid on these lines of a text, or on those that are found. It never throws: where there is no sound
/// grid, the sketch says why, and keeps the text so that a user can point at the grid.
Sketch sketchOfText(const QString& text, std::optional<LineRange> lines, const std::string& name, const Game& game);

/// The cause for a file in which nothing was recognised.
Phrase notALevel();

} // namespace gridfire
