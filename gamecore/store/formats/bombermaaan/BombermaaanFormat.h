#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// Bombermaaan's levels. Version 2 is an INI file with a first line that names it, and version 1 is only the rows.
class BombermaaanFormat final : public LevelFormat {
public:
    explicit BombermaaanFormat(const Game& game) : LevelFormat(&game, {"txt"}) {}

    QString program() const override { return "Bombermaaan"; }
    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
