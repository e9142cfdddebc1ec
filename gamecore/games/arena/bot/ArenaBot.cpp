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
constexpr int hasteTicks = 80;
constexpr int stalemateTicks = 140 * ticksPerSecond;
constexpr int longestWaitTicks = fuseTicks + burnTicks;
constexpr int threatenedCost = 150;
constexpr int threatCost = 30;
constexpr int blastStepCost = 6;

constexpr auto allOptions =
    std::to_array<std::optional<Direction>>({Direction::North, Direction::East, Direction::South, Direction::West, {}});

constexpr std::size_t placeOf(std::optional<Direction> step) {
    return step ? static_cast<std::size_t>(*step) : allOptions.size() - 1;
}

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
    // Bots that all played safe would draw every round, so a crowd that is still alive this late takes chances.
    m_isBold =
        m_isBold || (m_state.tick >= stalemateTicks && std::ranges::count_if(m_state.players, &Player::isAlive) > 2);
    Input input;
    if (!isUnderWay() || isSurprised()) {
        const Supposing act = chooseAct();
        weighThreats(act);
        const Forecast& usual = m_senses.foresee(Caution::Usual, act);
        const Forecast& forecast = survives(usual) ? usual : m_senses.foresee(Caution::Hopeful, act);
        if (act != Supposing::Nothing) {
            input.pressed = {Action::Primary};
            m_bombsAt = m_state.tick + m_temper.reloadTicks;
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

/// Whether something new has made the step that the bot is taking fatal. Only the quickest notice between two cells.
bool ArenaBot::isSurprised() {
    if (m_temper.reactionTicks > 0) {
        return false;
    }
    constexpr int signatures = 1 << 20;
    int seen = 0;
    for (const Bomb& bomb : m_state.bombs) {
        seen = (seen + ((bomb.id + bomb.thrownAt) % signatures) + (bomb.sliding ? 1 : 2)) % signatures;
    }
    if (std::exchange(m_bombsSeen, seen) == seen) {
        return false;
    }
    const Point goal = centreOf(m_nextCell);
    const int units = std::abs(goal.x - m_self.position.x) + std::abs(goal.y - m_self.position.y);
    const int arrival = units / m_self.unitsPerTick(m_state.tick) / ticksPerSlot;
    const Forecast& forecast = m_senses.foresee(Caution::Hopeful);
    return !holdsAt(forecast.survivable(m_nextCell), arrival) && survives(forecast);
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

/// Whether the bot lives if it now takes this step, or waits.
bool ArenaBot::allows(const Forecast& forecast, std::optional<Direction> step) const {
    const Cell cell = m_self.cell();
    const int start = startSlot();
    return step ? forecast.isOpen(cell.next(*step)) && holdsAt(forecast.departures(cell, cell.next(*step)), start)
                : holdsAt(forecast.survivable(cell), start + 1) && !holdsAt(forecast.deadly(cell), start);
}

/// Whether to press the bomb key.
Supposing ArenaBot::chooseAct() {
    if (m_state.tick < m_bombsAt) {
        return Supposing::Nothing;
    }
    if (m_self.hasDetonator && m_state.bombsOut(m_self.seat) >= m_self.bombCount) {
        const Forecast& forecast = m_senses.foresee(Caution::Usual, Supposing::IDetonate);
        return !forecast.isBlasted(m_self.cell()) && survives(forecast) ? Supposing::IDetonate : Supposing::Nothing;
    }
    return shouldPutBomb() ? Supposing::IPutABomb : Supposing::Nothing;
}

/// Whether an opponent is placed to shut the bot in with a bomb put here, kick it back, or set it off early.
bool ArenaBot::couldBeTurnedAgainstMe() const {
    return std::ranges::any_of(m_state.players, [this](const Player& player) {
        const int reach = player.hasDetonator ? 8 : (player.canKick ? 7 : 4);
        return player.isAlive() && player.seat != m_self.seat &&
               manhattanDistance(player.cell(), m_self.cell()) <= reach;
    });
}

bool ArenaBot::shouldPutBomb() {
    // The last one standing has only to stay alive.
    if (!canPutBomb(m_state, m_self) || !m_state.tiles[m_self.cell()].isFree() || m_state.endsAt != never) {
        return false;
    }
    const Forecast& before = m_senses.foresee(Caution::Usual);
    const Appraisal appraisal(m_state, m_self, m_senses, before, m_temper);
    const bool hasUse = hasUseForBomb(appraisal);
    const bool mayTrap = m_temper.readsOpponents && appraisal.stepsToPrey(m_self.cell()) <= trapSteps;
    // In the line of one bomb, another makes a chain that leaves little time.
    if ((!hasUse && !mayTrap) || std::countr_zero(before.deadly(m_self.cell())) * ticksPerSlot < hasteTicks) {
        return false;
    }
    // Either could keep the bot on its own bomb for long enough that an opponent kicks it or sets it off.
    const auto burns = [this](Direction way) { return m_state.tileAt(m_self.cell().next(way)).burns(); };
    if (m_temper.readsOpponents && (startSlot() > 0 || std::ranges::any_of(allDirections, burns))) {
        return false;
    }
    const SeatSet doomed = doomedIn(before);
    const Forecast& after = m_senses.foresee(Caution::Usual, Supposing::IPutABomb);
    const bool traps = mayTrap && !doomedIn(after).without(doomed).empty();

    return (traps || (hasUse && !(isCareful() && couldBeTurnedAgainstMe()))) && survives(after) &&
           weighThreats(Supposing::IPutABomb);
}

/// Returns whether there is a step that no single bomb of an opponent can make fatal.
bool ArenaBot::weighThreats(Supposing supposing) {
    m_fatalThreats = {};
    if (!isCareful()) {
        return true;
    }
    for (const Threat& threat : m_senses.threats()) {
        const Forecast& forecast = m_senses.foresee(Caution::Hopeful, supposing, &threat);
        for (const auto step : allOptions) {
            // A step that the bomb merely blocks leaves the bot where it is, to think again.
            const bool isBlocked = step && threat.cell == m_self.cell().next(*step) && threat.putIn == 0;
            m_fatalThreats[placeOf(step)] +=
                allows(forecast, step) ||
                        (isBlocked && holdsAt(forecast.survivable(m_self.cell()), forecast.slotsPerCell()))
                    ? 0
                    : 1;
        }
    }
    return std::ranges::min(m_fatalThreats) == 0;
}

bool ArenaBot::hasUseForBomb(const Appraisal& appraisal) {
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

/// Those who have no way out, if they are as fast as the bot.
SeatSet ArenaBot::doomedIn(const Forecast& forecast) const {
    SeatSet doomed;
    for (const Player& player : m_state.players) {
        if (player.isAlive() && !holdsAt(forecast.survivable(player.cell()), 0)) {
            doomed.insert(player.seat);
        }
    }
    return doomed;
}

/// Visits the cells that steps allowed by `canStep(visit, to)` lead to, nearest first, while `see(visit)` says to.
template <typename CanStep, typename See>
void ArenaBot::search(const Forecast& forecast, CanStep canStep, See see) {
    // A fixed order would send every bot the same way on a tie, and so favour some starts.
    std::array order = allDirections;
    m_random.shuffle(std::span<Direction>(order));
    m_visits.assign(1, {m_self.cell()});
    m_isVisited[m_self.cell()] = 1;
    for (std::size_t index = 0; index < m_visits.size(); ++index) {
        // A way through a curse comes after every other, so that one round it is found first.
        const auto next = m_visits.begin() + static_cast<std::ptrdiff_t>(index);
        const auto isClean = [this](const Visit& each) {
            return !each.firstStep || !isCurse(m_state.tiles[each.cell].item);
        };
        if (const auto clean = std::find_if(next, m_visits.end(), isClean); clean != m_visits.end()) {
            std::rotate(next, clean, clean + 1);
        }
        const Visit visit = *next;
        if (!see(visit)) {
            break;
        }
        for (const Direction direction : order) {
            const Cell to = visit.cell.next(direction);
            if (m_isVisited.valueOr(to, 1) != 0 || !canStep(visit, to)) {
                continue;
            }
            const bool turnsAbout = !visit.firstStep && m_isWalking && direction == opposite(m_heading);
            const int cost = Appraisal::stepCost + (turnsAbout ? aboutTurnCost : 0) +
                             (isCurse(m_state.tiles[to].item) ? curseStepCost : 0) +
                             (forecast.isBlasted(to) ? blastStepCost : 0);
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
    const bool canWait = allows(forecast, std::nullopt);
    Visit best{m_self.cell()};
    int bestScore = -never;
    search(
        forecast,
        [&](const Visit& from, Cell to) {
            return forecast.isOpen(to) && holdsAt(forecast.departures(from.cell, to), slotOf(from));
        },
        [&](const Visit& visit) {
            // Waiting in a bomb's line always looks safest against threats, until it is too late to choose.
            const bool lingers = !visit.firstStep && forecast.isBlasted(visit.cell);
            const int threats = lingers ? std::ranges::max(m_fatalThreats) : m_fatalThreats[placeOf(visit.firstStep)];
            const int score = appraisal.worthOf(visit.cell, slotOf(visit)) + liking(visit.cell) - visit.cost -
                              (threats > 0 ? threatenedCost + (threats * threatCost) : 0);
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
        forecast,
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
    const bool couldBomb = m_state.tick >= m_bombsAt && canPutBomb(m_state, m_self);
    if (m_state.tick - m_movedAt >= (couldBomb ? patienceTicks : longestWaitTicks)) {
        *std::ranges::min_element(m_letdowns, {}, &Letdown::until) = {m_self.cell(), m_state.tick + letdownTicks};
        m_movedAt = m_state.tick;
    }
}

void ArenaBot::fields(Archive& archive) {
    const Size size = m_state.tiles.size();
    archive.field("bot.random", m_random);
    archive.field("bot.isWalking", m_isWalking);
    archive.field("bot.isBold", m_isBold);
    archive.field("bot.heading", m_heading);
    archive.field("bot.nextCell", m_nextCell, size);
    archive.field("bot.goal", m_goal, size);
    archive.field("bot.thinksAt", m_thinksAt, 0, never);
    archive.field("bot.bombsAt", m_bombsAt, 0, never);
    archive.field("bot.bombsSeen", m_bombsSeen, 0, never);
    archive.field("bot.movedAt", m_movedAt, 0, never);
    for (Letdown& letdown : m_letdowns) {
        archive.field("bot.letdown.cell", letdown.cell, size);
        archive.field("bot.letdown.until", letdown.until, 0, never);
    }
}

} // namespace gridfire::arena
