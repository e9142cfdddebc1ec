#include "gamecore/games/arena/bot/ArenaBot.h"

#include "gamecore/games/arena/Walking.h"

namespace gridfire::arena {
namespace {

/// Keeping to a goal, and not turning on the spot, are what keep a bot from dithering.
constexpr int loyaltyWorth = 12;
constexpr int aboutTurnCost = 14;
constexpr int letdownCost = 60;
constexpr int letdownTicks = 3 * ticksPerSecond;
constexpr int curseStepCost = 50;
constexpr int patienceTicks = 24;
constexpr int trapSteps = 6;

} // namespace

ArenaBot::ArenaBot(const State& state, Seat seat, Skill skill, Seed seed)
    : m_state(state), m_self(*state.playerAt(seat)), m_temper(Temper::of(skill)), m_senses(state, m_self, m_temper),
      m_isVisited(state.tiles.size()), m_random(seed) {
    m_visits.reserve(state.tiles.size().area());
}

Input ArenaBot::decide() {
    if (!m_self.isAlive() || (!m_isWalking && m_state.tick < m_thinksAt)) {
        return {};
    }
    Input input;
    if (!isUnderWay()) {
        const auto [forecast, act] = consider();
        if (act != Supposing::Nothing) {
            input.pressed = {Action::Primary};
            m_bombsAt = m_state.tick + (3 * m_temper.pauseTicks);
        }
        const auto step = survives(forecast) ? stepTowardsBestCell(forecast) : stepInDespair(forecast);
        m_isWalking = step.has_value();
        if (step) {
            m_heading = *step;
            m_nextCell = m_self.cell().next(*step);
            m_movedAt = m_state.tick;
        } else {
            noteWaiting(forecast);
        }
    }
    if (m_isWalking) {
        input.held = {actionFor(m_heading)};
    }
    return input;
}

bool ArenaBot::isUnderWay() const {
    if (!m_isWalking) {
        return false;
    }
    if (m_self.cell() == m_nextCell) {
        return -2 * m_self.position.pastCentre(m_heading) > m_self.unitsPerTick(m_state.tick);
    }
    return m_self.cell().next(m_heading) == m_nextCell && m_state.tiles[m_nextCell].isFree();
}

/// When the bot could be in the middle of its cell.
int ArenaBot::startSlot() const {
    const int offCentre =
        std::abs(m_self.position.pastCentre(Direction::East)) + std::abs(m_self.position.pastCentre(Direction::South));
    return ((offCentre / m_self.unitsPerTick(m_state.tick)) + (ticksPerSlot / 2)) / ticksPerSlot;
}

bool ArenaBot::survives(const Forecast& forecast) const {
    return holdsAt(forecast.survivable(m_self.cell()), startSlot());
}

/// Chooses whether to press the bomb key, and gives the forecast that then holds.
std::pair<const Forecast&, Supposing> ArenaBot::consider() {
    const bool allOut = m_state.bombsOut(m_self.seat) >= m_self.bombCount;
    if (m_self.hasDetonator && allOut && m_state.tick >= m_bombsAt) {
        const Forecast& forecast = m_senses.foresee(Caution::Usual, Supposing::IDetonate);
        if (!forecast.isBlasted(m_self.cell()) && survives(forecast)) {
            return {forecast, Supposing::IDetonate};
        }
    }
    const Forecast& usual = m_senses.foresee(Caution::Usual);
    const bool isThreatened = usual.isBlasted(m_self.cell());
    if (canPutBomb(m_state, m_self) && m_state.tiles[m_self.cell()].isFree() && m_state.tick >= m_bombsAt) {
        const bool hasUse = hasUseForBomb(usual);
        const bool mayTrap =
            m_temper.readsOpponents &&
            Appraisal(m_state, m_self, m_senses, usual, m_temper).stepsToPrey(m_self.cell()) <= trapSteps;
        if (hasUse || mayTrap) {
            const bool traps = mayTrap && trapsAnOpponent(m_senses.foresee(Caution::Hopeful, Supposing::IPutABomb));
            const Forecast& forecast = m_senses.foresee(firstCaution(), Supposing::IPutABomb);
            if ((hasUse || traps) && survives(forecast)) {
                return {forecast, Supposing::IPutABomb};
            }
        }
    } else if (!isThreatened && survives(usual)) {
        return {usual, Supposing::Nothing};
    }
    for (const Caution caution : {Caution::Wary, Caution::Usual}) {
        if (caution == Caution::Wary && !(isThreatened && m_temper.readsOpponents)) {
            continue;
        }
        if (const Forecast& forecast = m_senses.foresee(caution); survives(forecast)) {
            return {forecast, Supposing::Nothing};
        }
    }
    return {m_senses.foresee(Caution::Hopeful), Supposing::Nothing};
}

bool ArenaBot::hasUseForBomb(const Forecast& forecast) {
    // The last one standing has only to stay alive.
    if (m_state.endsAt != never) {
        return false;
    }
    const Appraisal appraisal(m_state, m_self, m_senses, forecast, m_temper);
    const BombYield yield = appraisal.yieldOf(m_self.cell());
    const bool isAtGoal = m_goal == m_self.cell();
    const bool hasSpare = m_state.bombsOut(m_self.seat) + 1 < m_self.bombCount;
    // A detonator fires only once all bombs are out.
    const bool mustSpend = m_self.hasDetonator && m_state.bombsOut(m_self.seat) > 0;
    constexpr int nearSteps = 3;
    return yield.victims > 0 || mustSpend ||
           (yield.items == 0 &&
            ((yield.boxes > 0 && (isAtGoal || hasSpare)) ||
             (appraisal.stepsToPrey(m_self.cell()) <= nearSteps && (isAtGoal || m_random.chance(1, 2)))));
}

bool ArenaBot::trapsAnOpponent(const Forecast& forecast) const {
    return std::ranges::any_of(m_state.players, [&](const Player& player) {
        return player.seat != m_self.seat && player.isAlive() && !holdsAt(forecast.survivable(player.cell()), 0);
    });
}

/// Visits the cells that steps allowed by `canStep(visit, to)` lead to, nearest first, while `see(visit)` says to.
template <typename CanStep, typename See>
void ArenaBot::search(CanStep canStep, See see) {
    // A fixed order would send every bot the same way on a tie, and so favour some starts.
    std::array order = allDirections;
    m_random.shuffle(std::span<Direction>(order));
    m_visits.assign(1, {m_self.cell()});
    m_isVisited[m_self.cell()] = 1;
    for (std::size_t index = 0; index < m_visits.size() && see(m_visits[index]); ++index) {
        const Visit visit = m_visits[index];
        for (const Direction direction : order) {
            const Cell to = visit.cell.next(direction);
            if (m_isVisited.valueOr(to, 1) != 0 || !canStep(visit, to)) {
                continue;
            }
            const bool turnsAbout = !visit.firstStep && m_isWalking && direction == opposite(m_heading);
            const int cost = Appraisal::stepCost + (turnsAbout ? aboutTurnCost : 0) +
                             (isCurse(m_state.tiles[to].item) ? curseStepCost : 0);
            m_isVisited[to] = 1;
            m_visits.push_back({to, visit.steps + 1, visit.cost + cost, visit.firstStep.value_or(direction)});
        }
    }
    for (const Visit& visit : m_visits) {
        m_isVisited[visit.cell] = 0;
    }
}

int ArenaBot::liking(Cell cell) const {
    const bool wasLetdown = std::ranges::any_of(
        m_letdowns, [&](const Letdown& letdown) { return letdown.cell == cell && m_state.tick < letdown.until; });
    return (cell == m_goal ? loyaltyWorth : 0) - (wasLetdown ? letdownCost : 0);
}

std::optional<Direction> ArenaBot::stepTowardsBestCell(const Forecast& forecast) {
    const Appraisal appraisal(m_state, m_self, m_senses, forecast, m_temper);
    const int start = startSlot();
    const auto slotOf = [&](const Visit& visit) { return start + (visit.steps * forecast.slotsPerCell()); };
    const bool canWait =
        holdsAt(forecast.survivable(m_self.cell()), start + 1) && !holdsAt(forecast.deadly(m_self.cell()), start);
    Visit best{m_self.cell()};
    int bestScore = -never;
    search([&](const Visit& from,
               Cell to) { return forecast.isOpen(to) && holdsAt(forecast.departures(from.cell, to), slotOf(from)); },
           [&](const Visit& visit) {
               const int score = appraisal.worthOf(visit.cell, slotOf(visit)) + liking(visit.cell) - visit.cost;
               if (score > bestScore && (visit.firstStep || canWait)) {
                   bestScore = score;
                   best = visit;
               }
               return Appraisal::mostWorth - (visit.steps * Appraisal::stepCost) > bestScore;
           });
    m_goal = best.cell;
    return best.firstStep;
}

/// With no sure way out: makes for the cell that stays safe longest, or kicks a bomb out of the way.
std::optional<Direction> ArenaBot::stepInDespair(const Forecast& forecast) {
    constexpr int mostSteps = 8;
    Visit best;
    int mostSafeSlots = -1;
    search(
        [&](const Visit& from, Cell to) {
            const int crossing = (from.steps * forecast.slotsPerCell()) + (forecast.slotsPerCell() / 2);
            const bool kicks = m_self.canKick && m_state.tiles[to].hasBomb && from.steps == 0 &&
                               m_state.tileAt({(2 * to.x) - from.cell.x, (2 * to.y) - from.cell.y}).isFree();
            return (forecast.isOpen(to) || kicks) &&
                   !(holdsAt(forecast.deadly(to), 0) && holdsAt(forecast.deadly(to), crossing));
        },
        [&](const Visit& visit) {
            if (const int safeSlots = std::countr_zero(forecast.deadly(visit.cell)); safeSlots > mostSafeSlots) {
                mostSafeSlots = safeSlots;
                best = visit;
            }
            return visit.steps < mostSteps;
        });
    return best.firstStep;
}

void ArenaBot::noteWaiting(const Forecast& forecast) {
    m_thinksAt = m_state.tick + (forecast.deadly(m_self.cell()) != 0 ? ticksPerSlot : m_temper.pauseTicks);
    if (m_state.tick - m_movedAt >= patienceTicks && m_state.tick >= m_bombsAt && canPutBomb(m_state, m_self)) {
        *std::ranges::min_element(m_letdowns, {}, &Letdown::until) = {m_self.cell(), m_state.tick + letdownTicks};
        m_movedAt = m_state.tick;
    }
}

void ArenaBot::fields(Archive& archive) {
    const Size size = m_state.tiles.size();
    archive.field("bot.random", m_random);
    archive.field("bot.isWalking", m_isWalking);
    archive.field("bot.heading", m_heading);
    archive.field("bot.nextCell", m_nextCell, size);
    archive.field("bot.goal", m_goal, size);
    archive.field("bot.thinksAt", m_thinksAt, 0, never);
    archive.field("bot.bombsAt", m_bombsAt, 0, never);
    archive.field("bot.movedAt", m_movedAt, 0, never);
    for (Letdown& letdown : m_letdowns) {
        archive.field("bot.letdown.cell", letdown.cell, size);
        archive.field("bot.letdown.until", letdown.until, 0, never);
    }
}

} // namespace gridfire::arena
