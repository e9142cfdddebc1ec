#include "gamecore/games/arena/rules/State.h"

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
    archive.field("player.bombCount", player.bombCount, 1, maxOfAPower);
    archive.field("player.range", player.range, 1, maxOfAPower);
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
    archive.field("bomb.owner", bomb.owner, Seat{}, lastSeat);
    archive.field("bomb.position", bomb.position, size);
    archive.field("bomb.range", bomb.range, 1, maxOfAPower);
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
}

void fireFields(Archive& archive, State& state) {
    const Size size = state.tiles.size();
    archive.list("rays", state.rays, 16 * maxCells, [&](Ray& ray) {
        archive.field("ray.owner", ray.owner, Seat{}, lastSeat);
        archive.field("ray.cell", ray.cell, size);
        archive.field("ray.heading", ray.heading);
        archive.field("ray.cellsLeft", ray.cellsLeft, 1, maxOfAPower);
        archive.field("ray.movesAt", ray.movesAt, 0, never);
    });
    archive.list("flames", state.flames, size.area(), [&](Flame& flame) {
        archive.field("flame.cell", flame.cell, size);
        archive.field("flame.litAt", flame.litAt, 0, never);
        archive.field("flame.owners", flame.owners, maxSeats);
        archive.field("flame.isCore", flame.isCore);
        archive.field("flame.links", flame.links, 4);
    });
}

void monsterFields(Archive& archive, Monster& monster, Size size) {
    archive.field("monster.id", monster.id, 0, never);
    archive.field("monster.species", monster.species, Species::Walker, lastOf<Species>);
    archive.field("monster.position", monster.position, size);
    archive.field("monster.facing", monster.facing);
    archive.field("monster.arrived", monster.arrived);
}

void happeningFields(Archive& archive, Happening& happening, Size size) {
    archive.field("happening.kind", happening.kind, Happening::Kind::PlayerDied, Happening::Kind::BombFell);
    archive.field("happening.position", happening.position, size);
    archive.field("happening.seat", happening.seat, Seat{}, lastSeat);
    archive.field("happening.species", happening.species, Species::Walker, lastOf<Species>);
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

SeatSet State::livingSeats() const {
    SeatSet living;
    for (const Player& player : livingPlayers()) {
        living.insert(player.seat);
    }
    return living;
}

const Player* State::playerAt(Seat seat) const {
    const auto found = std::ranges::find(players, seat, &Player::seat);
    return found == players.end() ? nullptr : &*found;
}

Bomb* State::bombOn(Cell cell) {
    return tiles[cell].hasBomb ? &*std::ranges::find(bombs, cell, &Bomb::cell) : nullptr;
}

void State::indexFlames() {
    for (std::uint16_t index = 0; const Flame& flame : flames) {
        tiles[flame.cell].flameIndex = index++;
    }
}

void State::fields(Archive& archive) {
    const Size size = tiles.size();
    archive.field("tick", tick, 0, never / 2);
    archive.field("random", random);
    for (const Cell cell : tiles.cells()) {
        archive.field("tile.ground", tiles[cell].ground, Ground::Floor, Ground::Outside);
        archive.field("tile.item", tiles[cell].item, Item::None, lastOf<Item>);
    }
    for (Player& player : players) {
        playerFields(archive, player, size);
    }
    archive.list("bombs", bombs, size.area(), [&](Bomb& bomb) { bombFields(archive, bomb, *this); });
    fireFields(archive, *this);
    archive.list("obstacles", obstacles, size.area(), [&](Obstacle& obstacle) {
        archive.field("obstacle.owner", obstacle.owner, Seat{}, lastSeat);
        archive.field("obstacle.cell", obstacle.cell, size);
    });
    archive.list("monsters", monsters, hadMonsters ? size.area() : 0,
                 [&](Monster& monster) { monsterFields(archive, monster, size); });
    archive.list("happenings", happenings, 4 * maxCells,
                 [&](Happening& happening) { happeningFields(archive, happening, size); });
    archive.field("ring.closed", ring.closed, 0, ring.count);
    archive.field("ring.countdownTicks", ring.countdownTicks, 0, never / 4);
    archive.field("ring.closesAt", ring.closesAt, 0, never);
    archive.field("nextId", nextId, 0, never);
    archive.field("endsAt", endsAt, 0, never);
    outcome.fields(archive);
    if (archive.isLoading()) {
        indexBombsAndFlames(archive, *this);
    }
}

} // namespace gridfire::arena
