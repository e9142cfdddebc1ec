#include "gamecore/games/arena/solver/Pilot.h"

#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/solver/Surroundings.h"

namespace gridfire::arena::solver {
namespace {

/// Walking against a belt is the slowest way to cross a cell.
constexpr int longestStepTicks = 72;
/// Time for a chain of kegs to go off, and for a player to return.
constexpr int aftermathTicks = 10 * ticksPerSecond;

int patienceFor(const State& state) {
    constexpr std::int64_t most = devices::maxTimerTicks;
    std::int64_t ticks = 0;
    for (const devices::Timer& timer : state.devices.timers) {
        ticks = std::max<std::int64_t>(ticks, timer.offTicks + timer.onTicks);
    }
    for (const devices::Relay& relay : state.devices.relays) {
        ticks += relay.delayTicks;
    }
    return static_cast<int>(std::min(ticks, most)) + state.fuseTicks + (2 * ticksPerSecond);
}

} // namespace

Pilot::Pilot(Playout& playout, Effort& effort)
    : m_playout(playout), m_effort(effort), m_patience(patienceFor(playout.state())),
      m_walks(playout.state().tiles.size()), m_threats(playout.state().tiles.size()) {}

bool Pilot::tick(ActionSet keys) {
    ActionSet held = keys;
    if (player().suffers(Item::Reversed, state().tick + 1)) {
        held = keys & ActionSet{Action::Primary, Action::Secondary};
        for (const Direction way : allDirections) {
            if (keys.contains(actionFor(way))) {
                held.insert(actionFor(opposite(way)));
            }
        }
    }
    return m_playout.tick(m_seat, held);
}

template <typename IsDone>
bool Pilot::holdUntil(ActionSet keys, int ticks, IsDone isDone) {
    while (!isDone()) {
        if (ticks-- == 0 || !tick(keys)) {
            return false;
        }
    }
    return true;
}

bool Pilot::make(const Move& move) {
    if (move.helper) {
        m_seat = move.helper->seat;
        if (!player().isAlive() || !walkTo(move.helper->place.cell())) {
            return false;
        }
    }
    m_seat = move.seat;
    if (player().isAlive() ? !walkTo(move.place.cell()) : move.kind != Move::Kind::Hide) {
        return false;
    }
    using enum Move::Kind;
    switch (move.kind) {
    case Step:
        return step(move.way);
    case Queue:
        return queue(move.way);
    case Skid:
        return holdUntil({}, m_patience * 2, [&] { return !isSkidding(state(), player()); });
    case Put:
        return put();
    case PutLate:
        return putLate(move.way);
    case Throw:
        return face(move.way) && press(Action::Primary);
    case Build:
        return press(Action::Secondary);
    case Trick:
        return doTricks(move.way, move.amount);
    case Hide:
        return hide();
    case Dodge:
        return dodge(move.amount);
    case Lure:
        return holdUntil({}, spitEveryTicks + dazedTicks, [&] { return isFireAbout(state()); });
    case Pause:
        return holdUntil({}, move.amount, [&, end = state().tick + move.amount] { return state().tick == end; });
    case Watch:
        break;
    }
    return watch();
}

bool Pilot::walkTo(Cell cell) {
    if (cell == player().cell()) {
        return true;
    }
    findWalks(state(), player(), m_walks);
    m_effort.spend(2 * std::ssize(m_walks.reached()));
    if (!m_walks.reaches(cell)) {
        return false;
    }
    traceWalk(m_walks, cell, m_steps);
    return std::ranges::all_of(m_steps, [&](Direction way) { return advance(way) && player().isAlive(); }) &&
           player().cell() == cell;
}

/// Goes to the middle of the next cell, or as far as it takes to pick up what lies there.
bool Pilot::advance(Direction way) {
    const Cell from = player().cell();
    const Cell to = from.next(way);
    const bool fetches = state().tiles[to].item != Item::None && state().tiles[to].surface == Surface::Plain;
    bool isBlocked = false;
    const auto hasEnded = [&] {
        const Player& walker = player();
        if (walker.cell() == from && walker.isAlive()) {
            isBlocked = !canEnter(state(), walker, to);
            return isBlocked;
        }
        return walker.cell() != to || !walker.isAlive() || fetches ||
               2 * walker.position.pastCentre(way) > -walker.unitsPerTick(state().tick);
    };
    return holdUntil({actionFor(way)}, longestStepTicks, hasEnded) && !isBlocked;
}

bool Pilot::step(Direction way) {
    const Cell to = player().cell().next(way);
    if (canEnter(state(), player(), to)) {
        return advance(way);
    }
    return holdUntil({actionFor(way)}, (halfCell / slowUnitsPerTick) + leanTicks + 1,
                     [&] { return canEnter(state(), player(), to); });
}

bool Pilot::queue(Direction way) {
    const Cell to = player().cell().next(way);
    const auto isOpen = [&] { return !player().isAlive() || canEnter(state(), player(), to); };
    return holdUntil({actionFor(way)}, m_patience, isOpen) && player().isAlive() && advance(way);
}

bool Pilot::press(Action action) {
    return (!m_playout.holds(m_seat, action) || tick({})) && tick({action});
}

bool Pilot::face(Direction way) {
    return player().facing == way || tick({actionFor(way)});
}

bool Pilot::doTricks(Direction way, int count) {
    const auto isReady = [&] { return state().tick >= player().readyAt; };
    const auto hasLanded = [&] { return !player().isHelpless(state().tick + 1); };
    for (; count > 0; --count) {
        if (!holdUntil({}, aftermathTicks, isReady) || !face(way) || !press(Action::Secondary) ||
            !holdUntil({}, aftermathTicks, hasLanded)) {
            return false;
        }
    }
    return true;
}

bool Pilot::put() {
    const int before = state().partyOf(player()).bombsPut;
    return press(Action::Primary) && state().partyOf(player()).bombsPut > before;
}

bool Pilot::putLate(Direction way) {
    const auto isAtEdge = [&] {
        return player().position.moved(way, player().unitsPerTick(state().tick)).cell() != player().cell();
    };
    return holdUntil({actionFor(way)}, longestStepTicks, isAtEdge) && put();
}

bool Pilot::detonateIfAble() {
    const int out = state().bombsOut(m_seat);
    const bool isAble = player().isAlive() && player().hasDetonator && out > 0 &&
                        (out >= player().bombCount || !state().hasBombsLeft(player()));
    return isAble && press(Action::Primary);
}

bool Pilot::hide() {
    const auto isAtRest = [](const Bomb& bomb) { return !bomb.sliding && bomb.position.isCentred(); };
    if (player().hasDetonator && player().isAlive() && state().bombsOut(m_seat) > 0) {
        holdUntil({}, aftermathTicks, [&] { return std::ranges::all_of(state().bombs, isAtRest); });
        if (!detonateIfAble()) {
            return false;
        }
    }
    int fuseTicks = state().fuseTicks;
    for (const Bomb& bomb : state().bombs) {
        fuseTicks = std::max(fuseTicks, bomb.explodesAt == never ? 0 : bomb.explodesAt - state().tick);
    }
    return holdUntil({}, fuseTicks + aftermathTicks,
                     [&] { return !isFireAbout(state()) && player().returnsAt == never; });
}

bool Pilot::dodge(Seed seed) {
    constexpr int lookEveryTicks = 8;
    Random whims(seed);
    const int end = state().tick + state().fuseTicks + (2 * ticksPerSecond);
    do {
        const std::optional<Direction> way = wayToSafety(whims);
        const int looksAt = state().tick + lookEveryTicks;
        if (!way || !advance(*way)) {
            if (!m_threats.reaches(player().cell()) && whims.chance(1, 3)) {
                detonateIfAble();
            }
            if (!holdUntil({}, lookEveryTicks, [&] { return state().tick >= looksAt; })) {
                return false;
            }
        }
    } while (player().isAlive() && isFireAbout(state()) && state().tick < end);
    return player().isAlive();
}

/// Returns nothing if the player does best to stay.
std::optional<Direction> Pilot::wayToSafety(Random& whims) {
    constexpr int sightSteps = 6;
    constexpr int safeSteps = 4;
    constexpr int worthOfAStep = 4;
    constexpr int worthOfCover = 40;
    findWalks(state(), player(), m_walks, sightSteps);
    markThreats(state(), m_threats);
    m_effort.spend(std::ssize(m_walks.reached()) * (2 + std::ssize(state().monsters)));
    Cell best = player().cell();
    int bestWorth = -never;
    for (const Cell cell : m_walks.reached()) {
        int room = safeSteps;
        for (const Monster& monster : state().monsters) {
            room = std::min(room, manhattanDistance(monster.cell(), cell) - (2 * monster.radius));
        }
        const int worth = (worthOfAStep * room) - (2 * m_walks.stepsTo(cell)) + whims.below(3) -
                          (m_threats.reaches(cell) ? worthOfCover : 0);
        if (worth > bestWorth) {
            best = cell;
            bestWorth = worth;
        }
    }
    traceWalk(m_walks, best, m_steps);
    return m_steps.empty() ? std::nullopt : std::optional(m_steps.front());
}

bool Pilot::watch() {
    const std::vector<devices::Gate> before = state().devices.gates;
    return holdUntil({}, m_patience, [&] {
        return !std::ranges::equal(before, state().devices.gates, {}, &devices::Gate::isOn, &devices::Gate::isOn);
    });
}

} // namespace gridfire::arena::solver
