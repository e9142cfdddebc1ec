
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

using enum Happening::Kind;

constexpr int enemyShellRange = gunnerRange + (2 * unitsPerCell);

/// A heavy tank's armour is thick only in front.
int hitsOn(const Enemy& enemy, const Shell& shell) {
    const bool isFromFront = std::abs(eighthsBetween(enemy.hull, shell.velocity.heading())) >= 3;
    return isFromFront ? 1 : flankHits;
}

bool hitsEnemy(State& state, const Shell& shell, Point place) {
    for (Enemy& enemy : state.enemies) {
        if ((enemy.position - place).reach() < ownShellReach && !enemy.isGone) {
            hurtEnemy(state, enemy, hitsOn(enemy, shell), *shell.owner);
            return true;
        }
    }
    return false;
}

/// At the very corner of a wall it goes back the way that it came.
void bounce(const Maze& maze, Shell& shell) {
    const Point from = shell.position;
    const Point to = from + shell.velocity;
    const bool isStoppedAcross = maze.at(Point{to.x, from.y}) > Block::Core;
    const bool isStoppedDown = maze.at(Point{from.x, to.y}) > Block::Core;
    shell.velocity.x *= isStoppedAcross || !isStoppedDown ? -1 : 1;
    shell.velocity.y *= isStoppedDown || !isStoppedAcross ? -1 : 1;
}

/// Whether it is spent.
bool flyOwn(State& state, Shell& shell) {
    const Point next = shell.position + shell.velocity;
    const Block block = state.maze.struck(shell.position, next);
    if (block == Block::None || block == Block::Water) {
        shell.position = next;
        return hitsEnemy(state, shell, next);
    }
    // A plate is no shelter for what stands on it.
    if (block == Block::Armour && hitsEnemy(state, shell, centreOf(next.cell()))) {
        return true;
    }
    if (block < Block::Barrier) {
        strikeCell(state, next.cell(), *shell.owner);
    }
    if (block == Block::Armour) {
        state.note(ArmourSpark, next);
    } else if (block > Block::Core) {
        state.note(block == Block::Switch ? ArmourSpark : WallSpark, shell.position);
    }
    const bool bounces =
        block >= Block::Barrier && shell.gun == Gun::Ricochet && state.tick < shell.firedAt + bouncingTicks;
    if (bounces) {
        bounce(state.maze, shell);
    }
    return !bounces;
}

/// Whether it is spent. It flies over armour, nests and mines, and breaks nothing.
bool flyHostile(State& state, Shell& shell) {
    const Point next = shell.position + shell.velocity;
    if (state.maze.struck(shell.position, next) >= Block::Core ||
        state.tick - shell.firedAt > enemyShellRange / state.challenge.enemyShellSpeed()) {
        state.note(WallSpark, shell.position);
        return true;
    }
    shell.position = next;
    for (Tank& tank : state.tanks) {
        if (tank.isInPlay() && (tank.position - next).reach() < enemyShellReach) {
            harm(state, tank, Fate::Shot);
            shell.isGone = true;
        }
    }
    return shell.isGone;
}

} // namespace

void hurtEnemy(State& state, Enemy& enemy, int hits, Seat by) {
    enemy.health = std::max(enemy.health - hits, 0);
    enemy.isGone = enemy.health == 0;
    state.note(enemy.isGone ? SmallBlast : ArmourSpark, enemy.position);
    if (enemy.isGone) {
        state.award(by, enemy.species == Species::Heavy ? heavyWorthInEnemies : 1);
    }
}

void strikeCell(State& state, Cell cell, Seat by) {
    switch (state.maze.at(cell)) {
    case Block::Mine:
        setOffMine(state, cell);
        break;
    case Block::Nest:
        destroyNest(state, cell);
        state.award(by, nestWorthInEnemies);
        break;
    case Block::Armour:
        chipArmour(state, cell, 1);
        break;
    case Block::Core:
        destroyBase(state, cell);
        state.award(by, baseWorthInEnemies);
        break;
    case Block::Breakable:
        breakWall(state, cell, false);
        break;
    case Block::Switch:
        strikeSwitch(state, cell);
        break;
    default:
        break;
    }
}

void flyShells(State& state) {
    for (Shell& shell : state.shells) {
        shell.isGone = shell.owner ? flyOwn(state, shell) : flyHostile(state, shell);
    }
    std::erase_if(state.shells, [](const Shell& shell) { return shell.isGone; });
    std::erase_if(state.enemies, [](const Enemy& enemy) { return enemy.isGone; });
}

} // namespace gridfire::tanks
