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
    const Tile& tile = state.tiles[player.spot];
    if (tile.surface == Surface::Pit) {
        return Fate::Pit;
    }
    if (state.tick == player.ghostUntil && tile.isSolid()) {
        return Fate::Wall;
    }
    if (state.tick < player.invincibleUntil) {
        return Fate::Alive;
    }
    if (tile.burns()) {
        return state.flames[tile.flameIndex].owners.contains(player.seat) ? Fate::OwnBomb : Fate::OtherBomb;
    }
    return isCaught(state, player) ? Fate::Monster : Fate::Alive;
}

void judgeLonePlayer(State& state) {
    const Player& player = state.players.front();
    if (!player.isAlive()) {
        state.outcome = {Outcome::State::Lost};
    } else if (state.hadMonsters && state.monsters.empty()) {
        state.outcome = {Outcome::State::Won, {player.seat}};
    }
}

} // namespace

void kill(State& state, Player& player, Fate fate) {
    player.fate = fate;
    state.living.erase(player.seat);
    player.walking = false;
    state.happenings.push_back(fate == Fate::Pit
                                   ? Happening{Happening::Kind::PlayerFell, centreOf(player.cell()), player.seat}
                                   : Happening{Happening::Kind::PlayerDied, player.position, player.seat});
    for (Bomb& bomb : state.bombs) {
        if (bomb.owner == player.seat && bomb.explodesAt == never) {
            bomb.explodesAt = state.tick + fuseTicks;
        }
    }
}

void takeToll(State& state) {
    if (!state.monsters.empty() && !state.flames.empty()) {
        killMonsters(state, [&](const Monster& monster) { return state.tiles[monster.cell()].burns(); });
    }
    for (Player& player : state.players) {
        if (!player.isAlive()) {
            continue;
        }
        if (const Fate fate = fateOf(state, player); fate != Fate::Alive) {
            kill(state, player, fate);
        }
    }
}

void judge(State& state) {
    if (state.players.size() == 1) {
        judgeLonePlayer(state);
        return;
    }
    const SeatSet living = state.living;
    // Without its first member, a set of at most one is empty.
    if (state.endsAt == never && ++living.begin() == living.end()) {
        state.endsAt = state.tick + lastStandTicks;
    }
    if (state.tick >= state.endsAt) {
        state.outcome = {living.empty() ? Outcome::State::Draw : Outcome::State::Won, living};
    }
}

} // namespace gridfire::arena
