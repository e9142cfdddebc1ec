#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// XBlast TNT's levels. They are INI files, and are recognised by their sections.
class XBlastFormat final : public LevelFormat {
public:
    explicit XBlastFormat(const Game& game) : LevelFormat(&game, {"xal"}) {}

    QString program() const override { return "XBlast"; }
    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
