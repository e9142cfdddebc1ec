#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// Atomic Bomberman's schemes. They are recognised by lines such as "-R,0,:::".
class AtomicFormat final : public LevelFormat {
public:
    explicit AtomicFormat(const Game& game) : LevelFormat(&game, {"sch"}) {}

    QString program() const override { return "Atomic Bomberman"; }
    Confidence recognise(const Source& source, const Legend& legend) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
};

} // namespace gridfire
