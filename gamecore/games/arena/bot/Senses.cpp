#include "gamecore/games/arena/bot/Senses.h"

#include "gamecore/games/arena/Monsters.h"
#include "gamecore/games/arena/Ring.h"

namespace gridfire::arena {
namespace {

/// An opponent's detonator is taken to leave just the time to cross its line.
constexpr int detonatorGraceTicks = 36;
constexpr int monsterCourseTicks = 100;
constexpr int opponentReachSteps = 3;

} // namespace

Temper Temper::of(Skill skill) {
    switch (skill) {
    case Skill::Easy:
        return {.reactionTicks = 30, .foresightTicks = 36, .monsterForesightTicks = 36, .pauseTicks = 20};
    case Skill::Normal:
        return {.reactionTicks = 14, .foresightTicks = 70, .monsterForesightTicks = 48, .pauseTicks = 8};
    case Skill::Hard:
        break;
    }
    return {.foresightTicks = horizonTicks, .monsterForesightTicks = 56, .pauseTicks = 4, .readsOpponents = true};
}

Senses::Senses(const State& state, const Player& self, Temper temper)
    : m_state(state), m_self(self), m_temper(temper), m_forecast(state), m_reach(state.tiles.size()) {}

const Forecast& Senses::foresee(Caution caution, Supposing supposing) {
    m_forecast.reset();
    addBombs(supposing);
    for (const Monster& monster : m_state.monsters) {
        addMonster(monster, caution);
    }
    if (caution == Caution::Wary) {
        for (const Player& player : m_state.players) {
            addOpponent(player, supposing);
        }
    }
    addRing();
    m_forecast.solve(m_self.unitsPerTick(m_state.tick), m_self.invincibleUntil - m_state.tick);
    return m_forecast;
}

void Senses::addBombs(Supposing supposing) {
    for (const Bomb& bomb : m_state.bombs) {
        // The HUD shows the owner's range; it does not show a curse that shortens it.
        const Player* owner = m_state.playerAt(bomb.owner);
        const int range = owner != nullptr ? owner->range : bomb.range;
        const bool isMine = bomb.owner == m_self.seat;
        int explodesIn = bomb.explodesAt - m_state.tick;
        int lastsTicks = burnTicks;
        if (bomb.explodesAt == never) {
            explodesIn = !isMine ? detonatorGraceTicks : (supposing == Supposing::IDetonate ? 1 : fuseTicks);
            lastsTicks = isMine ? burnTicks : horizonTicks;
        }
        // One who is about to put a bomb looks round first.
        const bool isNoticed = m_state.tick - bomb.putAt >= m_temper.reactionTicks &&
                               (explodesIn <= m_temper.foresightTicks || supposing != Supposing::Nothing);
        if (!isMine && !isNoticed) {
            // Still a link in the chains of those that are minded.
            m_forecast.addBomb(bomb.cell(), range, 2 * horizonTicks);
            continue;
        }
        Cell rest = bomb.cell();
        for (int ticks = 0; bomb.sliding && ticks < explodesIn && m_state.tileAt(rest.next(bomb.heading)).isFree();
             ticks += unitsPerCell / slideUnitsPerTick) {
            rest = rest.next(bomb.heading);
        }
        m_forecast.addBomb(rest, range, explodesIn, lastsTicks);
    }
    if (supposing == Supposing::IPutABomb) {
        m_forecast.addBomb(m_self.cell(), m_self.range, fuseTicks + 1);
    }
}

void Senses::addMonster(const Monster& monster, Caution caution) {
    constexpr int sightSteps = 9;
    if (manhattanDistance(monster.cell(), m_self.cell()) > sightSteps) {
        return;
    }
    const int speed = unitsPerTickOf(monster.species);
    const int ticksPerCell = unitsPerCell / speed;
    const auto canPass = [&](Cell cell) {
        return m_forecast.isOpen(cell) || (monster.species == Species::Phaser && m_state.tileAt(cell).isSolid());
    };

    const int past = monster.position.pastCentre(monster.facing);
    int entersIn = (-halfCell - past) / speed;
    for (Cell cell = monster.cell(); entersIn < monsterCourseTicks; entersIn += ticksPerCell) {
        m_forecast.addDanger(cell, entersIn, entersIn + (2 * ticksPerCell));
        cell = cell.next(monster.facing);
        if (!canPass(cell)) {
            break;
        }
    }
    if (caution == Caution::Hopeful) {
        return;
    }
    // It can turn only in the middle of a cell.
    const Cell turn =
        past > 0 && canPass(monster.cell().next(monster.facing)) ? monster.cell().next(monster.facing) : monster.cell();
    const int turnsIn = (turn == monster.cell() ? std::abs(past) : unitsPerCell - past) / speed;
    const int foresight = m_temper.monsterForesightTicks;
    m_reach.clear();
    m_reach.addSource(turn);
    m_reach.spread(canPass, (foresight - turnsIn + (ticksPerCell / 2)) / ticksPerCell);
    for (const Cell cell : m_reach.reached()) {
        m_forecast.addDanger(cell, turnsIn + (m_reach.stepsTo(cell) * ticksPerCell) - (ticksPerCell / 2), foresight);
    }
}

void Senses::addOpponent(const Player& opponent, Supposing supposing) {
    if (opponent.seat == m_self.seat || !opponent.isAlive() || m_state.bombsOut(opponent.seat) >= opponent.bombCount ||
        manhattanDistance(opponent.cell(), m_self.cell()) > 2 * opponentReachSteps) {
        return;
    }
    m_reach.clear();
    m_reach.addSource(opponent.cell());
    m_reach.spread([this](Cell cell) { return m_state.tiles[cell].isFree() && cell != m_self.cell(); },
                   opponentReachSteps);
    for (const Cell cell : m_reach.reached()) {
        if (cell != m_self.cell() && m_reach.stepsTo(cell) <= manhattanDistance(cell, m_self.cell())) {
            m_forecast.block(cell);
        }
    }
    if (supposing == Supposing::IPutABomb && m_state.tiles[opponent.cell()].isFree()) {
        m_forecast.addBomb(opponent.cell(), opponent.range, fuseTicks + 1);
    }
}

int Senses::closesIn(Cell cell) const {
    const Ring& ring = m_state.ring;
    const int closingsOff = m_state.tiles[cell].ring - ring.closed;
    if (ring.closesAt == never || closingsOff > 2) {
        return never;
    }
    return ring.closesAt - m_state.tick + (closingsOff == 2 ? countdownAfter(ring.countdownTicks) : 0);
}

void Senses::addRing() {
    if (m_state.ring.closesAt - m_state.tick > horizonTicks) {
        return;
    }
    // No farther than the bot can get within the forecast.
    constexpr int reach = horizonTicks * skateUnitsPerTick / unitsPerCell;
    for (const Cell offset : cellsOf({(2 * reach) + 1, (2 * reach) + 1})) {
        const Cell cell{m_self.cell().x + offset.x - reach, m_self.cell().y + offset.y - reach};
        // The last ring leaves nowhere to go, and is no reason to give up.
        const Tile tile = m_state.tileAt(cell);
        if (tile.ground < Ground::Wall && tile.ring < m_state.ring.count && closesIn(cell) <= horizonTicks) {
            m_forecast.addClosing(cell, closesIn(cell));
        }
    }
}

} // namespace gridfire::arena
