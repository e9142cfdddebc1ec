#include "gamecore/games/arena/bot/MonsterWatch.h"

#include "gamecore/games/arena/rules/monsters/Abilities.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {
namespace {

constexpr int monsterCourseTicks = 100;

/// Adds the dangers that only a designer's own monsters have. Returns whether those are all that it has.
bool addOwnMonster(const State& state, const Monster& monster, Forecast& forecast) {
    const auto add = [&](Cell cell, int fromTick, int toTick) {
        if (state.tiles.size().contains(cell)) {
            forecast.addDanger(cell, fromTick, toTick);
        }
    };
    const bool aims = monster.doing == Monster::Doing::Aiming || monster.doing == Monster::Doing::WindingUp ||
                      monster.doing == Monster::Doing::Charging;
    const int strikesIn = std::max(monster.doingUntil - state.tick, 0);
    for (int lane = -monster.radius; lane <= monster.radius; ++lane) {
        for (int ahead = aims ? spitLength(state, monster, monster.facing, lane) : 0; ahead > 0; --ahead) {
            add(cellBefore(monster, monster.facing, ahead, lane), strikesIn, strikesIn + monsterCourseTicks);
        }
        for (const Direction way : monster.radius > 0 && monster.speed > 0 ? everyDirection : DirectionSet()) {
            add(cellBefore(monster, way, 1, lane), halfCell / monster.speed, monsterCourseTicks);
        }
    }
    if (monster.radius == 0 && monster.speed > 0) {
        return false;
    }
    for (const Cell cell : monster.coveredCells()) {
        add(cell, 0, monster.speed > 0 ? monsterCourseTicks : horizonTicks);
    }
    return true;
}

} // namespace

void foreseeMonster(const State& state, const Monster& monster, int foresightTicks, Forecast& forecast,
                    DistanceField& reach) {
    if (state.hasExtras && addOwnMonster(state, monster, forecast)) {
        return;
    }
    const int speed = monster.speed;
    const int ticksPerCell = unitsPerCell / speed;
    const auto canPass = [&](Cell cell) {
        return forecast.isOpen(cell) || (!monster.abilities.empty() && bears(state.tiles[cell], monster)) ||
               (monster.habit == Habit::Phaser && state.tiles[cell].isSolid());
    };

    const int past = monster.position.pastCentre(monster.facing);
    int entersIn = (-halfCell - past) / speed;
    for (Cell cell = monster.cell(); entersIn < monsterCourseTicks; entersIn += ticksPerCell) {
        forecast.addDanger(cell, entersIn, entersIn + (2 * ticksPerCell));
        cell = cell.next(monster.facing);
        if (!canPass(cell)) {
            break;
        }
    }
    if (foresightTicks == 0) {
        return;
    }
    // It can turn only in the middle of a cell.
    const Cell turn =
        past > 0 && canPass(monster.cell().next(monster.facing)) ? monster.cell().next(monster.facing) : monster.cell();
    const int turnsIn = (turn == monster.cell() ? std::abs(past) : unitsPerCell - past) / speed;
    reach.clear();
    reach.addSource(turn);
    reach.spread(canPass, (foresightTicks - turnsIn + (ticksPerCell / 2)) / ticksPerCell);
    for (const Cell cell : reach.reached()) {
        forecast.addDanger(cell, turnsIn + (reach.stepsTo(cell) * ticksPerCell) - (ticksPerCell / 2), foresightTicks);
    }
}

} // namespace gridfire::arena
