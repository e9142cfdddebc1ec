#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

bool isAnybodyOnExit(const State& state) {
    return std::ranges::any_of(state.tanks, [&](const Tank& tank) {
        return tank.isInPlay() && std::ranges::count(state.maze.exits, tank.position.cell(), &Fixture::cell) > 0;
    });
}

bool isWon(const State& state) {
    if (!state.terms.isMission()) {
        return state.maze.bases.empty() && state.mazeNumber == state.mazeCount;
    }
    return (state.maze.exits.empty() || isAnybodyOnExit(state)) && !std::ranges::all_of(state.tanks, &Tank::isOut) &&
           isGoalMet(state);
}

} // namespace

int enemiesOfNests(const Maze& maze) {
    int count = 0;
    for (const devices::Nest& nest : maze.devices.nests) {
        count += nest.left;
    }
    return count;
}

int enemiesLeft(const State& state) {
    return static_cast<int>(state.enemies.size()) + enemiesOfNests(state.maze) + enemiesOfWaitingSets(state);
}

int gemsLeft(const State& state) {
    return static_cast<int>(std::ranges::count(state.maze.prizes, Item::Gem, &Prize::item));
}

bool isGoalMet(const State& state) {
    switch (state.terms.goal) {
    case goals::Goal::Exit:
        return true;
    case goals::Goal::Monsters:
        return state.maze.bases.empty() && enemiesLeft(state) == 0;
    case goals::Goal::Gems:
        return gemsLeft(state) == 0;
    case goals::Goal::Survive:
        return state.tick >= state.terms.timeLimitTicks;
    default:
        return state.maze.bases.empty();
    }
}

part::MissionEnd endOf(const State& state) {
    if (!state.outcome.isOver()) {
        return {};
    }
    return {.ending = goals::endingOf(state.outcome, !std::ranges::all_of(state.tanks, &Tank::isOut)),
            .isWithinPar = state.terms.parTicks == 0 || state.tick <= state.terms.parTicks,
            .hasEveryGem = gemsLeft(state) == 0};
}

void judge(State& state) {
    if (isWon(state)) {
        state.outcome.state = Outcome::State::Won;
        for (const Tank& tank : state.tanks) {
            state.outcome.winners.insert(tank.seat);
        }
    } else if (std::ranges::all_of(state.tanks, &Tank::isOut) || state.terms.isOutOfTime(state.tick)) {
        state.outcome.state = Outcome::State::Lost;
    }
}

} // namespace gridfire::tanks
