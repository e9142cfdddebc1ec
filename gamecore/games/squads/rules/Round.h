#pragma once

#include "gamecore/games/squads/rules/State.h"
#include "gamecore/model/RealTimeRound.h"

/// A round, and the rules that its ticks are made of. Each topic has a source file of its own.
namespace gridfire::squads {

/// Sets or ends the player's course by what was pressed.
void steer(Player& player, const Input& input);

/// Does what one input asks for, short of the step itself.
void obey(State& state, Player& player, Input input);

/// Everyone who is going and rested tries a step, all at once.
void takeSteps(State& state);

/// Forgets the blasts that have died down, and notes which cells the others have in flames now.
void ageBlasts(State& state);

/// Explodes the bombs that are due, and lets every blast act on what it covers.
void burn(State& state);

void putOut(State& state, Player& player, Fate fate);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

/// A player reaches their cell on the last tick before the next step, so that a run is one even glide.
Point positionOf(const State& state, const Player& player);

/// A scene shows for so long that a player was hit.
inline constexpr int hurtTicks = 45;

EntityId idOfPlayer(Seat seat);
Event eventOf(const Happening& happening);

/// Nobody is told what a mystery is, and only its carrier is told how large a bomb is.
Scene sceneOf(const State& state, Viewer viewer);

using Round = RealTimeRound<State, playTick, sceneOf, &State::fields>;

} // namespace gridfire::squads
