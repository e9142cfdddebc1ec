#pragma once

#include "gamecore/model/Scene.h"
#include "gamecore/model/Schema.h"

#include <bitset>

namespace gridfire {

/// Whether a scene from a file or a server has cells, and only its game's terrain, which the views rely on.
inline bool fitsSchema(const Scene& scene, const Schema& schema) {
    std::bitset<1U << 8U> known;
    for (const TerrainKind& kind : schema.terrain) {
        known.set(static_cast<unsigned char>(kind.symbol));
    }
    return scene.terrain.size().area() > 0 &&
           std::ranges::all_of(scene.terrain.values(), [&](unsigned char symbol) { return known[symbol]; });
}

} // namespace gridfire
