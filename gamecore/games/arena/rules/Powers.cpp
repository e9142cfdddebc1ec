#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/Flights.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"

namespace gridfire::arena {
namespace {

bool hasBombToPut(const State& state, const Player& player) {
    return state.bombsOut(player.seat) < player.bombCount && state.hasBombsLeft(player);
}

void putBomb(State& state, Player& player, Cell cell, bool isSpecial = false) {
    // Two players may both have meant to put the party's last bomb.
    if (state.hasBombsLeft(player)) {
        ++state.partyOf(player).bombsPut;
        ++player.record.bombsPut;
        addBomb(state, cell, player.seat, player.rangeAt(state.tick),
                player.hasDetonator ? never : state.tick + state.fuseTicks);
        state.bombs.back().pierces = player.hasPierce;
        state.bombs.back().isBouncy = player.hasBouncy;
        if (state.hasTwists) {
            player.specialBombs -= isSpecial ? 1 : 0;
            giveKind(state, state.bombs.back(),
                     isSpecial ? state.rules.bombs.specialKind : state.rules.bombs.usualKind);
        }
    }
}

bool canGoOnWithLine(const State& state, const Player& player, Cell cell) {
    return state.tiles[cell].isWalkable() && !state.isOccupied(cell) && hasBombToPut(state, player) &&
           !player.suffers(Item::Jammed, state.tick);
}

void layLine(State& state, Player& player) {
    for (Cell cell = player.cell().next(player.facing); canGoOnWithLine(state, player, cell);
         cell = cell.next(player.facing)) {
        putBomb(state, player, cell);
    }
}

/// With no free cell that way, the bomb stays: nothing leaves the grid.
void throwBomb(State& state, Player& player) {
    const Cell from = player.cell();
    for (Cell to = from.next(player.facing, throwCells); state.tiles.size().contains(to); to = to.next(player.facing)) {
        const bool landsHere = state.rules.throwStuns
                                   ? landingCell(state, to.next(opposite(player.facing)), player.facing, 1) == to
                                   : hasRoomForBomb(state, to);
        if (landsHere) {
            launchBomb(state, *state.bombOn(from), comeDown(state, to, player.facing, player.seat));
            return;
        }
    }
}

/// What the players mean to do in this step, all judged on the state before any of them acts.
struct Intents {
    SeatSet bomb;
    /// These are among those who put a bomb.
    SeatSet special;
    SeatSet obstacle;
    SeatSet throwing;
    SeatSet detonating;
    SeatSet line;
    SeatSet trick;
};

void noteBombIntent(State& state, const Player& player, bool pressesBomb, Intents& intents) {
    const bool allOut = !hasBombToPut(state, player);
    const Bomb* underfoot = state.bombOn(player.cell());
    const bool pressesOnOwnBomb = pressesBomb && underfoot != nullptr && underfoot->owner == player.seat;
    if (pressesBomb && player.hasDetonator && allOut) {
        intents.detonating.insert(player.seat);
    } else if (pressesOnOwnBomb && player.hasLine &&
               canGoOnWithLine(state, player, player.cell().next(player.facing))) {
        intents.line.insert(player.seat);
    } else if (pressesOnOwnBomb && player.canThrow) {
        intents.throwing.insert(player.seat);
    } else if (!allOut && !player.suffers(Item::Jammed, state.tick)) {
        intents.bomb.insert(player.seat);
    }
}

void noteIntents(State& state, const Player& player, ActionSet pressed, Intents& intents) {
    const bool pressesBomb = pressed.contains(Action::Primary);
    if (pressesBomb || player.suffers(Item::Dropper, state.tick)) {
        noteBombIntent(state, player, pressesBomb, intents);
    }
    const Trick trick = pressed.contains(Action::Secondary) ? trickOf(state, player) : Trick::None;
    if (trick == Trick::Obstacle) {
        intents.obstacle.insert(player.seat);
    } else if (trick == Trick::Detonate) {
        intents.detonating.insert(player.seat);
    } else if (trick == Trick::SpecialBomb) {
        intents.bomb.insert(player.seat);
        intents.special.insert(player.seat);
    } else if (trick == Trick::Line) {
        noteBombIntent(state, player, false, intents);
        intents.line.insert(player.seat);
    } else if (trick != Trick::None) {
        intents.trick.insert(player.seat);
    }
}

/// Players act in random order, since two of them can aim at one cell.
template <typename Act>
void actInRandomOrder(State& state, SeatSet seats, Act act) {
    while (!seats.empty()) {
        const Seat seat = state.random.pick(seats);
        seats.erase(seat);
        act(state, *state.playerAt(seat));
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
        Player& chosen = *drawAmong(
            state, [&](const Player& player) { return putting.contains(player.seat) && player.cell() == cell; });
        if (intents.bomb.contains(chosen.seat)) {
            putBomb(state, chosen, cell, intents.special.contains(chosen.seat));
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
    const auto mayAct = [&](const Player& player) {
        return !inputs[player.seat].pressed.empty() || player.suffers(Item::Dropper, state.tick);
    };
    if (std::ranges::none_of(state.players, mayAct)) {
        return;
    }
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
    actInRandomOrder(state, intents.line, layLine);
    actInRandomOrder(state, intents.throwing, throwBomb);
    actInRandomOrder(state, intents.trick, [](State& round, Player& player) {
        if (const Trick trick = trickOf(round, player); !player.isHelpless(round.tick)) {
            doTrick(round, player, trick);
        }
    });
}

} // namespace gridfire::arena
