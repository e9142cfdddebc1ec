#include "gamecore/games/arena/rules/Deaths.h"

namespace gridfire::arena {
namespace {

bool isCaught(const State& state, const Player& player) {
    const Cell cell = player.cell();
    return std::ranges::any_of(state.monsters, [&](const Monster& monster) {
        return monster.cell() == cell || (monster.cell() == player.cameFrom && monster.cameFrom == cell);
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
        return state.flames[tile.flameIndex].owners.contains(player.seat) ? Fate::OwnBomb : Fate::OtherBomb;
    }
    return isCaught(state, player) ? Fate::Monster : Fate::Alive;
}

} // namespace

void kill(State& state, Player& player, Fate fate) {
    player.fate = fate;
    player.walking = false;
    state.happenings.push_back(fate == Fate::Pit
                                   ? Happening{Happening::Kind::PlayerFell, centreOf(player.cell()), player.seat}
                                   : Happening{Happening::Kind::PlayerDied, player.position, player.seat});
    for (Bomb& bomb : state.bombsOf(player.seat)) {
        if (bomb.explodesAt == never) {
            bomb.explodesAt = state.tick + fuseTicks;
        }
    }
}

void removeQuitters(State& state, const Inputs& inputs) {
    for (Player& player : state.players) {
        if (player.isAlive() && inputs[player.seat].quits) {
            kill(state, player, Fate::Quit);
        }
    }
}

void applyHazards(State& state) {
    killMonsters(state, [&](const Monster& monster) { return state.tiles[monster.cell()].hasFlame; });
    for (Player& player : state.players) {
        if (const Fate fate = player.isAlive() ? fateOf(state, player) : Fate::Alive; fate != Fate::Alive) {
            kill(state, player, fate);
        }
    }
}

void judge(State& state) {
    const SeatSet living = state.livingSeats();
    if (state.players.size() == 1) {
        if (living.empty() || (state.hadMonsters && state.monsters.empty())) {
            state.outcome = {living.empty() ? Outcome::State::Lost : Outcome::State::Won, living};
        }
        return;
    }
    if (state.endsAt == never && living.size() <= 1) {
        state.endsAt = state.tick + lastStandTicks;
    }
    if (state.tick >= state.endsAt) {
        state.outcome = {living.empty() ? Outcome::State::Draw : Outcome::State::Won, living};
    }
}

} // namespace gridfire::arena
