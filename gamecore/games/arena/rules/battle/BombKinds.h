#pragma once

#include "gamecore/games/arena/rules/State.h"

#include <functional>

/// The kinds of bombs. Each is a row of data over a few shared effects.
namespace gridfire::arena {

/// The range of the blast of such a bomb itself, if its owner has this one. It never grows as the owner's shrinks.
int rangeOfKind(BombKind kind, int range);

/// Makes a plain bomb, which has just been added, one of this kind.
void giveKind(State& state, Bomb& bomb, BombKind kind);

/// Whether the level's bombs can turn a wall into floor.
bool canOpenWalls(const BombRules& rules);

/// Lets the bombs that breed put their young.
void breedBombs(State& state);

/// Notes what a bomb that has just exploded does besides. Nothing of that is foreseen, apart from a builder's box.
void leaveSpark(State& state, const Bomb& bomb);
/// Lets the sparks that are due take effect.
void burnSparks(State& state);

/// For how much longer than a plain bomb's the fire of this kind is likely to last.
int afterglowTicksOf(BombKind kind);

/// Visits the cells that such a bomb is likely to set on fire besides those of its own blast, some more than once.
/// Where chance decides, these are the cells near it. If `isNew`, the bombs that it will breed count too.
void forEachCellAtRisk(const State& state, const Bomb& bomb, bool isNew, const std::function<void(Cell)>& visit);

} // namespace gridfire::arena
