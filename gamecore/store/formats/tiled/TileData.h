#pragma once

#include "gamecore/base/Symmetry.h"
#include "gamecore/store/formats/XmlElement.h"

namespace gridfire {

/// A tile's number in a Tiled map, with how it is turned in the top four bits. 0 is no tile.
struct Gid {
    std::uint32_t bits = 0;

    std::uint32_t id() const { return bits & 0x0fff'ffffU; }
    Flip flip() const {
        return {.swapsAxes = (bits & 0x2000'0000U) != 0,
                .reversesX = (bits & 0x8000'0000U) != 0,
                .reversesY = (bits & 0x4000'0000U) != 0};
    }
};

/// Reads the "gid" of a tile or an object, which is 0 if it has none.
Gid gidOf(const XmlElement& element);

/// The `count` tiles in `holder`, which is the `data` of a layer or one of its chunks. Never unpacks more than those.
std::vector<Gid> readTileData(const XmlElement& holder, const XmlElement& data, int count);

} // namespace gridfire
