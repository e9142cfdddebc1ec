#include "gamecore/games/arena/bot/Appraisal.h"

namespace gridfire::arena {
namespace {

constexpr int itemWorth = 90;
constexpr int firstBoxWorth = 36;
constexpr int nextBoxWorth = 10;
constexpr int victimWorth = 30;
constexpr int curseCost = 80;
constexpr int dangerCost = 70;
constexpr int deadEndCost = 40;
constexpr int ringCost = 120;
constexpr int aloofSteps = 5;
/// Above a step's cost, so that with nothing else to do the bot closes in.
constexpr int preyDistanceCost = Appraisal::stepCost + 1;
constexpr int ringWorryTicks = 10 * ticksPerSecond;

} // namespace

bool canPutBomb(const State& state, const Player& player) {
    return state.bombsOut(player.seat) < player.bombCount && !player.suffers(Item::Jammed, state.tick);
}

Appraisal::Appraisal(const State& state, const Player& self, const Senses& senses, const Forecast& forecast,
                     Temper temper)
    : m_state(state), m_self(self), m_senses(senses), m_forecast(forecast), m_temper(temper),
      m_hasBomb(canPutBomb(state, self)) {
    for (const Player& player : state.players) {
        if (player.seat != self.seat && player.isAlive()) {
            m_prey[m_preyCount++] = player.cell();
        }
    }
    // Monsters are hunted only by one who has to; others bomb them when they come near.
    const auto nearest = std::ranges::min_element(
        state.monsters, {}, [&](const Monster& monster) { return manhattanDistance(monster.cell(), self.cell()); });
    constexpr int nearSteps = 4;
    if (nearest != state.monsters.end() &&
        (state.players.size() == 1 || manhattanDistance(nearest->cell(), self.cell()) <= nearSteps)) {
        m_prey[m_preyCount++] = nearest->cell();
    }
}

bool Appraisal::hasPreyOn(Cell cell) const {
    return std::find(m_prey.begin(), m_prey.begin() + m_preyCount, cell) != m_prey.begin() + m_preyCount;
}

int Appraisal::stepsToPrey(Cell cell) const {
    int fewest = never;
    for (int index = 0; index < m_preyCount; ++index) {
        fewest = std::min(fewest, manhattanDistance(cell, m_prey[index]));
    }
    return fewest;
}

BombYield Appraisal::yieldOf(Cell cell) const {
    BombYield yield{.victims = hasPreyOn(cell) ? 1 : 0};
    for (const Direction direction : allDirections) {
        Cell reached = cell.next(direction);
        int cellsLeft = m_self.range;
        for (; cellsLeft > 0 && m_state.tileAt(reached).isFree(); --cellsLeft, reached = reached.next(direction)) {
            const Item item = m_state.tiles[reached].item;
            yield.items += item != Item::None && !isCurse(item) ? 1 : 0;
            yield.victims += hasPreyOn(reached) ? 1 : 0;
            yield.hasRefuge = yield.hasRefuge || m_state.tileAt(reached.next(clockwise(direction))).isFree() ||
                              m_state.tileAt(reached.next(opposite(clockwise(direction)))).isFree();
        }
        const Tile end = m_state.tileAt(reached);
        yield.hasRefuge = yield.hasRefuge || end.isFree();
        yield.boxes += cellsLeft > 0 && end.ground == Ground::Box && !m_forecast.isBlasted(reached) ? 1 : 0;
    }
    return yield;
}

int Appraisal::riskOf(Cell cell, int arrivalSlot) const {
    int risk =
        (m_forecast.deadly(cell) >> static_cast<unsigned>(std::min(arrivalSlot, lastSlot))) != 0 ? dangerCost : 0;
    if (const int closesIn = m_senses.closesIn(cell); closesIn < ringWorryTicks) {
        risk += ringCost * (ringWorryTicks - closesIn) / ringWorryTicks;
    }
    constexpr int threatSteps = 4;
    const bool dropsBombs = m_self.suffers(Item::Dropper, m_state.tick);
    if (dropsBombs || (m_temper.readsOpponents && stepsToPrey(cell) <= threatSteps)) {
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction way) { return m_state.tileAt(cell.next(way)).isFree(); });
        risk += exits <= 1 ? deadEndCost : 0;
        risk += dropsBombs && (exits <= 2 || !yieldOf(cell).hasRefuge) ? deadEndCost : 0;
    }
    return risk;
}

int Appraisal::worthOf(Cell cell, int arrivalSlot) const {
    int worth = 0;
    if (const Tile& tile = m_state.tiles[cell]; tile.item != Item::None && tile.ground == Ground::Floor) {
        worth = isCurse(tile.item) ? -curseCost : itemWorth;
    } else if (const BombYield yield = yieldOf(cell); yield.hasRefuge && tile.isFree()) {
        worth = yield.boxes > 0 && yield.items == 0 ? firstBoxWorth + (nextBoxWorth * (yield.boxes - 1)) : 0;
        worth += yield.victims > 0 && m_hasBomb ? victimWorth : 0;
    }
    if (m_preyCount > 0) {
        // Two steps off is near enough to strike, and leaves room to run.
        // One who reads opponents stays out of a crowd, where two bombs can shut any way out.
        const int strikingSteps = m_temper.readsOpponents && m_preyCount > 1 ? aloofSteps : 2;
        worth -= (m_hasBomb ? preyDistanceCost : preyDistanceCost / 2) * std::abs(stepsToPrey(cell) - strikingSteps);
    }
    return worth - riskOf(cell, arrivalSlot);
}

} // namespace gridfire::arena
