#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/battle/Blame.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/Scatter.h"

namespace gridfire::arena {
namespace {

/// The ray stands for the bomb whose fire it is.
Flame& ignite(State& state, Cell cell, const Ray& ray, DirectionSet headings) {
    Tile& tile = state.tiles[cell];
    if (!tile.hasFlame) {
        tile.hasFlame = true;
        tile.flameIndex = static_cast<std::uint16_t>(state.flames.size());
        state.flames.push_back({.cell = cell});
    }
    if (tile.item != Item::None && tile.ground == Ground::Floor && !isTreasure(tile.item)) {
        replaceItem(state, std::exchange(tile.item, Item::None), cell);
    }
    Flame& flame = state.flames[tile.flameIndex];
    flame.litAt = state.tick;
    flame.owners.insert(ray.owner);
    if (ray.sender) {
        flame.senders.insert(*ray.sender);
    }
    if (ray.owner != monsterOwner) {
        flame.harms = flame.harms | headings;
    }
    if (const Seat painter = ray.owner < kegOwner ? ray.owner : ray.sender.value_or(ray.owner);
        state.terms().mode == Mode::Paint && painter < kegOwner) {
        state.paint[cell] = static_cast<std::uint8_t>(numberOf(painter));
    }
    return flame;
}

/// Returns whether the ray goes on.
bool advance(State& state, Ray& ray) {
    const Cell next = ray.cell.next(ray.heading);
    const Tile& ahead = state.tiles[next];
    // A second blast must not make a box burn for longer.
    const bool isBurningBox = ahead.ground == Ground::Box && ahead.hasFlame;
    if (ahead.ground > Ground::Box || (isBurningBox && !ray.pierces)) {
        if (state.hasExtras && ahead.ground == Ground::Wall) {
            state.devices.strike(next);
        }
        return false;
    }
    if (const Tile& behind = state.tiles[ray.cell]; behind.hasFlame) {
        state.flames[behind.flameIndex].links.insert(ray.heading);
    }
    if (!isBurningBox) {
        ignite(state, next, ray, {ray.heading}).links.insert(opposite(ray.heading));
    }
    ray.cell = next;
    ray.movesAt = state.tick + blastTicksPerCell;
    return (ahead.ground == Ground::Floor || ray.pierces) && --ray.cellsLeft > 0;
}

void explode(State& state, const Bomb& bomb) {
    const bool isSetOff = state.tick < bomb.explodesAt;
    const std::optional<Seat> starter = isSetOff ? whoSetsOff(state, bomb) : std::nullopt;
    state.tiles[bomb.cell()].hasBomb = false;
    startBlast(state, {.owner = bomb.owner,
                       .cell = bomb.cell(),
                       .cellsLeft = bomb.range,
                       .pierces = bomb.pierces,
                       .sender = starter ? starter : bomb.sender});
    if (bomb.kind != BombKind::Plain) {
        leaveSpark(state, bomb);
    }
}

} // namespace

void startBlast(State& state, Ray ray) {
    ray.movesAt = state.tick + blastTicksPerCell;
    ignite(state, ray.cell, ray, everyDirection).isCore = true;
    for (const Direction direction : allDirections) {
        ray.heading = direction;
        if (ray.cellsLeft > 0) {
            state.rays.push_back(ray);
        }
    }
}

void clearBox(State& state, Cell cell) {
    state.tiles[cell].ground = Ground::Floor;
    std::erase_if(state.obstacles, [cell](const Obstacle& obstacle) { return obstacle.cell == cell; });
    state.note(Happening::Kind::BoxBurnt, cell);
    uncoverKeg(state, cell);
}

void burnOut(State& state) {
    const auto removed = std::erase_if(state.flames, [&](const Flame& flame) {
        if (state.tick < flame.litAt + burnTicks) {
            return false;
        }
        state.tiles[flame.cell].hasFlame = false;
        if (state.tiles[flame.cell].ground == Ground::Box) {
            clearBox(state, flame.cell);
            if (Player* burner = flame.owners.empty() ? nullptr : state.playerAt(flame.owners.nth(0))) {
                ++burner->record.boxes;
            }
        }
        return true;
    });
    if (removed > 0) {
        state.indexFlames();
    }
}

void spreadBlasts(State& state) {
    // Of the rays that reach a cell together, the last one paints it.
    if (!state.rays.empty() && state.terms().mode == Mode::Paint) {
        state.random.shuffle(std::span(state.rays));
    }
    for (Ray& ray : state.rays) {
        if (state.tick >= ray.movesAt && !advance(state, ray)) {
            ray.cellsLeft = 0;
        }
    }
    std::erase_if(state.rays, [](const Ray& ray) { return ray.cellsLeft == 0; });
}

void explodeBombs(State& state) {
    // Traps are looked for first, since the list of bombs is not whole while some are being removed.
    bool isAnyDue = false;
    for (const Bomb& bomb : state.bombs) {
        const bool isDue = state.tick >= bomb.explodesAt || state.tiles[bomb.cell()].hasFlame;
        if (isDue || state.tick + trapCheckTicks == bomb.explodesAt) {
            noteTrap(state, bomb);
            isAnyDue = isAnyDue || isDue;
        }
    }
    if (!isAnyDue) {
        return;
    }
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        if (state.tick < bomb.explodesAt && !state.tiles[bomb.cell()].hasFlame) {
            return false;
        }
        explode(state, bomb);
        return true;
    });
}

} // namespace gridfire::arena
