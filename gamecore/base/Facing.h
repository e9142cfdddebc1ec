#pragma once

#include "gamecore/base/Symmetry.h"

#include <string>

namespace gridfire {

/// The compass name that a way, such as "n", or a corner, such as "ne", has after `flip`.
inline std::string flippedFacing(std::string_view name, Flip flip) {
    std::string result;
    for (const char& letter : name) {
        if (const std::optional<Direction> way = directionNamed({&letter, 1})) {
            result.insert(deltaY(flip.of(*way)) != 0 ? 0 : result.size(), compassName(flip.of(*way)));
        }
    }
    return result;
}

} // namespace gridfire
