#include "gamecore/games/expedition/rules/Round.h"

#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

void playHeroes(State& state, const Inputs& inputs) {
    for (std::size_t turn = 0; turn < state.heroes.size() && !state.outcome.isOver(); ++turn) {
        Hero& hero = state.heroInTurn(turn);
        play(state, hero, inputs[hero.seat]);
        runPet(state, hero);
    }
}

} // namespace

void playTick(State& state, const Inputs& inputs) {
    for (Hero& hero : state.heroes) {
        if (inputs[hero.seat].quits) {
            hero.hasQuit = true;
            hero.health = 0;
        }
    }
    if (state.setbackLeft == 0) {
        playHeroes(state, inputs);
        runTurrets(state);
        flyShots(state);
        runCreatures(state);
        runGround(state);
        runDevices(state);
        gather(state);
    }
    if (!state.outcome.isOver()) {
        judge(state);
    }
    std::erase_if(state.things, [](const Thing& thing) { return thing.kind == Thing::Kind::Gone; });
}

} // namespace gridfire::expedition
