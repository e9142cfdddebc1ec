#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// The pieces of a scene that a client also makes for itself, of what it foresees.
namespace gridfire::expedition {

/// Adds the hero's seat, body and weapon.
void addHero(Scene& scene, const State& state, const Hero& hero);
/// Those of the body, the weapon, and the aura or the fall.
std::vector<EntityId> idsOfHero(Seat seat);

Entity shotEntity(const Shot& shot);
Event eventOf(const Happening& happening);

} // namespace gridfire::expedition
