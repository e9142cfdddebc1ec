#include "gamecore/games/arena/rules/Walking.h"

#include "gamecore/games/arena/rules/Things.h"

namespace gridfire::arena {
namespace {

void trackDirectionKeys(Player& player, const Input& input) {
    const DirectionSet heldBefore = std::exchange(player.held, {});
#pragma GCC unroll 4
    for (const Direction direction : allDirections) {
        // A tap shorter than a tick counts as held for that tick.
        const Action key = actionFor(direction);
        if (!(input.held | input.pressed).contains(key)) {
            continue;
        }
        player.held.insert(direction);
        if (input.pressed.contains(key) || !heldBefore.contains(direction)) {
            auto* place = std::ranges::find(player.byRecency, direction);
            std::rotate(player.byRecency.begin(), place, place + 1);
        }
    }
}

/// Moves the player on if the next cell is open. One who stands exactly between two lanes may take either of them, if
/// `mayChangeLane`.
bool tryToGo(const State& state, Player& player, Direction way, bool mayChangeLane) {
    // The line between two cells belongs to the eastern or southern one, so the other lane is on this side.
    const Direction side = deltaX(way) == 0 ? Direction::West : Direction::North;
    int unitsToLane = ((side == Direction::West ? player.position.x : player.position.y) % unitsPerCell) - halfCell;
    if (const Cell cell = player.cell(); !canEnter(state, player, Spot(cell).next(way))) {
        const Cell beside = cell.next(side);
        if (!mayChangeLane || unitsToLane != -halfCell || !canEnter(state, player, beside) ||
            state.tiles[beside].surface == Surface::Pit || !canEnter(state, player, beside.next(way))) {
            return false;
        }
        unitsToLane = halfCell;
    }
    // The player first slides into the lane, and spends what is left of the tick going along it.
    const int speed = player.unitsPerTick(state.tick);
    const int sideways = std::clamp(unitsToLane, -speed, speed);
    player.position = player.position.moved(side, sideways).moved(way, speed - std::abs(sideways));
    player.facing = way;
    player.walking = true;
    return true;
}

/// With the next cell blocked, the player goes as far as the centre of this one, and kicks a bomb that is in the way.
void pushAgainst(State& state, Player& player, Direction way) {
    const int speed = player.unitsPerTick(state.tick);
    const int unitsToCentre = -player.position.pastCentre(way);
    player.facing = way;
    if (unitsToCentre > 0) {
        player.position = player.position.moved(way, std::min(unitsToCentre, speed));
        player.walking = true;
    }
    if (Bomb* bomb = state.bombOn(player.cell().next(way));
        bomb != nullptr && player.canKick && unitsToCentre <= speed) {
        bomb->kicks.insert(way);
    }
}

/// Follows the newest of the keys that are held, or an older one if that way is blocked.
void followKeys(State& state, Player& player, int leantTicks) {
    const auto isHeld = [&](Direction way) { return player.held.contains(way); };
    const Direction newest = *std::ranges::find_if(player.byRecency, isHeld);
    for (const Direction way : player.byRecency) {
        // Falling back on the opposite key would make the player shiver in front of a wall. Nor may an older key change
        // lanes, which would pull the player back out of the cell that the newest has just entered.
        if (isHeld(way) && way != opposite(newest) && tryToGo(state, player, way, way == newest)) {
            return;
        }
    }
    const bool keepsLeaning = player.facing == newest;
    pushAgainst(state, player, newest);
    if (state.hasExtras && player.position.pastCentre(newest) >= 0) {
        walkInto(state, player, keepsLeaning ? leantTicks : 0);
    }
}

} // namespace

bool isCarriedOn(const State& state, const Player& player) {
    return isOnIceAndMoving(state, player) && canEnter(state, player, player.cell().next(player.facing));
}

void walkPlayers(State& state, const Inputs& inputs) {
    for (Player& player : state.livingPlayers()) {
        player.cameFrom = player.cell();
        trackDirectionKeys(player, inputs[player.seat]);
        const bool slides = isSliding(state, player);
        const int leantTicks = std::exchange(player.leaning, 0);
        player.walking = false;
        // A slide ends in the middle of the last open cell.
        if (slides && !tryToGo(state, player, player.facing, false)) {
            pushAgainst(state, player, player.facing);
        }
        if (!player.walking && !player.held.empty()) {
            followKeys(state, player, leantTicks);
        }
    }
}

} // namespace gridfire::arena
