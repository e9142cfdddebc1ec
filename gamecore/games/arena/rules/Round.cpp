#include "gamecore/games/arena/rules/Round.h"

#include "gamecore/games/arena/Scenes.h"
#include "gamecore/games/arena/rules/Blasts.h"
#include "gamecore/games/arena/rules/Bombs.h"
#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/Floors.h"
#include "gamecore/games/arena/rules/Items.h"
#include "gamecore/games/arena/rules/Monsters.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/Walking.h"

namespace gridfire::arena {
namespace {

// Most ticks give most of the rules nothing to do, and finding that out here is far cheaper than a call.

bool removeQuitters(State& state, const Inputs& inputs) {
    bool hasAny = false;
    for (Player& player : state.players) {
        if (inputs[player.seat].quits && player.isAlive()) {
            kill(state, player, Fate::Quit);
            hasAny = true;
        }
    }
    return hasAny;
}

void moveBombs(State& state) {
    if (state.hasSpecialFloors) {
        workFloors(state);
        slideBombs(state);
        swallowBombs(state);
    } else if (std::ranges::any_of(state.bombs, [](const Bomb& bomb) { return bomb.sliding || !bomb.kicks.empty(); })) {
        slideBombs(state);
    }
}

void burn(State& state) {
    if (!state.rays.empty()) {
        spreadBlasts(state);
    }
    if (std::ranges::any_of(state.bombs, [&](const Bomb& bomb) { return isDue(state, bomb); })) {
        explodeBombs(state);
    }
}

/// False if nobody can take an item or die in this step, other than by the ring.
bool isEventful(const State& state) {
    return !state.monsters.empty() || std::ranges::any_of(state.players, [&](const Player& player) {
        const Tile& tile = state.tiles[player.spot];
        return (tile.item != Item::None || tile.burns() || tile.surface == Surface::Pit ||
                state.tick == player.ghostUntil) &&
               player.isAlive();
    });
}

} // namespace

void Round::step(const Inputs& inputs) {
    State& state = m_state;
    if (state.outcome.isOver()) {
        return;
    }
    ++state.tick;
    state.happenings.clear();

    const bool hasQuitters = removeQuitters(state, inputs);
    if (!state.flames.empty()) {
        burnOut(state);
    }
    // Before walking, so that a bomb lands where its owner saw themselves.
    if (std::ranges::any_of(state.players, [&](const Player& player) { return mayUsePower(state, player, inputs); })) {
        usePowers(state, inputs);
    }
    walkPlayers(state, inputs);
    moveBombs(state);
    if (!state.monsters.empty()) {
        moveMonsters(state, m_scratch);
    }
    burn(state);
    if (const bool ringCloses = state.tick >= state.ring.closesAt; ringCloses || isEventful(state)) {
        collectItems(state);
        if (ringCloses) {
            closeRing(state);
        }
        takeToll(state);
        judge(state);
    } else if (hasQuitters || state.endsAt != never) {
        judge(state);
    }
}

Scene Round::scene(Viewer /*viewer*/) const {
    return sceneOf(m_state);
}

} // namespace gridfire::arena
