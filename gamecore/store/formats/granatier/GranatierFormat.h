#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// Granatier keeps an arena's cells in an XML file, and its texts in a .desktop file. Either file leads to the other.
class GranatierFormat final : public LevelFormat {
public:
    explicit GranatierFormat(const Game& game) : LevelFormat(&game, {"xml", "desktop"}) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Likeness likeness(const Source& source) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
