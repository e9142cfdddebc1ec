#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

using enum Happening::Kind;

constexpr int fuelWarningTicks = 4 * ticksPerSecond;
static_assert(lowFuel % fuelWarningTicks == 0, "the first warning comes as the fuel gets low");

void wreck(State& state, Tank& tank, Fate fate) {
    tank.fate = fate;
    tank.wreckedAt = state.tick;
    tank.steering.reset();
    tank.swingsTo.reset();
    tank.owesShot = false;
    state.note(LargeBlast, tank.position, numberOf(tank.seat));
}

void burnOut(State& state, Tank& tank) {
    if (state.tick >= tank.wreckedAt + wreckTicks && --tank.lives > 0) {
        state.putOnStart(tank);
        tank.safeUntil = state.tick + safeTicks;
    }
}

void burnFuel(State& state, Tank& tank) {
    tank.fuel = std::max(tank.fuel - 1, 0);
    if (tank.fuel == 0) {
        wreck(state, tank, Fate::Fuel);
    } else if (tank.fuel <= lowFuel && tank.fuel % fuelWarningTicks == 0) {
        state.note(LowFuel, tank.position, numberOf(tank.seat));
    }
}

void shoot(State& state, Tank& tank, const Input& input) {
    tank.owesShot = tank.owesShot || input.pressed.contains(fireAction);
    if ((tank.owesShot || input.held.contains(fireAction)) && state.tick >= tank.firedAt + reloadTicks) {
        tank.owesShot = false;
        tank.firedAt = state.tick;
        const Gun gun = tank.gunAt(state.tick);
        for (const int eighths : std::span(turnsBySize).first(gun == Gun::Spread ? 3 : 1)) {
            state.shells.push_back({state.newId(), tank.position, shellPace.along(turned(tank.turret, eighths)),
                                    tank.seat, state.tick, gun});
        }
    }
    if (input.pressed.contains(missileAction)) {
        launchMissile(state, tank);
    }
}

void feelMines(State& state, Tank& tank) {
    Offset pull;
    for (const Fixture& mine : state.maze.mines) {
        if ((centreOf(mine.cell) - tank.position).reach() < rammingReach) {
            setOffMine(state, mine.cell);
            harm(state, tank, Fate::Mine);
            return;
        }
        // Only the strongest counts, or a field of mines would be a trap with no way out.
        pull = std::max(pull, state.maze.pullOf(mine, tank.position),
                        [](Offset a, Offset b) { return a.length() < b.length(); });
    }
    if (!state.isSafe(tank)) {
        shove(state.maze, tank.position, pull);
    }
}

void takeCans(State& state, Tank& tank) {
    const auto touches = [&](const Fixture& can) { return (centreOf(can.cell) - tank.position).reach() < canReach; };
    if (std::erase_if(state.maze.cans, touches) > 0) {
        refuel(state, tank);
    }
}

} // namespace

void play(State& state, Tank& tank, const Input& input) {
    if (tank.isOut()) {
        return;
    }
    if (input.quits) {
        wreck(state, tank, Fate::Quit);
        tank.lives = 0;
        return;
    }
    if (!tank.isInPlay()) {
        burnOut(state, tank);
        return;
    }
    if (isOfBase(drive(state.maze, tank, input.held | input.pressed, state.tick))) {
        harm(state, tank, Fate::Base);
    }
    if (tank.isInPlay()) {
        shoot(state, tank, input);
        takeCans(state, tank);
        touchThings(state, tank);
        feelMines(state, tank);
    }
    if (tank.steering && state.restLeft == 0) {
        burnFuel(state, tank);
    }
}

void harm(State& state, Tank& tank, Fate fate) {
    if (!state.isSafe(tank)) {
        wreck(state, tank, fate);
    }
}

void refuel(State& state, Tank& tank) {
    tank.fuel = fullFuel;
    state.note(Refuel, tank.position, numberOf(tank.seat));
}

void setOffMine(State& state, Cell cell) {
    std::erase_if(state.maze.mines, [cell](const Fixture& mine) { return mine.cell == cell; });
    state.maze.placeBlocks();
    state.note(LargeBlast, centreOf(cell));
}

} // namespace gridfire::tanks
