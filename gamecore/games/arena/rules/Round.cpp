#include "gamecore/games/arena/rules/Round.h"

#include "gamecore/games/arena/rules/Belts.h"
#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/rules/Wiring.h"
#include "gamecore/games/arena/rules/battle/Ailments.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/Crown.h"
#include "gamecore/games/arena/rules/battle/RestlessBombs.h"
#include "gamecore/games/arena/rules/battle/Revenge.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"
#include "gamecore/games/arena/rules/monsters/Abilities.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {
namespace {

void followInputs(State& state, const Inputs& inputs) {
    // Bombs are put before anybody walks, so that a bomb lands where its owner saw themselves.
    usePowers(state, inputs);
    walkPlayers(state, inputs);
}

} // namespace

void playTick(State& state, const Inputs& inputs) {
    removeQuitters(state, inputs);
    burnOut(state);
    if (state.hasTwists) {
        followInputs(state, inputsAsFelt(state, inputs));
        rideRim(state, inputs);
        breedBombs(state);
        stirBombs(state);
    } else {
        followInputs(state, inputs);
    }
    moveBombs(state);
    moveMonsters(state);
    if (state.hasExtras) {
        runBelts(state);
        breakCrackedFloor(state);
        useWarps(state);
        useAbilities(state);
    }
    spreadBlasts(state);
    explodeBombs(state);
    if (state.hasTwists && !state.sparks.empty()) {
        burnSparks(state);
    }
    collectItems(state);
    closeRingIfDue(state);
    if (state.tick >= state.wallsChangeAt) {
        changeWalls(state);
    }
    applyHazards(state);
    if (state.rules.isContagious) {
        spreadCurses(state);
    }
    if (state.terms().mode == Mode::Crown) {
        updateCrown(state);
    }
    if (state.hasExtras) {
        reachCheckpoints(state);
        returnPlayers(state);
        updateDevices(state);
    }
    judge(state);
}

} // namespace gridfire::arena
