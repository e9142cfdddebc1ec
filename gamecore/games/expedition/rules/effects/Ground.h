#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What the ground does to those who stand on it: the hazards of the terrain, and patches.
namespace gridfire::expedition {

/// Spikes and vents go through these in turn during a fight, and rest between fights.
enum class TrapPhase : std::uint8_t { Resting, Warning, Up };

inline constexpr Offset ventReach{unitsPerCell, unitsPerCell};
inline constexpr Offset bombReach{cells(3) / 2, cells(3) / 2};

/// Any other terrain is resting.
TrapPhase trapPhaseAt(const State& state, Cell cell);

/// Returns the percentage of the usual pace at which one walks over this terrain.
constexpr int paceOver(char terrain) {
    return terrain == symbol::quicksand ? 45 : (terrain == symbol::brambles ? 65 : 100);
}

/// The oldest makes way if there are too many. An enemy's has no owner.
void addPatch(State& state, Litter litter, Point place, int ticks, int amount, std::optional<Seat> owner);

void runGround(State& state);

} // namespace gridfire::expedition
