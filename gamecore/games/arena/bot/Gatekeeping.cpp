#include "gamecore/games/arena/bot/Gatekeeping.h"

namespace gridfire::arena {

bool isShutOutByGates(const State& state, const Player& self, DistanceField& field) {
    if (state.devices.plates.empty() && state.devices.switches.empty()) {
        return false;
    }
    const bool holdsPlate = state.plan->has(self.cell(), Fixture::Kind::Plate) && !state.tiles[self.cell()].hasBomb;
    field.clear();
    field.addSource(self.cell());
    field.spread([&](Cell cell) {
        const Tile& tile = state.tiles[cell];
        return tile.ground <= Ground::Box && givesFooting(tile.surface) &&
               !(holdsPlate && state.plan->has(cell, Fixture::Kind::Gate));
    });
    return std::ranges::none_of(state.livingPlayers(), [&](const Player& other) {
        return !state.areAllies(other.seat, self.seat) && field.reaches(other.cell());
    });
}

bool holdsPlateByBomb(const State& state, const Player& self) {
    return std::ranges::any_of(state.bombs, [&](const Bomb& bomb) {
        return bomb.owner == self.seat && state.plan->has(bomb.cell(), Fixture::Kind::Plate);
    });
}

int devicesWorkedFrom(const State& state, Cell cell, int range) {
    int count = state.plan->has(cell, Fixture::Kind::Plate) ? 1 : 0;
    for (const Direction way : allDirections) {
        int steps = 1;
        while (steps < range && state.tiles[cell.next(way, steps)].isFree()) {
            ++steps;
        }
        count += range > 0 && state.plan->has(cell.next(way, steps), Fixture::Kind::Switch) ? 1 : 0;
    }
    return count;
}

} // namespace gridfire::arena
