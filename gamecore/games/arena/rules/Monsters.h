#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

constexpr int unitsPerTickOf(Species species) {
    constexpr std::array speeds{8, 5, 12, 8};
    return speeds[static_cast<std::size_t>(species)];
}

/// `scratch` has the size of the level; what it holds does not matter.
void moveMonsters(State& state, DistanceField& scratch);

} // namespace gridfire::arena
