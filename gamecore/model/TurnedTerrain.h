#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire {

/// What terrain becomes when it is turned or mirrored. The kinds that differ only in their way have the same hint, so
/// an arrow stays an arrow and a belt a belt.
inline char turnedTerrain(char symbol, Flip flip, const Schema& schema) {
    const TerrainKind* kind = schema.findTerrain(symbol);
    if (kind == nullptr || !kind->points) {
        return symbol;
    }
    const auto turned = std::ranges::find_if(schema.terrain, [&](const TerrainKind& other) {
        return other.points == flip.of(*kind->points) && other.hint == kind->hint;
    });
    return turned != schema.terrain.end() ? turned->symbol : symbol;
}

} // namespace gridfire
