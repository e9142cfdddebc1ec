#pragma once

#include "gamecore/games/tanks/rules/State.h"
#include "gamecore/model/RealTimeRound.h"

/// A round, and the rules that its ticks are made of. Each topic has a source file of its own.
namespace gridfire::tanks {

/// Turns and moves a tank for one tick, and gives what stopped it. It changes nothing else, so bots try moves with it.
Block drive(const Maze& maze, Tank& tank, ActionSet keys, int tick);

/// Moves a tank as far as it can go, and gives what stopped it.
Block shove(const Maze& maze, Point& position, Offset by);

constexpr bool isOfBase(Block block) {
    return block == Block::Armour || block == Block::Core;
}

/// Plays one tick of a player's tank: driving, fuel, its gun, and all that it touches.
void play(State& state, Tank& tank, const Input& input);

/// Costs the tank a life, unless it is safe.
void harm(State& state, Tank& tank, Fate fate);

void refuel(State& state, Tank& tank);

/// Blows up the mine on this cell.
void setOffMine(State& state, Cell cell);

/// Moves every shell, and lets it hit what it reaches.
void flyShells(State& state);

/// Every enemy thinks if it is at the centre of a cell, moves, and rams what it touches.
void moveEnemies(State& state);

/// Bases heal, and make enemies.
void runBases(State& state);

void chipArmour(State& state, Cell cell);

/// Every tank in play is refuelled.
void destroyBase(State& state, Cell core);

/// When one is due, a wave of drones comes up ahead of a tank, each with its place in a wedge and its time to dive.
void sendWave(State& state);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

/// A scene shows a plate's strength in so many steps.
inline constexpr int armourGrades = 3;

/// Those of its hull and of its turret.
std::vector<EntityId> idsOfTank(Seat seat);
Event eventOf(const Happening& happening);

/// Everybody sees the same.
Scene sceneOf(const State& state, Viewer viewer);

using Round = RealTimeRound<State, playTick, sceneOf, stateFields>;

} // namespace gridfire::tanks
