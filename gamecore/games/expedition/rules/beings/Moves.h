#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What creatures do when they have wound up, and when they die.
namespace gridfire::expedition {

inline Gait gaitOf(const Creature& creature) {
    return creature.kind().flies() ? Gait::Flying : Gait::Walking;
}

/// Returns the percentage of the table's damage that creatures do here, which is also that of an ally's health.
int forcePercentIn(const State& state);

/// Returns the damage of its next move, this deep down.
int damageOf(const State& state, const Creature& creature);

/// Whether its next move would do anything, and belongs to its phase.
bool hasUseForMove(const State& state, const Creature& creature);

/// Plays one tick of the deed itself.
void act(State& state, Creature& creature);

/// Throws a creature one step to a side. It may go over the edge of a pit.
void tumble(State& state, Creature& creature, Side side, int distance);

/// Moves a creature at once to free floor near that cell.
void vanish(State& state, Creature& creature, Cell wanted);

/// Splits or bursts an enemy that has just died, if that is its nature.
void leaveRemains(State& state, const Creature& enemy);

} // namespace gridfire::expedition
