#pragma once

#include "gamecore/games/arena/rules/State.h"

/// Doors, blocks, kegs, warps and cracked floor.
namespace gridfire::arena {

/// Opens the door or pushes the block that the player faces, and has leant on for this many ticks.
void walkInto(State& state, Player& player, int leantTicks);

/// Returns null if the cell has none.
const Block* blockOn(const State& state, Cell cell);
const Door* doorOn(const State& state, Cell cell);
/// Whether a block can be pushed or carried onto this cell.
bool hasRoomForBlock(const State& state, Cell cell);
/// Moves the block on a cell one cell on, if there is a block and it has room. Views take `ticks` to show that.
bool moveBlock(State& state, Cell from, Direction way, int ticks);

/// Lays an item on the nearest free floor.
void dropItem(State& state, Item item, Cell near);

/// Brings out the keg that a box has hidden, if it has.
void uncoverKeg(State& state, Cell cell);

/// Where something at this position comes out, if it is in the middle of a warp whose other end is not covered.
std::optional<Cell> warpFrom(const State& state, Point position, int unitsPerTick = 0);
void noteWarp(State& state, Cell from, Cell to);
/// Sends players and monsters through warps. Bombs go through as they move.
void useWarps(State& state);

/// Moves the player to the middle of another cell, without walking.
void setDown(State& state, Player& player, Cell cell);
/// The nearest cell that one can stand on, whatever lies between.
std::optional<Cell> closestFooting(const State& state, Cell from);

void breakCrackedFloor(State& state);

/// The nearest cell that `suits`, going only over floor, or over what `from` is.
template <typename Suits>
std::optional<Cell> nearestCell(State& state, Cell from, Suits suits) {
    if (suits(from)) {
        return from;
    }
    state.scratch.clear();
    state.scratch.addSource(from);
    state.scratch.spread([&](Cell cell) { return state.tiles[cell].ground == Ground::Floor; });
    const auto found = std::ranges::find_if(state.scratch.reached(), suits);
    return found != state.scratch.reached().end() ? std::optional(*found) : std::nullopt;
}

} // namespace gridfire::arena
