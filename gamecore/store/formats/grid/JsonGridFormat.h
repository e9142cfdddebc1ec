#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// A home-made game's grid in JSON: a list of rows, each a text or a list of cells, or one list of all cells beside
/// the width or the height.
class JsonGridFormat final : public LevelFormat {
public:
    explicit JsonGridFormat(const Game& game) : LevelFormat(&game, {"json"}) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Likeness likeness(const Source& source) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
