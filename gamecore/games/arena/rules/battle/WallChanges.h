#pragma once

#include "gamecore/games/arena/rules/State.h"

/// Cells that turn to wall or to floor: the ring's, and the level's timed walls.
namespace gridfire::arena {

/// Returns the changes that the level's timed walls make, in no order.
std::vector<WallChange> timedWallsOf(const Level& level, const Plan& plan);

/// Returns the changes that have yet to happen, the next first. Players know only of those whose warning has begun.
inline std::span<const WallChange> wallChangesToCome(const State& state) {
    return state.isDecided() ? std::span<const WallChange>()
                             : std::span(state.plan->wallChanges).subspan(state.nextWallChange);
}

/// Whether the change would do anything to its cell as that is now.
bool hasEffect(const State& state, const WallChange& change);

/// Sets State::wallsChangeAt.
void awaitWallChange(State& state);
/// Makes the changes that are due. They stop once the round is decided, so that the winner is not crushed too.
void changeWalls(State& state);

/// Crushes what is on the cell. It is an ordinary wall, which may go again and then gives back a gem or a key.
void raiseWall(State& state, Cell cell);
/// Makes floor of a wall, a box, water or a pit.
void lowerWall(State& state, Cell cell);

/// Turns a cell into a wall that nothing enters. Call crushWhatIsWalledUp after the last.
void wallUp(State& state, Cell cell);
void crushWhatIsWalledUp(State& state);

} // namespace gridfire::arena
