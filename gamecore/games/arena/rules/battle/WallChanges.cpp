#include "gamecore/games/arena/rules/battle/WallChanges.h"

#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/monsters/Wounds.h"

namespace gridfire::arena {

void raiseWall(State& state, Cell cell) {
    const Tile before = state.tiles[cell];
    wallUp(state, cell);
    crushWhatIsWalledUp(state);
    std::erase_if(state.hiddenKegs, [cell](const HiddenKeg& keg) { return keg.cell == cell; });
    Tile& tile = state.tiles[cell];
    tile.ground = Ground::Wall;
    tile.surface = givesFooting(before.surface) ? before.surface : Surface::Plain;
    tile.item = isTreasure(before.item) ? before.item : tile.item;
}

void lowerWall(State& state, Cell cell) {
    Tile& tile = state.tiles[cell];
    if (tile.ground == Ground::Box) {
        clearBox(state, cell);
        return;
    }
    tile.ground = Ground::Floor;
    tile.surface = givesFooting(tile.surface) ? tile.surface : Surface::Plain;
    state.note(Happening::Kind::FloorFell, cell);
}

std::vector<WallChange> timedWallsOf(const Level& level, const Plan& plan) {
    std::vector<WallChange> changes;
    for (const LevelObject& object : level.objects) {
        // A gate and a switch keep their cells to themselves.
        if (object.kind != word::timedWall || plan.has(object.at, Fixture::Kind::Gate) ||
            plan.has(object.at, Fixture::Kind::Switch)) {
            continue;
        }
        for (const auto& [key, kind] :
             {std::pair{word::goSeconds, WallChange::Kind::Goes}, {word::comeSeconds, WallChange::Kind::Comes}}) {
            if (const int tick = propertyOr(object.properties, key, 0) * ticksPerSecond; tick > 0) {
                changes.push_back({kind, object.at, std::max(tick - ringWarningTicks, 0), tick});
            }
        }
    }
    return changes;
}

bool hasEffect(const State& state, const WallChange& change) {
    const Tile& tile = state.tiles[change.cell];
    if (tile.ground >= Ground::Rim) {
        return false;
    }
    if (change.kind == WallChange::Kind::RingFalls) {
        // A save from before single cells fell may be past the whole rings, and then ends as it would have.
        return state.ring.closed <= state.ring.wholeCount;
    }
    const bool isThing = blockOn(state, change.cell) != nullptr || doorOn(state, change.cell) != nullptr;
    return change.kind == WallChange::Kind::Comes ? tile.ground != Ground::Wall || isThing
                                                  : !hasFooting(tile) && !isThing;
}

void awaitWallChange(State& state) {
    const std::span<const WallChange> toCome = wallChangesToCome(state);
    state.wallsChangeAt = toCome.empty() ? never : toCome.front().at;
}

void changeWalls(State& state) {
    for (const WallChange& change : wallChangesToCome(state)) {
        if (change.at > state.tick) {
            break;
        }
        ++state.nextWallChange;
        if (!hasEffect(state, change)) {
            continue;
        }
        if (change.kind == WallChange::Kind::Goes) {
            lowerWall(state, change.cell);
        } else if (change.kind == WallChange::Kind::Comes) {
            raiseWall(state, change.cell);
        } else {
            wallUp(state, change.cell);
            crushWhatIsWalledUp(state);
        }
    }
    awaitWallChange(state);
}

void wallUp(State& state, Cell cell) {
    Tile& tile = state.tiles[cell];
    if (tile.ground != Ground::Wall) {
        state.note(Happening::Kind::WallFell, cell);
    }
    tile = {.ground = Ground::Rim, .ring = tile.ring};
}

void crushWhatIsWalledUp(State& state) {
    const auto isWalledUp = [&](Cell cell) { return state.tiles[cell].ground == Ground::Rim; };
    std::erase_if(state.bombs, [&](const Bomb& bomb) { return isWalledUp(bomb.cell()); });
    std::erase_if(state.rays, [&](const Ray& ray) { return isWalledUp(ray.cell); });
    std::erase_if(state.flames, [&](const Flame& flame) { return isWalledUp(flame.cell); });
    std::erase_if(state.obstacles, [&](const Obstacle& obstacle) { return isWalledUp(obstacle.cell); });
    state.indexFlames();
    std::erase_if(state.blocks, [&](const Block& block) { return isWalledUp(block.cell); });
    std::erase_if(state.doors, [&](const Door& door) { return isWalledUp(door.cell); });
    crushMonsters(state);
    for (Player& player : state.players) {
        if (player.isAlive() && isWalledUp(player.cell())) {
            kill(state, player, {Fate::Shrink});
        }
    }
}

} // namespace gridfire::arena
