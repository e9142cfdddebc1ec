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

/// A tank takes what it touches, unlocks the door that it drives into, and passes a checkpoint.
void touchThings(State& state, Tank& tank);

/// A breakable wall takes a hit, or with `isWhole` falls at once. It may leave a pickup.
void breakWall(State& state, Cell cell, bool isWhole);
void dropFromBase(State& state, Cell core);

/// Does to what stands in a cell what a player's shell does that flies into it.
void strikeCell(State& state, Cell cell, Seat by);
/// Takes so much of an enemy's health.
void hurtEnemy(State& state, Enemy& enemy, int hits, Seat by);

void launchMissile(State& state, Tank& tank);
/// Steers and moves every missile, and lets it burst at what it reaches.
void flyMissiles(State& state);

/// Moves every shell, and lets it hit what it reaches.
void flyShells(State& state);

/// Every enemy thinks if it is at the centre of a cell, moves, and rams what it touches.
void moveEnemies(State& state);

/// Bases heal, and make enemies.
void runBases(State& state);

void chipArmour(State& state, Cell cell, int hits);

/// Every tank in play is refuelled.
void destroyBase(State& state, Cell core);

/// When one is due, a wave of drones comes up ahead of a tank, each with its place in a wedge and its time to dive.
void sendWave(State& state);

/// Plans where the level's monster sets go, and places those that wait for no call.
void placeSets(State& state, const Level& level);
/// Returns false, and changes nothing, if the set has no room yet.
bool releaseSet(State& state, int index);
/// Whether it has a zone, or waits to be called.
bool isPlanned(const MonsterSet& set);
/// Whether the cell is in its zone, if it has one.
bool isPlaceFor(const MonsterSet& set, Cell cell);

/// Gives the devices their tick.
void runDevices(State& state);
void strikeSwitch(State& state, Cell cell);
void destroyNest(State& state, Cell cell);

// Those that are yet to appear.
int enemiesOfNests(const Maze& maze);
int enemiesOfWaitingSets(const State& state);
/// With those that are yet to appear, but not with what the bases will make.
int enemiesLeft(const State& state);
/// With those that are hidden.
int gemsLeft(const State& state);
/// Whether the goal is met, apart from reaching an exit. If a mission has exits, they are open then.
bool isGoalMet(const State& state);
/// Sets the outcome once the round is decided.
void judge(State& state);

/// Plays the phases of one tick in their order.
void playTick(State& state, const Inputs& inputs);

/// A scene shows a plate's strength in so many steps.
inline constexpr int armourGrades = 3;

/// Those of its hull and of its turret.
std::vector<EntityId> idsOfTank(Seat seat);
Event eventOf(const Happening& happening);

/// How a mission has ended, if it has.
part::MissionEnd endOf(const State& state);

/// Everybody sees the same.
Scene sceneOf(const State& state, Viewer viewer);

using Round = RealTimeRound<State, playTick, sceneOf, stateFields>;

} // namespace gridfire::tanks
