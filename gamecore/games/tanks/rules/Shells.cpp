
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

using enum Happening::Kind;

constexpr int enemyShellRange = gunnerRange + (2 * unitsPerCell);

void award(State& state, Seat seat, int enemies) {
    int& score = state.tankOf(seat).score;
    score = std::min(score + (enemies * state.challenge.difficulty), maxScore);
}

bool hitsEnemy(State& state, const Shell& shell, Point place) {
    for (Enemy& enemy : state.enemies) {
        if ((enemy.position - place).reach() < ownShellReach && !enemy.isGone) {
            enemy.isGone = true;
            state.note(SmallBlast, enemy.position);
            award(state, *shell.owner, 1);
            return true;
        }
    }
    return false;
}

/// Whether it is spent.
bool flyOwn(State& state, Shell& shell) {
    const Point next = shell.position + shell.velocity;
    switch (state.maze.struck(shell.position, next)) {
    case Block::None:
        shell.position = next;
        return hitsEnemy(state, shell, next);
    case Block::Mine:
        setOffMine(state, next.cell());
        break;
    case Block::Armour:
        // A plate is no shelter for what stands on it.
        if (!hitsEnemy(state, shell, centreOf(next.cell()))) {
            chipArmour(state, next.cell());
            state.note(ArmourSpark, next);
        }
        break;
    case Block::Core:
        destroyBase(state, next.cell());
        award(state, *shell.owner, baseWorthInEnemies);
        break;
    case Block::Wall:
        state.note(WallSpark, shell.position);
        break;
    }
    return true;
}

/// Whether it is spent. It flies over armour and mines.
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

void flyShells(State& state) {
    for (Shell& shell : state.shells) {
        shell.isGone = shell.owner ? flyOwn(state, shell) : flyHostile(state, shell);
    }
    std::erase_if(state.shells, [](const Shell& shell) { return shell.isGone; });
    std::erase_if(state.enemies, [](const Enemy& enemy) { return enemy.isGone; });
}

} // namespace gridfire::tanks
