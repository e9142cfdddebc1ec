#include "gamecore/games/arena/bot/Appraisal.h"

#include "gamecore/games/arena/bot/Course.h"
#include "gamecore/games/arena/bot/Gatekeeping.h"
#include "gamecore/games/arena/bot/ItemWorth.h"

namespace gridfire::arena {
namespace {

constexpr int firstBoxWorth = 36;
constexpr int nextBoxWorth = 10;
constexpr int maxBoxesWorth = firstBoxWorth + (3 * nextBoxWorth);
constexpr int victimWorth = 30;
static_assert(std::max(fullItemWorth, maxBoxesWorth + victimWorth) == Appraisal::maxWorth);
constexpr int dangerCost = 70;
constexpr int deadEndCost = 40;
constexpr int ringCostPerWorry = 3;
constexpr int beltCost = 40;
constexpr int crowdingCost = 16;
constexpr int sharedCellCost = 90;
constexpr int walledSideCost = 8;
constexpr int lureStepCost = 4 * Appraisal::stepCost;
constexpr int aloofSteps = 5;
/// This is above a step's cost, so that with nothing else to do the bot closes in.
constexpr int preyDistanceCost = Appraisal::stepCost + 1;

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

/// What each step between the bot and its prey costs.
int preyStepCostOf(const Senses& senses, bool hasBomb) {
    if (senses.ring().isEnding()) {
        return 0;
    }
    if (senses.isShutOut()) {
        return 0;
    }
    if (senses.state().hasExtras && holdsPlateByBomb(senses.state(), senses.self())) {
        // The gate is open only until that bomb explodes.
        return 2 * preyDistanceCost;
    }
    if (isArming(senses)) {
        return 1;
    }
    // The more nerve a bot has, the longer a way round it takes, though never into the ring.
    const int keenness = senses.ring().isPressing() ? 1 : std::max(static_cast<int>(senses.nerve()), 1);
    return keenness * (hasBomb || senses.self().bombCount == 0 ? preyDistanceCost : preyDistanceCost / 2);
}

} // namespace

Appraisal::Appraisal(const Senses& senses, const Forecast& forecast)
    : m_state(senses.state()), m_self(senses.self()), m_senses(senses), m_forecast(forecast),
      m_hasBomb(canPutBomb(m_state, m_self)), m_isRingPressing(senses.ring().isPressing()),
      m_isComplicated(m_state.hasExtras || !senses.teammates().empty() || senses.ring().isEnding()) {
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
        m_preyStepCost = preyStepCostOf(senses, m_hasBomb);
        m_approachSteps = stepsToPrey(m_self.cell()) - m_strikingSteps;
    }
    if (m_state.hasTwists) {
        followMode();
    }
}

/// For the crown or for paint, a bot still bombs the rivals that it meets, but does not go looking for them.
void Appraisal::followMode() {
    constexpr int safeSteps = 9;
    m_lure = lureOf(m_state, m_self);
    if (m_lure || m_state.terms().mode == Mode::Paint) {
        m_preyStepCost = 0;
    } else if (keepsAway(m_state, m_self)) {
        m_strikingSteps = safeSteps;
        m_preyStepCost = preyDistanceCost + 1;
        m_approachSteps = 0;
    }
}

bool Appraisal::isInLine(Cell target, Cell bomb) const {
    if ((target.x != bomb.x && target.y != bomb.y) || manhattanDistance(target, bomb) > m_self.range) {
        return false;
    }
    const auto isPassed = [this](const Tile& tile) {
        return tile.isFree() || (m_self.hasPierce && tile.ground == Ground::Box);
    };
    while (target != bomb && isPassed(m_state.tiles[target])) {
        target = {target.x + std::clamp(bomb.x - target.x, -1, 1), target.y + std::clamp(bomb.y - target.y, -1, 1)};
    }
    return target == bomb;
}

bool Appraisal::wouldBlastTeammate(Cell bomb) const {
    return m_state.rules.hasFriendlyFire &&
           std::ranges::any_of(m_senses.teammates(), [&](const Player* mate) { return isInLine(mate->cell(), bomb); });
}

/// Whether a rival is on this cell or bound for it. Of two who share a cell, only one must give way, or both would move
/// to the next together. They take that in turns, by a lot that depends only on their seats and the time.
bool Appraisal::hasRivalOn(Spot spot) const {
    constexpr int turnTicks = 48;
    const auto lotOf = [this](const Player& player) {
        return Random(static_cast<Seed>(((m_state.tick / turnTicks) * maxSeats) + indexOf(player.seat))).next();
    };
    return std::ranges::any_of(m_senses.rivals(), [&](const Player* rival) {
        const bool isLeaving = rival->walking && rival->position.pastCentre(rival->facing) > 0;
        const Cell cell = isLeaving ? rival->cell().next(rival->facing) : rival->cell();
        return spot == cell && (cell != m_self.cell() || lotOf(*rival) > lotOf(m_self));
    });
}

