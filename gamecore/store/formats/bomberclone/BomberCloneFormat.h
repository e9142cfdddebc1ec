#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// BomberClone's maps. They are recognised by rows that begin with "#", and by something that other games' grids lack:
/// BomberClone's box, settings, comments or ending.
class BomberCloneFormat final : public LevelFormat {
public:
    explicit BomberCloneFormat(const Game& game) : LevelFormat(&game, {"map"}) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
