#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

void kill(State& state, Player& player, Fate fate);

template <typename Dies>
void killMonsters(State& state, Dies dies) {
    std::erase_if(state.monsters, [&](const Monster& monster) {
        if (!dies(monster)) {
            return false;
        }
        state.happenings.push_back(
            {.kind = Happening::Kind::MonsterDied, .position = monster.position, .species = monster.species});
        return true;
    });
}

void removeQuitters(State& state, const Inputs& inputs);

/// Kills whoever is over a pit, stands in fire, meets a monster, or stops being a ghost inside something solid.
void applyHazards(State& state);

/// Sets the outcome once the round is decided.
void judge(State& state);

} // namespace gridfire::arena
