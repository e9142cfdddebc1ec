#include "gamecore/games/arena/bot/Appraisal.h"

#include "gamecore/games/arena/bot/Course.h"

namespace gridfire::arena {
namespace {

constexpr int itemWorth = 90;
constexpr int firstBoxWorth = 36;
constexpr int nextBoxWorth = 10;
constexpr int maxBoxesWorth = firstBoxWorth + (3 * nextBoxWorth);
constexpr int victimWorth = 30;
static_assert(std::max(itemWorth, maxBoxesWorth + victimWorth) == Appraisal::maxWorth);
constexpr int curseCost = 80;
constexpr int dangerCost = 70;
constexpr int deadEndCost = 40;
constexpr int ringCost = 120;
constexpr int aloofSteps = 5;
/// This is above a step's cost, so that with nothing else to do the bot closes in.
constexpr int preyDistanceCost = Appraisal::stepCost + 1;
constexpr int ringWorryTicks = 10 * ticksPerSecond;

/// Whether the bot would rather open the boxes around it than go looking for a fight with the little that it has.
bool isArming(const Senses& senses) {
    constexpr int armingTicks = 45 * ticksPerSecond;
    constexpr int enoughBombs = 4;
    constexpr int side = 11;
    const State& state = senses.state();
    const Cell here = senses.self().cell();
    const auto isBox = [&](Cell offset) {
        return state.tileAt({here.x + offset.x - (side / 2), here.y + offset.y - (side / 2)}).ground == Ground::Box;
    };
    return senses.profile().readsOpponents && senses.nerve() == Nerve::Wary && state.tick < armingTicks &&
           senses.self().bombCount < enoughBombs && std::ranges::any_of(cellsOf({side, side}), isBox);
}

} // namespace

Appraisal::Appraisal(const Senses& senses, const Forecast& forecast)
    : m_state(senses.state()), m_self(senses.self()), m_senses(senses), m_forecast(forecast),
      m_hasBomb(canPutBomb(m_state, m_self)) {
    for (const Player* rival : senses.rivals()) {
        m_prey[m_preyCount++] = rival->cell();
    }
    // Monsters are hunted only by one who has to; others bomb them when they come near.
    const auto nearest = std::ranges::min_element(
        m_state.monsters, {}, [&](const Monster& monster) { return manhattanDistance(monster.cell(), m_self.cell()); });
    constexpr int nearSteps = 4;
    if (nearest != m_state.monsters.end() &&
        (m_state.players.size() == 1 || manhattanDistance(nearest->cell(), m_self.cell()) <= nearSteps)) {
        m_prey[m_preyCount++] = nearest->cell();
    }
    if (m_preyCount > 0) {
        // Two steps off is near enough to strike, and leaves room to run.
        // One who reads opponents stays out of a crowd, where two bombs can shut any way out.
        m_strikingSteps =
            senses.profile().readsOpponents && m_preyCount > 1 && senses.nerve() == Nerve::Wary ? aloofSteps : 2;
        // The more nerve a bot has, the longer a way round it takes to get at its prey.
        m_preyStepCost =
            (m_hasBomb ? preyDistanceCost : preyDistanceCost / 2) * std::max(static_cast<int>(senses.nerve()), 1);
        m_preyStepCost = isArming(senses) ? 1 : m_preyStepCost;
        m_approachSteps = stepsToPrey(m_self.cell()) - m_strikingSteps;
    }
}

bool Appraisal::hasPreyInLine(Cell cell) const {
    return std::ranges::any_of(prey(), [&](Cell each) {
        if ((each.x != cell.x && each.y != cell.y) || manhattanDistance(each, cell) > m_self.range) {
            return false;
        }
        while (each != cell && m_state.tiles[each].isFree()) {
            each = {each.x + std::clamp(cell.x - each.x, -1, 1), each.y + std::clamp(cell.y - each.y, -1, 1)};
        }
        return each == cell;
    });
}

/// The boxes and items that a blast from here would reach.
inline BombYield Appraisal::blastAt(Spot spot) const {
    BombYield yield;
#pragma GCC unroll 4
    for (const Direction way : allDirections) {
        Spot reached = spot;
        for (int cellsLeft = m_self.range; cellsLeft > 0; --cellsLeft) {
            reached = reached.next(way);
            const Tile& tile = m_state.tiles[reached];
            if (!tile.isFree()) {
                yield.boxes += tile.ground == Ground::Box && !m_forecast.isBlasted(reached) ? 1 : 0;
                break;
            }
            yield.items += tile.item != Item::None && !isCurse(tile.item) ? 1 : 0;
        }
    }
    return yield;
}

BombYield Appraisal::yieldOf(Spot spot) const {
    const Course course = followBomb(m_state, {.from = spot, .explodesIn = m_state.fuseTicks});
    if (course.isTakenAway) {
        return {.hasVictim = m_preyCount > 0 && m_state.tiles[course.end].surface == Surface::Mortar};
    }
    BombYield yield = blastAt(course.end);
    yield.hasVictim = hasPreyInLine(course.end.cell());
    return yield;
}

/// Whether a bomb here leaves a corner, or an end out of range, to hide in. One that the floor takes away always does.
bool Appraisal::hasRefuge(Spot spot) const {
    const auto isWalkable = [this](Spot each) { return m_state.tiles[each].isWalkable(); };
    for (const Direction way : allDirections) {
        for (int steps = 1; isWalkable(spot.next(way, steps)); ++steps) {
            const Spot reached = spot.next(way, steps);
            if (steps > m_self.range || isWalkable(reached.next(clockwise(way))) ||
                isWalkable(reached.next(opposite(clockwise(way))))) {
                return true;
            }
        }
    }
    return movesBombs(m_state.tiles[spot].surface);
}

inline int Appraisal::riskOf(Spot spot, int arrivalSlot, int preySteps) const {
    int risk = later(m_forecast.deadly(spot), arrivalSlot) != 0 ? dangerCost : 0;
    if (m_state.ring.closesAt - m_state.tick < ringWorryTicks) {
        risk += ringCost * std::max(ringWorryTicks - m_senses.closesIn(spot), 0) / ringWorryTicks;
    }
    constexpr int crowdedSteps = 4;
    const bool dropsBombs = m_self.suffers(Item::Dropper, m_state.tick);
    if (dropsBombs || (m_senses.profile().readsOpponents && preySteps <= crowdedSteps)) {
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction way) { return m_state.tiles[spot.next(way)].isWalkable(); });
        risk += exits <= 1 ? deadEndCost : 0;
        risk += dropsBombs && (exits <= 2 || !hasRefuge(spot)) ? deadEndCost : 0;
    }
    return risk;
}

