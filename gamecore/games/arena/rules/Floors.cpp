#include "gamecore/games/arena/rules/Floors.h"

#include "gamecore/games/arena/rules/Bombs.h"

namespace gridfire::arena {
namespace {

/// With no free cell the bomb stays, and the mortar loads it again.
void fire(State& state, Bomb& bomb) {
    const auto isTarget = [&](Spot spot) {
        const Tile& tile = state.tiles[spot];
        return tile.isWalkable() && !tile.burns() && !state.hasCharacterOn(state.tiles.cellOf(spot));
    };
    bomb.firedAt = never;
    int toSkip = state.random.below(static_cast<int>(std::ranges::count_if(state.tiles.spots(), isTarget)));
    for (const Spot spot : state.tiles.spots()) {
        if (isTarget(spot) && toSkip-- == 0) {
            hurl(state, bomb, state.tiles.cellOf(spot));
            return;
        }
    }
}

void load(State& state, Bomb& bomb) {
    bomb.sliding = false;
    if (bomb.firedAt == never) {
        bomb.firedAt = state.tick + mortarTicks;
    } else if (state.tick >= bomb.firedAt) {
        fire(state, bomb);
    }
}

} // namespace

void workFloors(State& state) {
    for (Bomb& bomb : state.bombs) {
        const Surface surface = state.tiles[bomb.cell()].surface;
        if (surface < Surface::Mortar || !bomb.position.isCentred()) {
            continue;
        }
        if (const auto way = arrowOn(surface)) {
            // It waits for a bomb to come down, or views could not show the flight.
            bomb.heading = *way;
            bomb.sliding = state.tick >= landingTick(state, bomb) && hasRoomForBomb(state, bomb.cell().next(*way));
        } else {
            load(state, bomb);
        }
    }
}

void swallowBombs(State& state) {
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        Tile& tile = state.tiles[bomb.cell()];
        if (tile.surface != Surface::Pit) {
            return false;
        }
        tile.hasBomb = false;
        state.happenings.push_back({Happening::Kind::BombFell, centreOf(bomb.cell()), bomb.owner});
        return true;
    });
}

} // namespace gridfire::arena
