#pragma once

#include "gamecore/games/expedition/rules/FieldKinds.h"

/// What a save holds of the course of a run.
namespace gridfire::expedition {

/// Visits the floor's plan, and the party's place in it. The bounds of most other fields depend on those.
void floorFields(State& state, Archive& archive);

/// Visits the wave, the fixtures, the devices and the tasks.
void courseFields(State& state, Archive& archive, FieldKinds& kinds);

} // namespace gridfire::expedition
