#include "gamecore/games/arena/rules/Deaths.h"

#include "gamecore/games/arena/rules/monsters/Wounds.h"

namespace gridfire::arena {
namespace {

bool isCaught(const State& state, const Player& player) {
    const Cell cell = player.cell();
    return std::ranges::any_of(state.monsters, [&](const Monster& monster) {
        return (monster.covers(cell) || (monster.cell() == player.cameFrom && monster.cameFrom == cell)) &&
               monster.doing != Monster::Doing::Appearing;
    });
}

Fate fateOf(const State& state, const Player& player) {
    const Tile& tile = state.tiles[player.cell()];
    if (tile.surface == Surface::Pit) {
        return Fate::Pit;
    }
    if (state.tick == player.ghostUntil && tile.isSolid()) {
        return Fate::Wall;
    }
    if (state.tick < player.invincibleUntil) {
        return Fate::Alive;
    }
    if (tile.hasFlame) {
        const SeatSet owners = state.flames[tile.flameIndex].owners;
        if (owners == SeatSet{monsterOwner}) {
            return Fate::Monster;
        }
        return owners.contains(player.seat) ? Fate::OwnBomb : Fate::OtherBomb;
    }
    return isCaught(state, player) ? Fate::Monster : Fate::Alive;
}

} // namespace

void kill(State& state, Player& player, Fate fate) {
    player.fate = fate;
    player.walking = false;
    player.lives = fate == Fate::Quit ? 0 : std::max(player.lives - 1, 0);
    player.returnsAt = player.lives > 0 ? state.tick + returnTicks : never;
    state.happenings.push_back(fate == Fate::Pit
                                   ? Happening{Happening::Kind::PlayerFell, centreOf(player.cell()), player.seat}
                                   : Happening{Happening::Kind::PlayerDied, player.position, player.seat});
    for (Bomb& bomb : state.bombsOf(player.seat)) {
        if (bomb.explodesAt == never) {
            bomb.explodesAt = state.tick + state.fuseTicks;
        }
    }
}

void removeQuitters(State& state, const Inputs& inputs) {
    for (Player& player : state.players) {
        if (player.isInPlay() && inputs[player.seat].quits) {
            kill(state, player, Fate::Quit);
        }
    }
}

void applyHazards(State& state) {
    woundMonsters(state);
    for (Player& player : state.players) {
        if (const Fate fate = player.isAlive() ? fateOf(state, player) : Fate::Alive; fate != Fate::Alive) {
            kill(state, player, fate);
        }
    }
}

} // namespace gridfire::arena
