#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

constexpr int missileTurnTicks = 3;
constexpr int seekingRange = 9 * unitsPerCell;
/// It bursts this near an enemy.
constexpr int fuseReach = 150;
constexpr int burstReach = 3 * halfCell;

/// The way to the nearest enemy, nest or base that it sees, and that is not behind it.
std::optional<Offset> wayToTarget(const State& state, const Missile& missile) {
    std::optional<Offset> best;
    int nearest = seekingRange;
    const auto consider = [&](Point target) {
        const Offset way = target - missile.position;
        if (way.length() < nearest && std::abs(eighthsBetween(missile.heading, way.heading())) <= 2 &&
            state.maze.hasLine(missile.position, target, Block::Breakable)) {
            nearest = way.length();
            best = way;
        }
    };
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.isGone) {
            consider(enemy.position);
        }
    }
    for (const Base& base : state.maze.bases) {
        consider(centreOf(base.cell));
    }
    for (const devices::Nest& nest : state.maze.devices.nests) {
        if (!nest.isDestroyed) {
            consider(centreOf(nest.cell));
        }
    }
    return best;
}

void steer(const State& state, Missile& missile) {
    if (const std::optional<Offset> way = wayToTarget(state, missile); way && way->heading() != missile.heading) {
        missile.heading = turned(missile.heading, eighthsBetween(missile.heading, way->heading()) > 0 ? 1 : -1);
    }
}

/// It clears the cells round it, but harms no player, no core and no switch.
void burst(State& state, const Missile& missile) {
    state.note(Happening::Kind::MissileBlast, missile.position);
    for (Enemy& enemy : state.enemies) {
        if (!enemy.isGone && (enemy.position - missile.position).reach() < burstReach &&
            state.maze.hasLine(missile.position, enemy.position)) {
            hurtEnemy(state, enemy, enemy.health, missile.owner);
        }
    }
    for (const Heading side : allHeadings) {
        const Cell cell = neighbour(missile.position.cell(), side);
        const Block block = state.maze.at(cell);
        if (block == Block::Breakable) {
            breakWall(state, cell, true);
        } else if (block == Block::Armour) {
            chipArmour(state, cell, fullArmour);
        } else if (block == Block::Mine || block == Block::Nest) {
            strikeCell(state, cell, missile.owner);
        }
    }
}

/// Whether it has burst.
bool fly(State& state, Missile& missile) {
    const int age = state.tick - missile.firedAt;
    if (age > 0 && age % missileTurnTicks == 0) {
        steer(state, missile);
    }
    const Point next = missile.position + missilePace.along(missile.heading);
    const Block block = state.maze.struck(missile.position, next);
    if (block == Block::None || block == Block::Water) {
        missile.position = next;
        const auto isNear = [&](const Enemy& enemy) {
            return !enemy.isGone && (enemy.position - next).reach() < fuseReach;
        };
        if (age < missileTicks && std::ranges::none_of(state.enemies, isNear)) {
            return false;
        }
    } else if (block == Block::Core || block == Block::Switch) {
        strikeCell(state, next.cell(), missile.owner);
    }
    burst(state, missile);
    return true;
}

} // namespace

void launchMissile(State& state, Tank& tank) {
    if (tank.missiles > 0 && state.tick >= tank.launchedAt + relaunchTicks) {
        --tank.missiles;
        tank.launchedAt = state.tick;
        state.missiles.push_back({state.newId(), tank.position, tank.turret, tank.seat, state.tick});
    }
}

void flyMissiles(State& state) {
    for (Missile& missile : state.missiles) {
        missile.isGone = fly(state, missile);
    }
    std::erase_if(state.missiles, [](const Missile& missile) { return missile.isGone; });
}

} // namespace gridfire::tanks
