#include "gamecore/games/arena/bot/ArenaBot.h"

#include "gamecore/games/arena/bot/Bombing.h"
#include "gamecore/games/arena/bot/ItemWorth.h"
#include "gamecore/games/arena/bot/Keys.h"
#include "gamecore/games/arena/bot/tricks/RimRider.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/rules/battle/Tricks.h"

namespace gridfire::arena {
namespace {

constexpr int avoidTicks = 3 * ticksPerSecond;
/// After trying stunts in vain, a bot lets so many of its reaction times go by.
constexpr int fruitlessStuntPauses = 3;
constexpr int patienceTicks = 24;
/// A step that takes longer is getting nowhere.
constexpr int longestStepTicks = 40;
constexpr int longestWaitTicks = usualFuseTicks + burnTicks;

bool hasBoxInLine(const State& state, const Player& player) {
    return std::ranges::any_of(allDirections, [&](Direction way) {
        Spot spot = Spot(player.cell()).next(way);
        for (int steps = 1; steps < player.range && state.tiles[spot].isFree(); ++steps) {
            spot = spot.next(way);
        }
        return state.tiles[spot].ground == Ground::Box;
    });
}

} // namespace

ArenaBot::ArenaBot(const State& state, Seat seat, Skill skill, Seed seed)
    : m_state(state), m_self(*state.playerAt(seat)), m_senses(state, m_self, skill), m_traps(m_senses),
      m_memory{Random(seed)}, m_planner(m_senses, m_memory), m_trickster(m_senses, skill) {
    m_senses.ring().findBottlenecks();
    // Bots that all set off in one tick would stay in step, and meet the same end together.
    m_memory.thinksAt = m_memory.random.between(0, m_senses.profile().reactionTicks);
}

Input ArenaBot::decide() {
    Input input = chooseInput();
    if (m_state.isIceSteerable && input.held.empty() && isOnIceAndMoving(m_state, m_self)) {
        input.held = {actionFor(brakingDirection())};
    }
    return m_state.hasTwists ? keysFor(m_state, m_self, input) : input;
}

/// Leaning against something solid ends a slide. In the open, a bot keeps its place by turning about on every tick.
Direction ArenaBot::brakingDirection() const {
    const Ground minSolid = m_self.isGhost(m_state.tick) ? Ground::Rim : Ground::Box;
    const auto* solid = std::ranges::find_if(
        allDirections, [&](Direction way) { return m_state.tiles[m_self.cell().next(way)].ground >= minSolid; });
    return solid != allDirections.end() ? *solid : opposite(m_self.facing);
}

Input ArenaBot::chooseInput() {
    if (!m_self.isAlive() || m_self.isHelpless(m_state.tick + 1)) {
        m_memory.isWalking = false;
        m_memory.stunt = {};
        return m_self.isRiding(m_state.tick) ? rideAndLob(m_state, m_self, m_senses.profile()) : Input();
    }
    if (!m_memory.isWalking && m_state.tick < m_memory.thinksAt) {
        return {};
    }
    if (!m_memory.stunt.isOver()) {
        return m_memory.stunt.advance();
    }
    if (!m_state.isIceSteerable && isCarriedOn(m_state, m_self)) {
        m_memory.isWalking = true;
        m_memory.trail = {};
        m_memory.movedAt = m_state.tick;
        m_memory.heading = m_self.facing;
        m_memory.nextCell = m_self.cell().next(m_memory.heading);
    } else if (!isUnderWay() || (m_senses.profile().reactionTicks == 0 && isSurprised())) {
        return think();
    }
    return {.held = {actionFor(m_memory.heading)}};
}

/// The next step of the way that the bot has found, if it can still be taken. Searching is the dearest part of a
/// thought, so only a bot that reads its opponents does that anew on every cell.
std::optional<Direction> ArenaBot::stepOnTrail() const {
    if (!m_memory.isWalking || m_memory.trail.empty() || m_self.cell() != m_memory.nextCell ||
        m_senses.profile().readsOpponents) {
        return std::nullopt;
    }
    const Tile& ahead = m_state.tiles[m_self.cell().next(m_memory.trail.front())];
    const bool isClear =
        ahead.isFree() && ahead.surface == Surface::Plain && !isHarmful(ahead.item) && ahead.item != Item::IgniteAll;
    return isClear ? m_memory.trail.firstStep() : std::nullopt;
}

/// Whether the bot can take this step with no forecast. Its trail already allows for its own bombs, so that is when no
/// other fire is near, and there is nothing to bomb from here.
bool ArenaBot::canWalkOn(Direction way) const {
    const bool mayBomb = m_state.tick >= m_memory.bombsAt && canPutBomb(m_state, m_self) &&
                         (m_senses.hasCompany(m_self.range) || hasBoxInLine(m_state, m_self));
    return !mayBomb && !m_self.hasDetonator && !m_self.suffers(Item::Dropper, m_state.tick) &&
           m_senses.isQuietAround(m_self.cell().next(way), m_self.seat);
}

void ArenaBot::lookRound() {
    const auto living = static_cast<int>(std::ranges::count(m_state.players, Fate::Alive, &Player::fate));
    if (std::exchange(m_memory.livingSeen, living) != living) {
        m_memory.calmSince = m_state.tick;
    }
    // One who can take a hit need not be wary.
    const Nerve least = m_self.hearts > 0 || m_self.mount != Item::None ? Nerve::Keen : Nerve::Wary;
    const Nerve nerve = std::max(nerveOf(m_state, m_memory.calmSince, m_senses.ring().endsAt()), least);
    m_memory.isBold = m_memory.isBold || nerve >= Nerve::Reckless;
    m_senses.lookRound(m_memory.isBold ? std::max(nerve, Nerve::Reckless) : nerve);
}

bool ArenaBot::beginsStunt() {
    if (!m_trickster.hasMeans() || m_state.tick < m_memory.stuntsAt) {
        return false;
    }
    const std::optional<Stunt> stunt = m_trickster.findStunt(m_memory.random);
    m_memory.stuntsAt =
        m_state.tick + (stunt ? m_senses.profile().reloadTicks
                              : m_senses.profile().reactionTicks * (m_trickster.hasTried() ? fruitlessStuntPauses : 1));
    if (stunt) {
        m_memory.stunt = *stunt;
        m_memory.isWalking = false;
        m_memory.thinksAt = m_state.tick;
        m_memory.movedAt = m_state.tick;
    }
    return stunt.has_value();
}

Input ArenaBot::think() {
    const std::optional<Direction> onward = stepOnTrail();
    if (onward && canWalkOn(*onward)) {
        return {.held = follow(m_memory.trail)};
    }
    lookRound();
    const bool keepsToTrail = onward && m_senses.survivesStep(m_senses.foresee(Caution::Usual), onward);
    if (!keepsToTrail && beginsStunt()) {
        return m_memory.stunt.advance();
    }
    m_traps.find(BombAction::None);
    if (const std::optional<Direction> kick = m_traps.kickFromHere()) {
        return {.held = follow(Trail().then(*kick))};
    }
    Input input;
    const BombAction action = chooseBombAction(m_senses, m_traps, m_memory);
    if (action != BombAction::None) {
        const bool usesSecondKey = action == BombAction::Put ? m_senses.prefersSpecialBomb()
                                                             : trickOf(m_state, m_senses.self()) == Trick::Detonate;
        input.pressed = {usesSecondKey ? Action::Secondary : Action::Primary};
        m_memory.bombsAt = m_state.tick + m_senses.profile().reloadTicks;
    }
    if (keepsToTrail && action == BombAction::None) {
        return {.held = follow(m_memory.trail)};
    }
    const StepRisks risks(m_senses, action);
    const Forecast& usual = m_senses.foresee(Caution::Usual, action);
    const Forecast& forecast = m_senses.survives(usual) ? usual : m_senses.foresee(Caution::Hopeful, action);
    const Visit best = m_senses.survives(forecast) ? m_planner.findBestCell(forecast, risks, m_traps.list())
                                                   : m_planner.findLastResort(forecast);
    m_memory.goal = best.spot.cell();
    if (!best.trail.empty()) {
        input.held = follow(best.trail);
    } else {
        noteWaiting(forecast);
    }
    return input;
}

/// Starts on the first step of the trail, and returns the key to hold for it.
ActionSet ArenaBot::follow(Trail trail) {
    const Direction way = trail.front();
    trail.popFront();
    m_memory.trail = trail;
    m_memory.isWalking = true;
    m_memory.heading = way;
    m_memory.nextCell = m_self.cell().next(way);
    m_memory.movedAt = m_state.tick;
    return {actionFor(way)};
}

/// Whether the bot has yet to reach the middle of the cell that it is stepping to, and still can.
bool ArenaBot::isUnderWay() const {
    if (!m_memory.isWalking || m_state.tick - m_memory.movedAt > longestStepTicks) {
        return false;
    }
    const Spot spot = m_self.cell();
    if (spot == m_memory.nextCell) {
        return -2 * m_self.position.pastCentre(m_memory.heading) > m_self.unitsPerTick(m_state.tick);
    }
    return spot.next(m_memory.heading) == m_memory.nextCell && m_state.tiles[m_memory.nextCell].isWalkable();
}

/// Whether something new has made the step that the bot is taking fatal. Only the quickest notice between two cells.
bool ArenaBot::isSurprised() {
    constexpr int modulus = 1 << 20;
    int seen = 0;
    for (const Bomb& bomb : m_state.bombs) {
        seen = (seen + ((bomb.id + bomb.thrownAt) % modulus) + (bomb.sliding ? 1 : 2)) % modulus;
    }
    if (std::exchange(m_memory.bombsSeen, seen) == seen) {
        return false;
    }
    const Point goal = centreOf(m_memory.nextCell);
    const int units = std::abs(goal.x - m_self.position.x) + std::abs(goal.y - m_self.position.y);
    const int arrival = units / m_self.unitsPerTick(m_state.tick) / ticksPerSlot;
    lookRound();
    const Forecast& forecast = m_senses.foresee(Caution::Hopeful);
    return !holdsAt(forecast.survivable(m_memory.nextCell), arrival) && m_senses.survives(forecast);
}

/// One who is hemmed in by fire has nothing to think about until a way opens, unless it watches its opponents.
int ArenaBot::ticksUntilWayOpens(const Forecast& forecast) const {
    Timeline departures = 0;
    for (const Direction way : allDirections) {
        departures |= forecast.move(m_self.cell(), way).departures;
    }
    const int slots = std::countr_zero(departures) - m_senses.startSlot() - 1;
    return std::min(slots * ticksPerSlot, 2 * m_senses.profile().reactionTicks);
}

/// One who only waits for its bombs need not look until one explodes or a fire nearby goes out.
int ArenaBot::nextLookAt(const Forecast& forecast) const {
    const int soonest = m_state.tick + m_senses.profile().pauseTicks;
    if (beltOn(m_state.tiles[m_self.cell()].surface)) {
        return m_state.tick + ticksPerSlot;
    }
    if (forecast.deadly(m_self.cell()) != 0) {
        // Twice the pause leaves time to get going. One who is shut in has no moment to miss.
        const int slot = m_senses.startSlot() + (2 * m_senses.profile().pauseTicks / ticksPerSlot);
        const bool hasTime = std::countr_one(forecast.survivable(m_self.cell())) > slot || !m_senses.survives(forecast);
        return hasTime ? std::max(soonest, m_state.tick + ticksUntilWayOpens(forecast)) : m_state.tick + ticksPerSlot;
    }
    if (m_self.hasDetonator || m_senses.hasCompany(0) || !m_senses.isQuietAround(m_self.cell())) {
        // A bomb gives some warning, so one who is safe can look less often. Monsters give none.
        const int warningTicks = std::min(m_senses.profile().reactionTicks, m_senses.profile().foresightTicks / 4);
        return m_state.monsters.empty() && m_senses.ring().isCalm() ? std::max(soonest, m_state.tick + warningTicks)
                                                                    : soonest;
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
    return newsAt == never ? soonest : std::clamp(newsAt, soonest, m_state.tick + m_senses.profile().dozeTicks);
}

void ArenaBot::noteWaiting(const Forecast& forecast) {
    m_memory.isWalking = false;
    m_memory.thinksAt = nextLookAt(forecast);
    const bool couldBomb = m_state.bombsOut(m_self.seat) == 0 || m_self.hasDetonator;
    if (m_state.tick - m_memory.movedAt >= (couldBomb ? patienceTicks : longestWaitTicks)) {
        auto* oldest = std::ranges::min_element(m_memory.avoided, {}, &BotMemory::AvoidedCell::until);
        *oldest = {m_self.cell(), m_state.tick + avoidTicks};
        m_memory.movedAt = m_state.tick;
    }
}

} // namespace gridfire::arena
