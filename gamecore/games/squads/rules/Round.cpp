#include "gamecore/games/squads/rules/Round.h"

#include "gamecore/games/squads/rules/Items.h"

namespace gridfire::squads {
namespace {

bool isDecided(const State& state) {
    return std::popcount(state.livingTeams()) <= 1;
}

void judge(State& state) {
    if (!state.blasts.empty() || !isDecided(state)) {
        return;
    }
    const unsigned teams = state.livingTeams();
    state.outcome.state = teams == 0 ? Outcome::State::Draw : Outcome::State::Won;
    for (const Player& player : state.players) {
        if (player.team == std::countr_zero(teams)) {
            state.outcome.winners.insert(player.seat);
        }
    }
}

} // namespace

void obey(State& state, Player& player, Input input) {
    if (input.quits) {
        putOut(state, player, Fate::Quit);
        return;
    }
    // A direction that is held as the round begins was pressed during the countdown.
    if (state.tick == 1) {
        input.pressed = input.pressed | input.held.without({bombAction, stopAction});
    }
    if (input.pressed.contains(bombAction)) {
        dropBomb(state, player);
    }
    steer(player, input);
}

void playTick(State& state, const Inputs& inputs) {
    ageBlasts(state);
    // Or spawn points that feed each other's blasts could put off the end for ever.
    if (!isDecided(state)) {
        spawnItems(state);
    }
    for (Player& player : state.players) {
        if (player.isAlive()) {
            obey(state, player, inputs[player.seat]);
        }
    }
    takeSteps(state);
    burn(state);
    judge(state);
}

} // namespace gridfire::squads
