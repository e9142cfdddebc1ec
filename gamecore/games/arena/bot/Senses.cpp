#include "gamecore/games/arena/bot/Senses.h"

#include "gamecore/games/arena/Monsters.h"
#include "gamecore/games/arena/Ring.h"

namespace gridfire::arena {
namespace {

/// How soon after putting a bomb one with a detonator may be out of its way and fire it.
constexpr int detonatorGraceTicks = 36;
constexpr int detonatorHopeTicks = 70;
constexpr int monsterCourseTicks = 100;
constexpr int shieldMarginTicks = ticksPerSecond;
constexpr int spareTicks = 20;
constexpr int opponentReachSteps = 3;

} // namespace

Temper Temper::of(Skill skill) {
    switch (skill) {
    case Skill::Easy:
        return {.reactionTicks = 45,
                .foresightTicks = 24,
                .monsterForesightTicks = 36,
                .pauseTicks = 24,
                .reloadTicks = 150};
    case Skill::Normal:
        return {
            .reactionTicks = 14, .foresightTicks = 70, .monsterForesightTicks = 48, .pauseTicks = 8, .reloadTicks = 30};
    case Skill::Hard:
        break;
    }
    return {.foresightTicks = horizonTicks,
            .monsterForesightTicks = 56,
            .pauseTicks = 4,
            .reloadTicks = 12,
            .readsOpponents = true};
}

Senses::Senses(const State& state, const Player& self, Temper temper)
    : m_state(state), m_self(self), m_temper(temper), m_forecast(state), m_reach(state.tiles.size()) {
    m_threats.reserve(state.players.size() * 4 * opponentReachSteps * opponentReachSteps);
}

const Forecast& Senses::foresee(Caution caution, Supposing supposing, const Threat* threat) {
    m_forecast.reset(caution == Caution::Usual && m_temper.readsOpponents ? spareTicks : 0);
    addBombs(caution, supposing);
    for (const Monster& monster : m_state.monsters) {
        addMonster(monster, caution);
    }
    if (threat != nullptr) {
        m_forecast.addFutureBomb(threat->cell, threat->range, threat->putIn, threat->explodesIn);
    }
    addRing();
    // A dropper who walks through fire feeds it, and would still be in it when the shield goes.
    const bool usesShield = !m_self.suffers(Item::Dropper, m_state.tick);
    m_forecast.solve(m_self.unitsPerTick(m_state.tick),
                     usesShield ? m_self.invincibleUntil - m_state.tick - shieldMarginTicks : 0);
    return m_forecast;
}

void Senses::addBombs(Caution caution, Supposing supposing) {
    // One who has a bomb out, or is about to put one, is on the alert and looks further.
    const bool isAlert = supposing != Supposing::Nothing || m_state.bombsOut(m_self.seat) > 0;
    const int foresightTicks = m_temper.foresightTicks * (isAlert ? 2 : 1);
    for (const Bomb& bomb : m_state.bombs) {
        // The HUD shows the owner's range; it does not show a curse that shortens it.
        const Player* owner = m_state.playerAt(bomb.owner);
        const int range = owner != nullptr ? owner->range : bomb.range;
        const bool isMine = bomb.owner == m_self.seat;
        int explodesIn = bomb.explodesAt - m_state.tick;
        int lastsTicks = burnTicks;
        if (bomb.explodesAt == never) {
            const int mineIn = supposing == Supposing::IDetonate ? 1 : fuseTicks;
            explodesIn = isMine ? mineIn : (caution == Caution::Hopeful ? detonatorHopeTicks : 1);
            lastsTicks = isMine || caution == Caution::Hopeful ? burnTicks : horizonTicks;
        }

        const bool isNoticed = m_state.tick - bomb.putAt >= m_temper.reactionTicks && explodesIn <= foresightTicks;
        if (!isMine && !isNoticed) {
            // Still a link in the chains of those that are minded.
            m_forecast.addBomb(bomb.cell(), range, 2 * horizonTicks);
            continue;
        }
        Cell rest = bomb.cell();
        for (int ticks = 0; bomb.sliding && ticks < explodesIn && m_state.tileAt(rest.next(bomb.heading)).isFree();
             ticks += unitsPerCell / slideUnitsPerTick) {
            // Anyone who steps in its way stops it here.
            m_forecast.addFutureBomb(rest, range, ticks, explodesIn);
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

std::span<const Threat> Senses::threats() {
    m_threats.clear();
    for (const Player& opponent : m_state.players) {
        if (opponent.seat == m_self.seat || !opponent.isAlive() ||
            manhattanDistance(opponent.cell(), m_self.cell()) > 2 * (opponentReachSteps + 1)) {
            continue;
        }
        int readyIn = m_state.bombsOut(opponent.seat) < opponent.bombCount ? 0 : never;
        for (const Bomb& bomb : m_state.bombs) {
            readyIn = bomb.owner == opponent.seat ? std::min(readyIn, bomb.explodesAt - m_state.tick) : readyIn;
        }
        if (readyIn > fuseTicks) {
            continue;
        }
        const int ticksPerCell = unitsPerCell / (opponent.hasSkates ? skateUnitsPerTick : walkUnitsPerTick);
        m_reach.clear();
        m_reach.addSource(opponent.cell());
        m_reach.spread([this](Cell cell) { return m_state.tiles[cell].isFree(); }, opponentReachSteps);
        for (const Cell cell : m_reach.reached()) {
            if (m_state.tiles[cell].isFree()) {
                const int putIn = std::max(readyIn, (m_reach.stepsTo(cell) - 1) * ticksPerCell);
                m_threats.push_back(
                    {cell, opponent.range, putIn, putIn + (opponent.hasDetonator ? detonatorGraceTicks : fuseTicks)});
            }
        }
    }
    if (m_self.suffers(Item::Dropper, m_state.tick)) {
        const int putIn = unitsPerCell / m_self.unitsPerTick(m_state.tick);
        for (const Direction direction : allDirections) {
            if (const Cell cell = m_self.cell().next(direction); m_state.tileAt(cell).isFree()) {
                m_threats.push_back({cell, m_self.range, putIn, putIn + fuseTicks});
            }
        }
    }
    return m_threats;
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
