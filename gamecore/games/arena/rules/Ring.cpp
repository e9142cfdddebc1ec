#include "gamecore/games/arena/rules/Ring.h"

#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/RingNumbers.h"

namespace gridfire::arena {
namespace {

void wallUpRing(State& state) {
    for (const Cell cell : state.tiles.cells()) {
        Tile& tile = state.tiles[cell];
        if (!isInNextRing(state, tile)) {
            continue;
        }
        if (tile.ground != Ground::Wall) {
            state.happenings.push_back({Happening::Kind::WallFell, centreOf(cell)});
        }
        tile = {.ground = Ground::Rim, .ring = tile.ring};
    }
    const auto isWalledUp = [&](Cell cell) { return state.tiles[cell].ground == Ground::Rim; };
    std::erase_if(state.bombs, [&](const Bomb& bomb) { return isWalledUp(bomb.cell()); });
    std::erase_if(state.rays, [&](const Ray& ray) { return isWalledUp(ray.cell); });
    std::erase_if(state.flames, [&](const Flame& flame) { return isWalledUp(flame.cell); });
    std::erase_if(state.obstacles, [&](const Obstacle& obstacle) { return isWalledUp(obstacle.cell); });
    state.indexFlames();
    killMonsters(state, [&](const Monster& monster) { return isWalledUp(monster.cell()); });
    for (Player& player : state.players) {
        if (player.isAlive() && isWalledUp(player.cell())) {
            kill(state, player, Fate::Shrink);
        }
    }
}

} // namespace

void setUpRing(State& state, int seconds) {
    if (seconds > 0) {
        state.ring.count = numberRings(state);
        state.ring.countdownTicks = seconds * ticksPerSecond;
        state.ring.closesAt = state.ring.countdownTicks;
    }
}

void closeRing(State& state) {
    Ring& ring = state.ring;
    wallUpRing(state);
    ring.closed = std::min(ring.closed + 1, ring.count);
    ring.countdownTicks = countdownAfter(ring.countdownTicks);
    ring.closesAt = ring.closed < ring.count ? state.tick + ring.countdownTicks : never;
}

} // namespace gridfire::arena
