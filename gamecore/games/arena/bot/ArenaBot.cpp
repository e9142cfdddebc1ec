#include "gamecore/games/arena/bot/ArenaBot.h"

#include "gamecore/games/arena/rules/Walking.h"

namespace gridfire::arena {
namespace {

constexpr int letdownTicks = 3 * ticksPerSecond;
constexpr int patienceTicks = 24;
constexpr int stalemateTicks = 140 * ticksPerSecond;
constexpr int longestWaitTicks = fuseTicks + burnTicks;

} // namespace

ArenaBot::ArenaBot(const State& state, Seat seat, Skill skill, Seed seed)
    : m_state(state), m_self(*state.playerAt(seat)), m_temper(Temper::of(skill)), m_senses(state, m_self, m_temper),
      m_routes(state, m_self), m_random(seed) {
    // Bots that all set off in one tick would stay in step, and meet the same end together.
    m_thinksAt = m_random.between(0, m_temper.reactionTicks);
}

Input ArenaBot::decide() {
    Input input = chooseInput();
    if (m_state.isIceSteerable && input.held.empty() && isOnIceAndMoving(m_state, m_self)) {
        input.held = {actionFor(brakingDirection())};
    }
    return input;
}

/// Leaning against something solid ends a slide. In the open, a bot keeps its place by turning about on every tick.
Direction ArenaBot::brakingDirection() const {
    const Ground minSolid = m_state.tick < m_self.ghostUntil ? Ground::Rim : Ground::Box;
    const auto* solid = std::ranges::find_if(allDirections, [&](Direction way) {
        return m_state.tiles[m_self.spot + m_state.tiles.stride(way)].ground >= minSolid;
    });
    return solid != allDirections.end() ? *solid : opposite(m_self.facing);
}

inline Input ArenaBot::chooseInput() {
    if (!m_self.isAlive() || (!m_isWalking && m_state.tick < m_thinksAt)) {
        return {};
    }
    if (isOnIceAndMoving(m_state, m_self) && !m_state.isIceSteerable && isCarriedOn(m_state, m_self)) {
        m_isWalking = true;
        m_heading = m_self.facing;
        m_nextCell = m_self.cell().next(m_heading);
    } else if (!isUnderWay() || (m_temper.reactionTicks == 0 && isSurprised())) {
        return think();
    }
    return {.held = {actionFor(m_heading)}};
}

/// Whether the bot is between two walls on the way to its goal, with nothing about that could change its mind.
bool ArenaBot::canWalkOn() const {
    const auto& tiles = m_state.tiles;
    const auto isWalled = [&](Direction side) {
        return tiles[m_self.spot + tiles.stride(side)].ground >= Ground::Wall;
    };
    const Tile& ahead = tiles[m_self.spot + tiles.stride(m_heading)];
    return m_isWalking && !m_temper.readsOpponents && m_self.cell() == m_nextCell && m_nextCell != m_goal &&
           isWalled(clockwise(m_heading)) && isWalled(opposite(clockwise(m_heading))) && ahead.isFree() &&
           ahead.surface == Surface::Plain && !isCurse(ahead.item) && !m_self.hasDetonator &&
           m_state.tick >= m_self.curseUntil && m_senses.isQuietAround(m_nextCell.next(m_heading));
}

[[gnu::noinline]] Input ArenaBot::think() {
    if (canWalkOn()) {
        m_nextCell = m_nextCell.next(m_heading);
        m_movedAt = m_state.tick;
        return {.held = {actionFor(m_heading)}};
    }
    // Bots that all played safe would draw every round, so a crowd that is still alive this late takes chances.
    m_isBold = m_isBold || (m_state.tick >= stalemateTicks && m_state.living.size() > 2);
    const Supposing act = chooseAct();
    weighThreats(act);
    const Forecast& usual = m_senses.foresee(Caution::Usual, act);
    const Forecast& forecast = survives(usual) ? usual : m_senses.foresee(Caution::Hopeful, act);
    Input input;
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
        input.held = {actionFor(*step)};
    } else {
        noteWaiting(forecast);
    }
    return input;
}

inline bool ArenaBot::isUnderWay() const {
    if (!m_isWalking) {
        return false;
    }
    const Spot next = m_state.tiles.spotOf(m_nextCell);
    if (m_self.spot == next) {
        const int offCentre =
            m_heading == Direction::East || m_heading == Direction::West ? m_self.eastward : m_self.southward;
        const int toGo = m_heading == Direction::East || m_heading == Direction::South ? -offCentre : offCentre;
        return 2 * toGo > m_self.unitsPerTick(m_state.tick);
    }
    return m_self.spot + m_state.tiles.stride(m_heading) == next && m_state.tiles[next].isFree();
}

/// Whether something new has made the step that the bot is taking fatal. Only the quickest notice between two cells.
bool ArenaBot::isSurprised() {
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
    return !holdsAt(forecast.survivable(m_state.tiles.spotOf(m_nextCell)), arrival) && survives(forecast);
}

/// When the bot could be in the middle of its cell.
int ArenaBot::startSlot() const {
    const int offCentre = std::abs(m_self.eastward) + std::abs(m_self.southward);
    return ((offCentre / m_self.unitsPerTick(m_state.tick)) + (ticksPerSlot / 2)) / ticksPerSlot;
}

bool ArenaBot::survives(const Forecast& forecast) const {
    return holdsAt(forecast.survivable(m_self.spot), startSlot());
}

/// Whether the bot lives if it now takes this step, or waits.
bool ArenaBot::allows(const Forecast& forecast, std::optional<Direction> step) const {
    const Spot spot = m_self.spot;
    const int start = startSlot();
    return step ? holdsAt(forecast.move(spot, m_state.tiles.stride(*step)).departures, start)
                : holdsAt(forecast.survivable(spot), start + 1) && !holdsAt(forecast.deadly(spot), start);
}

/// One who only waits for its bombs need not look until one explodes or a fire nearby goes out.
int ArenaBot::nextLookAt(const Forecast& forecast) const {
    const int soonest = m_state.tick + m_temper.pauseTicks;
    if (forecast.deadly(m_self.spot) != 0) {
        // Twice the pause leaves time to get going. One who is shut in has no moment to miss.
        const int slot = startSlot() + (2 * m_temper.pauseTicks / ticksPerSlot);
        const bool hasTime = std::countr_one(forecast.survivable(m_self.spot)) > slot || !survives(forecast);
        return hasTime ? soonest : m_state.tick + ticksPerSlot;
    }
    if (m_self.hasDetonator || !m_senses.isQuietAround(m_self.cell())) {
        return soonest;
    }
    int newsAt = never;
    for (const Bomb& bomb : m_state.bombs) {
        newsAt = bomb.owner == m_self.seat ? std::min(newsAt, bomb.explodesAt) : newsAt;
    }
    for (const Flame& flame : m_state.flames) {
        newsAt = manhattanDistance(flame.cell, m_self.cell()) <= companySteps
                     ? std::min(newsAt, flame.litAt + burnTicks)
                     : newsAt;
    }
    return newsAt == never ? soonest : std::clamp(newsAt, soonest, m_state.tick + m_temper.dozeTicks);
}

void ArenaBot::noteWaiting(const Forecast& forecast) {
    m_thinksAt = nextLookAt(forecast);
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
