#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/RealTimeRound.h"

/// A round, and the rules that its ticks are made of. Each topic has a source file of its own.
namespace gridfire::expedition {

inline constexpr Action attackAction = Action::Primary;
inline constexpr Action specialAction = Action::Secondary;

/// Plays one tick of one hero.
void play(State& state, Hero& hero, const Input& input);

void flyShots(State& state);
void runTurrets(State& state);

/// Returns the nearest hero who is up, or null. An enemy keeps its target unless another is clearly nearer.
const Hero* chooseTarget(const State& state, Enemy& enemy);

/// Whether an enemy's next move could be made from where it is.
bool isInPosition(const State& state, const Enemy& enemy, const Hero& target);

/// Moves an enemy one step towards the place from which it would attack. No enemy searches for a way.
void steer(State& state, Enemy& enemy, const Hero& target);

/// Plays one tick of each enemy: walking, winding up, attacking, or getting over a blow.
void runEnemies(State& state);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

/// Everybody sees the same.
Scene sceneOf(const State& state, Viewer viewer);

/// A round is a whole run, or one room.
using Round = RealTimeRound<State, playTick, sceneOf, stateFields>;

} // namespace gridfire::expedition