/// What there is to take or to bomb.
inline int Appraisal::gainOf(Spot spot, int preySteps, int toBeat) const {
    const Tile& tile = m_state.tiles[spot];
    if (tile.item != Item::None && tile.ground == Ground::Floor) {
        return isCurse(tile.item) ? -curseCost : itemWorth;
    }
    const bool mayStrike = m_hasBomb && (preySteps <= m_self.range || movesBombs(tile.surface));
    if (toBeat >= maxBoxesWorth + (mayStrike ? victimWorth : 0) || !tile.isFree()) {
        return 0;
    }
    const BombYield yield = movesBombs(tile.surface) || mayStrike ? yieldOf(spot) : blastAt(spot);
    int gain = yield.boxes > 0 && yield.items == 0 ? firstBoxWorth + (nextBoxWorth * (yield.boxes - 1)) : 0;
    gain += yield.hasVictim && m_hasBomb ? victimWorth : 0;
    return gain > std::max(toBeat, 0) && hasRefuge(spot) ? gain : 0;
}

[[gnu::flatten]] int Appraisal::worthOf(Spot spot, int arrivalSlot, int toBeat) const {
    const int preySteps = stepsToPrey(spot.cell());
    const int cost = (m_preyStepCost * std::abs(preySteps - m_strikingSteps)) + riskOf(spot, arrivalSlot, preySteps);
    return gainOf(spot, preySteps, toBeat + cost) - cost;
}

} // namespace gridfire::arena
