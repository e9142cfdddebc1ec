#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// A text file that holds a level's line (LevelLine.h), such as a saved chat message. It serves every game.
class LineFormat final : public LevelFormat {
public:
    LineFormat() : LevelFormat(nullptr, {"txt"}) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
