#include "gamecore/games/arena/rules/Deaths.h"

#include "gamecore/games/arena/rules/battle/Crown.h"
#include "gamecore/games/arena/rules/battle/Revenge.h"
#include "gamecore/games/arena/rules/battle/Scatter.h"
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

void applyHazardsTo(State& state, Player& player) {
    const Tile& tile = state.tiles[player.cell()];
    if (tile.surface == Surface::Pit) {
        kill(state, player, {Fate::Pit});
    } else if (state.tick == player.ghostUntil && tile.isSolid()) {
        kill(state, player, {Fate::Wall});
    } else if (const Blame blame = tile.hasFlame ? blameFor(state, state.flames[tile.flameIndex], player) : Blame();
               blame.fate != Fate::Alive) {
        hit(state, player, blame);
    } else if (isCaught(state, player)) {
        hit(state, player, {Fate::Monster});
    }
}

} // namespace

void kill(State& state, Player& player, Blame blame) {
    const Fate fate = blame.fate;
    player.fate = fate;
    player.walking = false;
    player.lives = fate == Fate::Quit ? 0 : std::max(player.lives - (state.terms().isTimed() ? 0 : 1), 0);
    player.returnsAt = player.lives > 0 ? state.tick + returnTicks : never;
    recordFall(state, player, blame);
    state.happenings.push_back(fate == Fate::Pit
                                   ? Happening{Happening::Kind::PlayerFell, centreOf(player.cell()), player.seat}
                                   : Happening{Happening::Kind::PlayerDied, player.position, player.seat});
    for (Bomb& bomb : state.bombsOf(player.seat)) {
        if (bomb.explodesAt == never) {
            bomb.explodesAt = state.tick + state.fuseTicks;
        }
    }
    if (state.hasTwists) {
        player.mount = Item::None;
        player.stunnedUntil = 0;
        player.cloakedUntil = 0;
        knockOffCrown(state, player);
        scatterGear(state, player);
        sendToRim(state, player);
    }
}

void hit(State& state, Player& player, Blame blame) {
    if (state.tick < player.invincibleUntil) {
        return;
    }
    if (player.mount == Item::None && player.hearts == 0) {
        kill(state, player, blame);
        return;
    }
    const bool wasMounted = std::exchange(player.mount, Item::None) != Item::None;
    player.hearts -= wasMounted ? 0 : 1;
    player.invincibleUntil = state.tick + safeAfterHitTicks;
    state.happenings.push_back(
        {wasMounted ? Happening::Kind::Dismounted : Happening::Kind::HeartLost, player.position});
    knockOffCrown(state, player);
}

void stun(State& state, Player& player, Seat by) {
    if (state.tick < player.invincibleUntil || state.spares(by, player.seat)) {
        return;
    }
    player.stunnedUntil = state.tick + stunTicks;
    if (by != player.seat) {
        blameFallsOn(player, by, player.stunnedUntil + trapCheckTicks);
    }
    state.happenings.push_back({Happening::Kind::Stunned, player.position});
    knockOffCrown(state, player);
}

void removeQuitters(State& state, const Inputs& inputs) {
    for (Player& player : state.players) {
        if (!inputs[player.seat].quits) {
            continue;
        }
        if (player.isInPlay()) {
            kill(state, player, {Fate::Quit});
        }
        player.ridesAt = never;
    }
}

void applyHazards(State& state) {
    woundMonsters(state);
    for (Player& player : state.players) {
        if (player.isAlive()) {
            applyHazardsTo(state, player);
        }
    }
}

} // namespace gridfire::arena
