#include "gamecore/games/arena/rules/Bombs.h"

namespace gridfire::arena {
namespace {

constexpr int leapTicks = 8;
constexpr int leapTicksPerCell = 3;
/// However far a mortar fires, players must see the bomb land well before it explodes.
constexpr int longestShotTicks = 24;

void moveBomb(State& state, Bomb& bomb, Point to) {
    state.tiles[bomb.cell()].hasBomb = false;
    bomb.position = to;
    bomb.firedAt = never;
    state.tiles[bomb.cell()].hasBomb = true;
}

void putBomb(State& state, const Player& player) {
    state.tiles[player.cell()].hasBomb = true;
    state.bombs.push_back({.id = state.nextId++,
                           .owner = player.seat,
                           .position = centreOf(player.cell()),
                           .range = player.suffers(Item::Weak, state.tick) ? weakRangeCells : player.range,
                           .putAt = state.tick,
                           .explodesAt = player.hasDetonator ? never : state.tick + fuseTicks});
}

void putObstacle(State& state, const Player& player) {
    state.tiles[player.cell()].ground = Ground::Box;
    state.tiles[player.cell()].item = Item::None;
    state.obstacles.push_back({player.seat, player.cell()});
}

void detonate(State& state, Seat owner) {
    for (Bomb& bomb : state.bombs) {
        if (bomb.owner == owner) {
            bomb.explodesAt = state.tick;
        }
    }
}

/// With no free cell that way, the bomb stays: nothing leaves the grid.
void throwBomb(State& state, const Player& player) {
    const Cell from = player.cell();
    for (Cell to = from.next(player.facing, throwCells); state.tiles.contains(to); to = to.next(player.facing)) {
        if (hasRoomForBomb(state, to)) {
            hurl(state, *state.bombOn(from), to);
            return;
        }
    }
}

/// What the players mean to do in this step, all judged on the state before any of them acts.
struct Wishes {
    SeatSet bomb;
    SeatSet obstacle;
    SeatSet throwing;
    SeatSet detonating;
};

void noteWishes(State& state, const Player& player, ActionSet pressed, Wishes& wishes) {
    const bool pressesBomb = pressed.contains(Action::Primary);
    if (pressesBomb || player.suffers(Item::Dropper, state.tick)) {
        const bool allOut = state.bombsOut(player.seat) >= player.bombCount;
        const Bomb* underfoot = state.bombOn(player.cell());
        if (pressesBomb && player.hasDetonator && allOut) {
            wishes.detonating.insert(player.seat);
        } else if (pressesBomb && player.canThrow && underfoot != nullptr && underfoot->owner == player.seat) {
            wishes.throwing.insert(player.seat);
        } else if (!allOut && !player.suffers(Item::Jammed, state.tick)) {
            wishes.bomb.insert(player.seat);
        }
    }
    if (pressed.contains(Action::Secondary) && state.obstaclesOut(player.seat) < player.obstacleCount) {
        wishes.obstacle.insert(player.seat);
    }
}

void putThings(State& state, const Wishes& wishes) {
    const SeatSet putting = wishes.bomb | wishes.obstacle;
    const std::size_t older = state.bombs.size();
    for (const Seat seat : putting) {
        const Cell cell = state.playerAt(seat)->cell();
        if (!state.tiles[cell].isFree()) {
            continue;
        }
        const Player& chosen = *drawAmong(
            state, [&](const Player& player) { return putting.contains(player.seat) && player.cell() == cell; });
        if (wishes.bomb.contains(chosen.seat)) {
            putBomb(state, chosen);
        } else {
            putObstacle(state, chosen);
        }
    }
    // Arrows can send two new bombs to one cell, and the first in the list gets it.
    if (state.hasSpecialFloors) {
        state.random.shuffle(std::span(state.bombs).subspan(older));
    }
}

void slide(State& state, Bomb& bomb) {
    const int past = bomb.position.pastCentre(bomb.heading);
    if (past >= 0 && !hasRoomForBomb(state, bomb.cell().next(bomb.heading))) {
        bomb.position = centreOf(bomb.cell());
        bomb.sliding = false;
        return;
    }
    const int units = past < 0 ? std::min(slideUnitsPerTick, -past) : slideUnitsPerTick;
    moveBomb(state, bomb, bomb.position.moved(bomb.heading, units));
}

} // namespace

bool hasRoomForBomb(const State& state, Cell cell) {
    return state.tiles[cell].isFree() && !state.hasCharacterOn(cell);
}

void hurl(State& state, Bomb& bomb, Cell to) {
    bomb.thrownFrom = bomb.cell();
    bomb.thrownAt = state.tick;
    bomb.sliding = false;
    moveBomb(state, bomb, centreOf(to));
}

int landingTick(const State& state, const Bomb& bomb) {
    if (bomb.thrownAt == 0) {
        return 0;
    }
    const int ticks = leapTicks + (leapTicksPerCell * manhattanDistance(bomb.thrownFrom, bomb.cell()));
    const bool wasFired = state.tiles[bomb.thrownFrom].surface == Surface::Mortar;
    return bomb.thrownAt + (wasFired ? std::min(ticks, longestShotTicks) : ticks);
}

void usePowers(State& state, const Inputs& inputs) {
    Wishes wishes;
    for (const Player& player : state.players) {
        if (player.isAlive()) {
            noteWishes(state, player, inputs[player.seat].pressed, wishes);
        }
    }
    for (const Seat seat : wishes.detonating) {
        detonate(state, seat);
    }
    putThings(state, wishes);
    // In random order, since two throws can aim at one cell.
    for (SeatSet left = wishes.throwing; !left.empty();) {
        const Seat seat = state.random.pick(left);
        left.erase(seat);
        throwBomb(state, *state.playerAt(seat));
    }
}

void slideBombs(State& state) {
    for (Bomb& bomb : state.bombs) {
        DirectionSet ways;
        for (const Direction kick : std::exchange(bomb.kicks, {})) {
            if (!bomb.sliding && hasRoomForBomb(state, bomb.cell().next(kick))) {
                ways.insert(kick);
            }
        }
        if (!ways.empty()) {
            bomb.heading = state.random.pick(ways);
            bomb.sliding = true;
        }
        if (bomb.sliding) {
            slide(state, bomb);
        }
    }
}

} // namespace gridfire::arena
