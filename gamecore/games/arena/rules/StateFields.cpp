#include "gamecore/games/arena/rules/State.h"
#include "gamecore/games/arena/rules/battle/BattleFields.h"

namespace gridfire::arena {
namespace {

constexpr int maxCells = maxLevelSide * maxLevelSide;
/// More than the items of any level add up to.
constexpr int maxOfAPower = 4 * maxCells;
constexpr Seat lastSeat = seatNumbered(maxSeats);

void playerFields(Archive& archive, Player& player, Size size) {
    archive.field("player.position", player.position, size);
    archive.field("player.facing", player.facing);
    archive.field("player.walking", player.walking);
    archive.field("player.fate", player.fate, Fate::Alive, lastOf<Fate>);
    archive.field("player.held", player.held, 4);
    DirectionSet ordered;
    for (Direction& direction : player.byRecency) {
        archive.field("player.byRecency", direction);
        ordered.insert(direction);
    }
    archive.require("player.byRecency", ordered.size() == 4);
    archive.field("player.bombCount", player.bombCount, 0, maxOfAPower);
    archive.field("player.range", player.range, 0, maxOfAPower);
    archive.field("player.obstacleCount", player.obstacleCount, 0, maxOfAPower);
    archive.field("player.hasDetonator", player.hasDetonator);
    archive.field("player.hasSkates", player.hasSkates);
    archive.field("player.canKick", player.canKick);
    archive.field("player.canThrow", player.canThrow);
    archive.field("player.invincibleUntil", player.invincibleUntil, 0, never);
    archive.field("player.ghostUntil", player.ghostUntil, 0, never);
    archive.field("player.curse", player.curse, Item::None, lastOf<Item>);
    archive.field("player.curseUntil", player.curseUntil, 0, never);
}

void bombFields(Archive& archive, Bomb& bomb, const State& state) {
    const Size size = state.tiles.size();
    archive.field("bomb.id", bomb.id, 0, never);
    archive.field("bomb.owner", bomb.owner, Seat{}, state.hasExtras || state.hasTwists ? monsterOwner : lastSeat);
    archive.field("bomb.position", bomb.position, size);
    archive.field("bomb.range", bomb.range, 0, maxOfAPower);
    archive.field("bomb.putAt", bomb.putAt, 0, never);
    archive.field("bomb.explodesAt", bomb.explodesAt, 0, never);
    archive.field("bomb.sliding", bomb.sliding);
    archive.field("bomb.heading", bomb.heading);
    archive.field("bomb.thrownFrom", bomb.thrownFrom, size);
    archive.field("bomb.thrownAt", bomb.thrownAt, 0, never);
    // Levels with plain floor leave this out, so that they keep the hashes that released replays hold.
    if (state.hasSpecialFloors) {
        archive.field("bomb.firedAt", bomb.firedAt, 0, never);
    }
    if (state.hasExtras) {
        archive.field("bomb.hasWarped", bomb.hasWarped);
    }
}

void fireFields(Archive& archive, State& state) {
    const Size size = state.tiles.size();
    archive.list("rays", state.rays, 16 * maxCells, [&](Ray& ray) {
        archive.field("ray.owner", ray.owner, Seat{}, monsterOwner);
        archive.field("ray.cell", ray.cell, size);
        archive.field("ray.heading", ray.heading);
        archive.field("ray.cellsLeft", ray.cellsLeft, 1, maxOfAPower);
        archive.field("ray.movesAt", ray.movesAt, 0, never);
    });
    archive.list("flames", state.flames, size.area(), [&](Flame& flame) {
        archive.field("flame.cell", flame.cell, size);
        archive.field("flame.litAt", flame.litAt, 0, never);
        archive.field("flame.owners", flame.owners, numberOf(monsterOwner));
        archive.field("flame.isCore", flame.isCore);
        archive.field("flame.links", flame.links, 4);
        if (state.hasExtras) {
            archive.field("flame.harms", flame.harms, 4);
        } else if (archive.isLoading()) {
            flame.harms = everyDirection;
        }
    });
}

void extraMonsterFields(Archive& archive, Monster& monster, const Plan& plan) {
    archive.field("monster.kind", monster.species, 0, plan.bestiary.size() - 1);
    archive.field("monster.health", monster.health, 1, plan.bestiary[monster.species].health);
    archive.field("monster.safeUntil", monster.safeUntil, 0, never);
    archive.field("monster.isOffspring", monster.isOffspring);
    archive.field("monster.set", monster.set, Monster::none, static_cast<int>(plan.sets.size()) - 1);
    archive.field("monster.summoner", monster.summoner, Monster::none, never);
    archive.field("monster.hasWarped", monster.hasWarped);
    archive.field("monster.doing", monster.doing, Monster::Doing::Resting);
    archive.field("monster.doingUntil", monster.doingUntil, 0, never);
    archive.field("monster.spitsAt", monster.spitsAt, 0, never);
    archive.field("monster.bombsAt", monster.bombsAt, 0, never);
    archive.field("monster.summonsAt", monster.summonsAt, 0, never);
}

void monsterFields(Archive& archive, Monster& monster, const State& state) {
    archive.field("monster.id", monster.id, 0, never);
    archive.field("monster.species", monster.habit, Habit::Walker, lastOf<Habit>);
    archive.field("monster.position", monster.position, state.tiles.size());
    archive.field("monster.facing", monster.facing);
    archive.field("monster.arrived", monster.arrived);
    if (state.hasExtras) {
        extraMonsterFields(archive, monster, *state.plan);
    }
    if (archive.isLoading()) {
        monster.species = state.hasExtras ? monster.species : static_cast<int>(monster.habit);
        monster.takeAfter(state.speciesOf(monster));
    }
}

void partyFields(Archive& archive, State& state) {
    for (Player& player : state.players) {
        archive.field("player.lives", player.lives, 0, state.terms().lives);
        archive.field("player.returnsAt", player.returnsAt, 0, never);
        archive.field("player.leaning", player.leaning, 0, leanTicks);
        archive.field("player.hasWarped", player.hasWarped);
    }
    for (Party& party : state.parties) {
        for (int& keys : party.keys) {
            archive.field("party.keys", keys, 0, never);
        }
        archive.field("party.bombsPut", party.bombsPut, 0, never / 2);
        archive.optional("party.hasCheckpoint", party.checkpoint,
                         [&](Cell& cell) { archive.field("party.checkpoint", cell, state.tiles.size()); });
    }
    archive.field("gemsLying", state.gemsLying, -maxCells, 2 * maxCells);
    archive.field("gemsTaken", state.gemsTaken, 0, never / 2);
}

void thingFields(Archive& archive, State& state) {
    const Size size = state.tiles.size();
    archive.list("blocks", state.blocks, size.area(), [&](Block& block) {
        archive.field("block.id", block.id, 0, never);
        archive.field("block.cell", block.cell, size);
        archive.field("block.heading", block.heading);
        archive.field("block.movedAt", block.movedAt, 0, never);
        archive.field("block.stopsAt", block.stopsAt, block.movedAt, never);
    });
    archive.list("doors", state.doors, size.area(), [&](Door& door) {
        archive.field("door.number", door.number, 0, maxCells);
        archive.field("door.cell", door.cell, size);
        archive.field("door.colour", door.colour, lastOf<KeyColour>);
    });
    archive.list("hiddenKegs", state.hiddenKegs, size.area(), [&](HiddenKeg& keg) {
        archive.field("hiddenKeg.cell", keg.cell, size);
        archive.field("hiddenKeg.range", keg.range, 1, maxOfAPower);
    });
    archive.list("shifts", state.shifts, size.area(), [&](Shift& shift) {
        archive.field("shift.to", shift.to, size);
        archive.field("shift.heading", shift.heading);
    });
}

/// Cracked floor becomes a pit, and a pit becomes plain floor. No other surface changes.
void floorFields(Archive& archive, State& state) {
    constexpr std::array stages{Surface::Cracked, Surface::Pit, Surface::Plain};
    for (const Cell cell : state.tiles.cells()) {
        if (const char designed = state.plan->terrain[cell]; designed == symbol::cracked || designed == symbol::pit) {
            Surface& surface = state.tiles[cell].surface;
            auto stage = static_cast<int>(std::ranges::find(stages, surface) - stages.begin());
            archive.field("floor.stage", stage, 0, static_cast<int>(stages.size()) - 1);
            if (archive.isLoading()) {
                surface = stages[stage];
            }
        }
    }
}

void happeningFields(Archive& archive, Happening& happening, Size size) {
    archive.field("happening.kind", happening.kind, Happening::Kind::PlayerDied, Happening::Kind::Avenged);
    archive.field("happening.position", happening.position, size);
    archive.field("happening.seat", happening.seat, Seat{}, monsterOwner);
    archive.field("happening.species", happening.habit, Habit::Walker, lastOf<Habit>);
}

void indexBombsAndFlames(Archive& archive, State& state) {
    for (const Cell cell : state.tiles.cells()) {
        state.tiles[cell].hasBomb = false;
        state.tiles[cell].hasFlame = false;
    }
    for (const Bomb& bomb : state.bombs) {
        archive.require("bomb.position", !std::exchange(state.tiles[bomb.cell()].hasBomb, true));
    }
    for (const Flame& flame : state.flames) {
        archive.require("flame.cell", !std::exchange(state.tiles[flame.cell].hasFlame, true));
    }
    state.indexFlames();
}

} // namespace

void stateFields(State& state, Archive& archive) {
    const Size size = state.tiles.size();
    archive.field("tick", state.tick, 0, never / 2);
    archive.field("random", state.random);
    for (const Cell cell : state.tiles.cells()) {
        archive.field("tile.ground", state.tiles[cell].ground, Ground::Floor, Ground::Outside);
        archive.field("tile.item", state.tiles[cell].item, Item::None, lastOf<Item>);
    }
    for (Player& player : state.players) {
        playerFields(archive, player, size);
    }
    archive.list("bombs", state.bombs, size.area(), [&](Bomb& bomb) { bombFields(archive, bomb, state); });
    fireFields(archive, state);
    archive.list("obstacles", state.obstacles, size.area(), [&](Obstacle& obstacle) {
        archive.field("obstacle.owner", obstacle.owner, Seat{}, lastSeat);
        archive.field("obstacle.cell", obstacle.cell, size);
    });
    archive.list("monsters", state.monsters, state.hadMonsters ? size.area() + maxCrowd : 0,
                 [&](Monster& monster) { monsterFields(archive, monster, state); });
    archive.list("happenings", state.happenings, 4 * maxCells,
                 [&](Happening& happening) { happeningFields(archive, happening, size); });
    archive.field("ring.closed", state.ring.closed, 0, state.ring.count);
    archive.field("ring.countdownTicks", state.ring.countdownTicks, 0, never / 4);
    archive.field("ring.closesAt", state.ring.closesAt, 0, never);
    archive.field("nextId", state.nextId, 0, never);
    archive.field("endsAt", state.endsAt, 0, never);
    state.outcome.fields(archive);
    if (state.hasExtras) {
        partyFields(archive, state);
        thingFields(archive, state);
        floorFields(archive, state);
        state.devices.fields(archive);
    }
    battleFields(state, archive);
    if (archive.isLoading()) {
        indexBombsAndFlames(archive, state);
    }
}

} // namespace gridfire::arena
