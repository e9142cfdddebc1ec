#pragma once

#include "gamecore/store/formats/LevelFormat.h"
#include "gamecore/store/formats/grid/GridFinder.h"

namespace gridfire {

/// The grids of home-made games in text files, each with a legend of its own.
class PlainGridFormat final : public LevelFormat {
public:
    explicit PlainGridFormat(const Game& game) : LevelFormat(&game, {"txt", "csv"}) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Likeness likeness(const Source& source) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

/// Proposes a legend. It is sure only of what all games agree on: "#", ".", a space, and words such as "wall".
Sketch sketchOfGrid(const FoundGrid& grid, const std::string& name, const Game& game);

/// Does the same for the grid on these lines of a text, or on those that are found. It never throws: where there is no
/// sound grid, the sketch says why, and keeps the text so that a user can point at the grid.
Sketch sketchOfText(const QString& text, std::optional<LineRange> lines, const std::string& name, const Game& game);

/// A row of the wrong length does not matter here, since reading the level names it.
Likeness likenessOfRows(const std::vector<GridRow>& rows);

} // namespace gridfire
