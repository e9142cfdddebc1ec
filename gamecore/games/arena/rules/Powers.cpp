#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {
namespace {

void putBomb(State& state, const Player& player) {
    // Two players may both have meant to put the party's last bomb.
    if (state.hasBombsLeft(player)) {
        ++state.partyOf(player).bombsPut;
        addBomb(state, player.cell(), player.seat,
                player.suffers(Item::Weak, state.tick) ? weakRangeCells : player.range,
                player.hasDetonator ? never : state.tick + state.fuseTicks);
    }
}

/// With no free cell that way, the bomb stays: nothing leaves the grid.
void throwBomb(State& state, const Player& player) {
    const Cell from = player.cell();
    for (Cell to = from.next(player.facing, throwCells); state.tiles.size().contains(to); to = to.next(player.facing)) {
        if (hasRoomForBomb(state, to)) {
            launchBomb(state, *state.bombOn(from), to);
            return;
        }
    }
}

/// What the players mean to do in this step, all judged on the state before any of them acts.
struct Intents {
    SeatSet bomb;
    SeatSet obstacle;
    SeatSet throwing;
    SeatSet detonating;
};

void noteIntents(State& state, const Player& player, ActionSet pressed, Intents& intents) {
    const bool pressesBomb = pressed.contains(Action::Primary);
    if (pressesBomb || player.suffers(Item::Dropper, state.tick)) {
        const bool allOut = state.bombsOut(player.seat) >= player.bombCount || !state.hasBombsLeft(player);
        const Bomb* underfoot = state.bombOn(player.cell());
        if (pressesBomb && player.hasDetonator && allOut) {
            intents.detonating.insert(player.seat);
        } else if (pressesBomb && player.canThrow && underfoot != nullptr && underfoot->owner == player.seat) {
            intents.throwing.insert(player.seat);
        } else if (!allOut && !player.suffers(Item::Jammed, state.tick)) {
            intents.bomb.insert(player.seat);
        }
    }
    if (pressed.contains(Action::Secondary) && state.obstaclesOut(player.seat) < player.obstacleCount) {
        intents.obstacle.insert(player.seat);
    }
}

void putThings(State& state, const Intents& intents) {
    const SeatSet putting = intents.bomb | intents.obstacle;
    const std::size_t older = state.bombs.size();
    for (const Seat seat : putting) {
        const Cell cell = state.playerAt(seat)->cell();
        if (!state.tiles[cell].isFree()) {
            continue;
        }
        const Player& chosen = *drawAmong(
            state, [&](const Player& player) { return putting.contains(player.seat) && player.cell() == cell; });
        if (intents.bomb.contains(chosen.seat)) {
            putBomb(state, chosen);
        } else {
            Tile& tile = state.tiles[cell];
            tile.ground = Ground::Box;
            tile.item = isTreasure(tile.item) ? tile.item : Item::None;
            state.obstacles.push_back({chosen.seat, cell});
        }
    }
    // Arrows can send two new bombs to one cell, and the first in the list gets it. Other levels must not draw here,
    // since that would change their rounds.
    if (state.hasSpecialFloors) {
        state.random.shuffle(std::span(state.bombs).subspan(older));
    }
}

} // namespace

void usePowers(State& state, const Inputs& inputs) {
    Intents intents;
    for (const Player& player : state.livingPlayers()) {
        noteIntents(state, player, inputs[player.seat].pressed, intents);
    }
    for (const Seat seat : intents.detonating) {
        for (Bomb& bomb : state.bombsOf(seat)) {
            bomb.explodesAt = state.tick;
        }
    }
    putThings(state, intents);
    // Players throw in random order, since two throws can aim at one cell.
    for (SeatSet left = intents.throwing; !left.empty();) {
        const Seat seat = state.random.pick(left);
        left.erase(seat);
        throwBomb(state, *state.playerAt(seat));
    }
}

} // namespace gridfire::arena
