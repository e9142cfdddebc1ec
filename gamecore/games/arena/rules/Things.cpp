#include "gamecore/games/arena/rules/Things.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"

namespace gridfire::arena {
namespace {

void leaveCell(State& state, Cell cell) {
    Tile& tile = state.tiles[cell];
    if (tile.surface == Surface::Cracked && tile.ground != Ground::Wall &&
        std::ranges::count(state.livingPlayers(), cell, &Player::cell) == 0) {
        tile.surface = Surface::Pit;
        state.note(Happening::Kind::FloorFell, cell);
    }
}

/// Returns whether the player or the monster went through.
template <typename Traveller>
bool warp(State& state, Traveller& traveller, int unitsPerTick = 0) {
    traveller.hasWarped = traveller.hasWarped && traveller.cell() == traveller.cameFrom;
    const std::optional<Cell> to =
        traveller.hasWarped ? std::nullopt : warpFrom(state, traveller.position, unitsPerTick);
    if (to) {
        noteWarp(state, traveller.cell(), *to);
        traveller.position = centreOf(*to);
        traveller.cameFrom = *to;
        traveller.hasWarped = true;
    }
    return to.has_value();
}

} // namespace

void walkInto(State& state, Player& player, int leantTicks) {
    const Cell ahead = player.cell().next(player.facing);
    if (state.tiles[ahead].ground != Ground::Wall) {
        return;
    }
    if (const Door* door = doorOn(state, ahead)) {
        if (int& keys = state.partyOf(player).keysOf(door->colour); keys > 0) {
            --keys;
            state.tiles[ahead].ground = Ground::Floor;
            std::erase_if(state.doors, [ahead](const Door& each) { return each.cell == ahead; });
            state.note(Happening::Kind::DoorOpened, ahead);
        }
    } else if (blockOn(state, ahead) != nullptr) {
        const bool hasMoved =
            leantTicks + 1 >= leanTicks && moveBlock(state, ahead, player.facing, unitsPerCell / skateUnitsPerTick);
        player.leaning = hasMoved ? 0 : std::min(leantTicks + 1, leanTicks);
    }
}

const Block* blockOn(const State& state, Cell cell) {
    const auto found = std::ranges::find(state.blocks, cell, &Block::cell);
    return found != state.blocks.end() ? &*found : nullptr;
}

const Door* doorOn(const State& state, Cell cell) {
    const auto found = std::ranges::find(state.doors, cell, &Door::cell);
    return found != state.doors.end() ? &*found : nullptr;
}

bool hasRoomForBlock(const State& state, Cell cell) {
    const auto isNestHere = [cell](const devices::Nest& nest) { return nest.cell == cell && !nest.isDestroyed; };
    return hasRoomForBomb(state, cell) && state.tiles[cell].item == Item::None &&
           !state.plan->has(cell, Fixture::Kind::Exit) && !state.plan->has(cell, Fixture::Kind::Warp) &&
           !(state.plan->has(cell, Fixture::Kind::Nest) && std::ranges::any_of(state.devices.nests, isNestHere));
}

bool moveBlock(State& state, Cell from, Direction way, int ticks) {
    const auto block = std::ranges::find(state.blocks, from, &Block::cell);
    const Cell to = from.next(way);
    if (block == state.blocks.end() || !hasRoomForBlock(state, to)) {
        return false;
    }
    state.tiles[from].ground = Ground::Floor;
    if (Tile& tile = state.tiles[to]; tile.surface == Surface::Pit) {
        tile.surface = Surface::Plain;
        state.blocks.erase(block);
        state.note(Happening::Kind::PitFilled, to);
    } else {
        tile.ground = Ground::Wall;
        *block = {block->id, to, way, state.tick, state.tick + ticks};
    }
    return true;
}

void dropItem(State& state, Item item, Cell near) {
    const auto suits = [&](Cell cell) {
        const Tile& tile = state.tiles[cell];
        return hasFooting(tile) && tile.item == Item::None && !state.plan->has(cell, Fixture::Kind::Gate);
    };
    if (const std::optional<Cell> cell = nearestCell(state, near, suits)) {
        state.tiles[*cell].item = item;
        state.gemsLying += item == Item::Gem ? 1 : 0;
    }
}

void uncoverKeg(State& state, Cell cell) {
    const auto keg = std::ranges::find(state.hiddenKegs, cell, &HiddenKeg::cell);
    if (keg != state.hiddenKegs.end() && !state.tiles[cell].hasBomb) {
        addBomb(state, cell, kegOwner, keg->range, keg->fuseTicks > 0 ? state.tick + keg->fuseTicks : never);
        giveKind(state, state.bombs.back(), state.rules.bombs.kegKind);
        state.hiddenKegs.erase(keg);
    }
}

std::optional<Cell> warpFrom(const State& state, Point position, int unitsPerTick) {
    // Even on a belt, a player cannot pass this near to a cell's centre between two ticks.
    const int warpMiddleUnits = (std::max(unitsPerTick, skateUnitsPerTick) + beltUnitsPerTick) / 2;
    const Fixture* fixture = state.plan->fixtureOn(position.cell());
    if (fixture == nullptr || !fixture->partner || std::abs(position.pastCentre(Direction::East)) > warpMiddleUnits ||
        std::abs(position.pastCentre(Direction::South)) > warpMiddleUnits) {
        return std::nullopt;
    }
    return hasFooting(state.tiles[*fixture->partner]) ? fixture->partner : std::nullopt;
}

void noteWarp(State& state, Cell from, Cell to) {
    state.note(Happening::Kind::Warped, from);
    state.note(Happening::Kind::Warped, to);
}

void useWarps(State& state) {
    for (Player& player : state.livingPlayers()) {
        if (const Cell from = player.cell(); warp(state, player, player.unitsPerTick(state.tick))) {
            leaveCell(state, from);
        }
    }
    for (Monster& monster : state.monsters) {
        if (monster.radius == 0 && warp(state, monster)) {
            monster.arrived = true;
        }
    }
}

void setDown(State& state, Player& player, Cell cell) {
    const Cell from = player.cell();
    player.position = centreOf(cell);
    player.cameFrom = cell;
    player.walking = false;
    player.hasWarped = false;
    leaveCell(state, from);
}

std::optional<Cell> closestFooting(const State& state, Cell from) {
    auto cells = state.tiles.cells() | std::views::filter([&](Cell cell) { return hasFooting(state.tiles[cell]); });
    const auto closest =
        std::ranges::min_element(cells, {}, [from](Cell cell) { return manhattanDistance(cell, from); });
    return closest != cells.end() ? std::optional(*closest) : std::nullopt;
}

void breakCrackedFloor(State& state) {
    for (const Player& player : state.livingPlayers()) {
        leaveCell(state, player.cameFrom);
    }
}

} // namespace gridfire::arena
