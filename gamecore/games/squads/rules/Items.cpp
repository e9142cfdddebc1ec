#include "gamecore/games/squads/rules/Items.h"

namespace gridfire::squads {
namespace {

Item drawItem(const SpawnTable& table, Random& random) {
    int index = 0;
    for (int lot = random.below(table.totalWeight()); lot >= table.weights[index]; ++index) {
        lot -= table.weights[index];
    }
    return static_cast<Item>(index);
}

/// Keeps the stat within what a state can hold.
void addTo(int& stat, int change, int min) {
    stat = std::clamp(stat + change, min, maxStat);
}

void loseCapacity(State& state, Player& player) {
    if (player.capacity == 0) {
        addTo(player.skill, -1, -maxStat);
        addTo(player.shields, -1, 0);
    } else if (--player.capacity < std::ssize(player.carried)) {
        dropBomb(state, player);
    }
}

void applyMystery(State& state, Player& player, Item item) {
    if (item == Item::CapacityDown) {
        loseCapacity(state, player);
    } else if (item == Item::CapacityUp) {
        addTo(player.capacity, 1, 0);
    } else if (item == Item::SkillUp || item == Item::SkillDown) {
        addTo(player.skill, item == Item::SkillUp ? 1 : -1, -maxStat);
    } else {
        addTo(player.shields, item == Item::ShieldsUp ? 1 : -1, 0);
    }
}

} // namespace

void spawnItems(State& state) {
    const auto isDue = [&](const SpawnPoint& spawn) {
        return spawn.isWaiting && state.tick >= spawn.dueAt && state.tiles[spawn.cell].holds == Tile::Holds::Nothing &&
               state.burntAt[spawn.cell] != state.tick && state.playerOn(spawn.cell) == nullptr;
    };
    for (SpawnPoint& spawn : state.spawns) {
        if (!isDue(spawn)) {
            continue;
        }
        const Item item = drawItem(spawn.table, state.random);
        state.tiles[spawn.cell] =
            isBomb(item) ? Tile{.holds = Tile::Holds::UnlitBomb, .charge = {radiusOf(item), spawn.table.maxRadius()}}
                         : Tile{.holds = Tile::Holds::Mystery, .item = item};
        spawn.isWaiting = false;
        state.happenings.push_back({Happening::Kind::Sparkle, spawn.cell});
    }
}

void clearCell(State& state, Cell cell) {
    if (std::exchange(state.tiles[cell], {}).holds == Tile::Holds::LitBomb) {
        std::erase(state.litCells, cell);
    }
    if (const int index = state.spawnIndex[cell]; index >= 0 && !state.spawns[index].isWaiting) {
        state.beginWait(state.spawns[index]);
    }
}

void takeItem(State& state, Player& player) {
    const Tile tile = state.tiles[player.cell];
    if (tile.holds == Tile::Holds::Nothing) {
        return;
    }
    clearCell(state, player.cell);
    if (tile.hasBomb()) {
        player.carried.push_back(tile.charge);
        state.happenings.push_back({Happening::Kind::Sparkle, player.cell});
    } else {
        state.happenings.push_back({.kind = Happening::Kind::Gain, .cell = player.cell, .item = tile.item});
        applyMystery(state, player, tile.item);
    }
}

void dropBomb(State& state, Player& player) {
    Tile& tile = state.tiles[player.cell];
    if (!player.carried.empty() && !tile.hasBomb()) {
        tile.charge = player.carried.front();
        player.carried.erase(player.carried.begin());
        lightBomb(state, player.cell, player.seat);
    }
}

void lightBomb(State& state, Cell cell, Seat owner) {
    Tile& tile = state.tiles[cell];
    tile.holds = Tile::Holds::LitBomb;
    tile.owner = owner;
    tile.litAt = state.tick;
    state.litCells.insert(std::ranges::lower_bound(state.litCells, cell), cell);
}

void defuseBomb(State& state, Cell cell) {
    state.tiles[cell].holds = Tile::Holds::UnlitBomb;
    std::erase(state.litCells, cell);
    state.happenings.push_back({Happening::Kind::Defuse, cell});
}

} // namespace gridfire::squads
