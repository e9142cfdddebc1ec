#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/RealTimeRound.h"

/// A round, and the rules that its ticks are made of. Each topic has a source file of its own.
namespace gridfire::expedition {

inline constexpr Action attackAction = Action::Primary;
inline constexpr Action specialAction = Action::Secondary;

/// Plays one tick of one hero.
void play(State& state, Hero& hero, const Input& input);
/// Returns how fast the hero would walk now.
Pace paceOf(const State& state, const Hero& hero);

void runPet(State& state, Hero& hero);
void flyShots(State& state);
void runTurrets(State& state);

/// Plays one tick of each enemy and ally: walking, winding up, attacking, or getting over a blow.
void runCreatures(State& state);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

/// Everybody sees the same.
Scene sceneOf(const State& state, Viewer viewer);

/// A round is a whole run, or one room.
using Round = RealTimeRound<State, playTick, sceneOf, stateFields>;

} // namespace gridfire::expedition
