#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/model/RealTimeRound.h"

/// A round, and the rules that its ticks are made of. Each topic has a source file of its own.
namespace gridfire::arena {

/// Does what the bomb key and the second key ask for: puts, detonates or throws bombs, or does a trick.
void usePowers(State& state, const Inputs& inputs);

/// Takes away the box on this cell, and brings out what it hid.
void clearBox(State& state, Cell cell);

/// Puts out the flames that have had their time, and takes away the boxes that they burnt.
void burnOut(State& state);

/// Lights the ray's cell, and sends copies of the ray out from there in all four directions.
void startBlast(State& state, Ray ray);

/// Carries the blasts on.
void spreadBlasts(State& state);

/// Explodes the bombs whose fuses have ended, or which are on fire.
void explodeBombs(State& state);

/// Gives the player what the item does, apart from what it does to rivals.
void takeItem(State& state, Player& player, Item item);

/// Gives each item that lies under a player to that player.
void collectItems(State& state);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

Event eventOf(const State& state, const Happening& happening);

/// Everybody sees the same. Nobody sees what boxes hide, or which curse is which.
Scene sceneOf(const State& state, Viewer viewer);

using Round = RealTimeRound<State, playTick, sceneOf, stateFields>;

} // namespace gridfire::arena