bool Appraisal::isTaken(Spot spot) const {
    return m_senses.ring().isEnding() && m_forecast.isClosing(m_self.cell()) && hasRivalOn(spot);
}

bool Appraisal::mustLookFar() const {
    // The way through a gate may be a long way round, and open for only a moment.
    return m_senses.nerve() >= Nerve::Daring || !m_state.devices.gates.empty() ||
           (m_isRingPressing && m_senses.ring().worryOf(m_self.cell()) > 0);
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
                if (tile.ground != Ground::Box || !m_self.hasPierce) {
                    break;
                }
            } else if (tile.item != Item::None) {
                // Poison is in the way as a box is.
                yield.boxes += tile.item == Item::Poison ? 1 : 0;
                yield.items += isHarmful(tile.item) ? 0 : 1;
            }
        }
    }
    if (m_senses.isShutOut() && m_state.bombsOut(m_self.seat) == 0 && m_state.rays.empty()) {
        // A device that may open the way is worth more than the boxes that lead nowhere.
        yield.boxes += 4 * devicesWorkedFrom(m_state, spot.cell(), m_self.range);
    }
    yield.boxes = std::min(yield.boxes, 4);
    if (m_state.paint.width() > 0) {
        // So many cells of paint are as good as a box.
        constexpr int cellsPerBox = 3;
        yield.boxes = std::min(yield.boxes + ((paintGainAt(m_state, m_self, spot.cell()) + 1) / cellsPerBox), 4);
    }
    return yield;
}

BombYield Appraisal::yieldOf(Spot spot) const {
    const Course course = followBomb(m_state, {.from = spot, .explodesIn = m_state.fuseTicks});
    if (course.isTakenAway) {
        return {.hasVictim = m_preyCount > 0 && m_state.tiles[course.end].surface == Surface::Mortar};
    }
    BombYield yield = blastAt(course.end);
    yield.hasVictim = std::ranges::any_of(prey(), [&](Cell each) { return isInLine(each, course.end.cell()); });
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

/// What makes a cell a bad one to stay on, apart from fire.
int Appraisal::unrestOf(Spot spot) const {
    const Surface surface = m_state.tiles[spot].surface;
    int cost = beltOn(surface) || surface == Surface::Cracked ? beltCost : 0;
    for (const Player* mate : m_senses.teammates()) {
        // Teammates who keep together are in the way of each other's bombs.
        cost += crowdingCost * std::max(3 - manhattanDistance(mate->cell(), spot.cell()), 0);
    }
    if (m_senses.ring().isEnding()) {
        // A cell with more neighbours leaves more to flee to.
        for (const Direction way : allDirections) {
            cost += m_forecast.isOpen(spot.next(way)) && !m_forecast.isClosing(spot.next(way)) ? 0 : walledSideCost;
        }
    }
    return cost;
}

inline int Appraisal::riskOf(Spot spot, int arrivalSlot, int preySteps) const {
    int risk = later(m_forecast.deadly(spot), arrivalSlot) != 0 ? dangerCost : 0;
    if (m_isRingPressing) {
        // Two on one cell are crushed together, and neither wins.
        risk += (ringCostPerWorry * m_senses.ring().worryOf(spot)) +
                (preySteps <= 1 && hasRivalOn(spot) ? sharedCellCost : 0);
    }
    risk += m_isComplicated ? unrestOf(spot) : 0;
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
        return worthOfItem(m_self, tile.item);
    }
    const bool mayStrike = m_hasBomb && (preySteps <= m_self.range || movesBombs(tile.surface));
    if (toBeat >= maxBoxesWorth + (mayStrike ? victimWorth : 0) || !tile.isFree()) {
        return 0;
    }
    const BombYield yield = movesBombs(tile.surface) || mayStrike ? yieldOf(spot) : blastAt(spot);
    int gain = yield.boxes > 0 && yield.items == 0 ? firstBoxWorth + (nextBoxWorth * (yield.boxes - 1)) : 0;
    gain += yield.hasVictim && m_hasBomb ? victimWorth : 0;
    return gain > std::max(toBeat, 0) && hasRefuge(spot) && !wouldBlastTeammate(spot.cell()) ? gain : 0;
}

[[gnu::flatten]] int Appraisal::worthOf(Spot spot, int arrivalSlot, int toBeat) const {
    const int preySteps = stepsToPrey(spot.cell());
    const int lureCost =
        m_lure ? lureStepCost * std::abs(manhattanDistance(spot.cell(), m_lure->cell) - m_lure->steps) : 0;
    const int cost =
        (m_preyStepCost * std::abs(preySteps - m_strikingSteps)) + lureCost + riskOf(spot, arrivalSlot, preySteps);
    return gainOf(spot, preySteps, toBeat + cost) - cost;
}

} // namespace gridfire::arena
