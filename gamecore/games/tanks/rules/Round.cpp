#include "gamecore/games/tanks/rules/Round.h"

#include "gamecore/games/tanks/design/Generator.h"

namespace gridfire::tanks {
namespace {

static_assert(restTicks > wreckTicks, "a wreck has burnt out before the next maze");

/// With their last base the enemies go too, and the tanks can take a breath.
void beginRest(State& state) {
    state.restLeft = restTicks;
    for (Tank& tank : state.tanks) {
        tank.safeUntil = state.tick + restTicks + safeTicks;
    }
    state.note(Happening::Kind::Cleared, std::ranges::find(state.tanks, false, &Tank::isOut)->position);
    for (const Enemy& enemy : state.enemies) {
        state.note(Happening::Kind::SmallBlast, enemy.position);
    }
    state.enemies.clear();
    state.shells.clear();
    state.missiles.clear();
}

void enterNextMaze(State& state) {
    ++state.mazeNumber;
    state.challenge.difficulty = std::min(state.challenge.difficulty + 1, maxDifficulty);
    state.happenings.clear();
    // Nobody should have to watch friends for a whole campaign.
    for (Tank& tank : state.tanks) {
        tank.lives = std::max(tank.lives, tank.fate == Fate::Quit ? 0 : 1);
    }
    const MazePlan plan{
        .challenge = state.challenge, .density = usualDensityAt(state.challenge.difficulty), .features = usualFeatures};
    state.enter(makeMaze(plan, state.random.next()));
}

void goOnWithCampaign(State& state) {
    if (state.restLeft > 0) {
        if (--state.restLeft == 0) {
            enterNextMaze(state);
        }
    } else if (state.maze.bases.empty()) {
        beginRest(state);
    }
}

} // namespace

void playTick(State& state, const Inputs& inputs) {
    for (Tank& tank : state.tanks) {
        play(state, tank, inputs[tank.seat]);
    }
    flyMissiles(state);
    flyShells(state);
    moveEnemies(state);
    runBases(state);
    sendWave(state);
    runDevices(state);
    judge(state);
    if (!state.outcome.isOver() && state.mazeNumber < state.mazeCount) {
        goOnWithCampaign(state);
    }
}

} // namespace gridfire::tanks
