#include "gamecore/games/arena/Round.h"

#include "gamecore/games/arena/Blasts.h"
#include "gamecore/games/arena/Bombs.h"
#include "gamecore/games/arena/Deaths.h"
#include "gamecore/games/arena/Floors.h"
#include "gamecore/games/arena/Items.h"
#include "gamecore/games/arena/Monsters.h"
#include "gamecore/games/arena/Ring.h"
#include "gamecore/games/arena/Scenes.h"
#include "gamecore/games/arena/Walking.h"

namespace gridfire::arena {

void Round::step(const Inputs& inputs) {
    if (m_state.outcome.isOver()) {
        return;
    }
    ++m_state.tick;
    m_state.happenings.clear();

    burnOut(m_state);
    // Before walking, so that a bomb lands where its owner saw themselves.
    usePowers(m_state, inputs);
    walkPlayers(m_state, inputs);
    if (m_state.hasSpecialFloors) {
        workFloors(m_state);
    }
    slideBombs(m_state);
    if (m_state.hasSpecialFloors) {
        swallowBombs(m_state);
    }
    moveMonsters(m_state, m_scratch);
    spreadBlasts(m_state);
    collectItems(m_state);
    closeRingWhenDue(m_state);
    takeToll(m_state);
    judge(m_state);
}

Scene Round::scene(Viewer /*viewer*/) const {
    return sceneOf(m_state);
}

} // namespace gridfire::arena
