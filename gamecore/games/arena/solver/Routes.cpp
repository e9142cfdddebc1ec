#include "gamecore/games/arena/solver/Routes.h"

#include "gamecore/games/arena/rules/battle/Tricks.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"
#include "gamecore/games/arena/solver/Surroundings.h"

namespace gridfire::arena::solver {
namespace {

using Lever = Routes::Lever;

/// What it costs to get through these, in steps.
constexpr int boxSteps = 12;
constexpr int scarceBoxSteps = 40;
constexpr int blockSteps = 5;
constexpr int pitSteps = 16;
constexpr int fightSteps = 30;
constexpr int forcedSteps = 200;
constexpr int mostSteps = 1 << 24;

constexpr int channelLock(devices::Channel channel, bool needsAll) {
    return Routes::hopelessLock + 1 + (2 * static_cast<int>(channel)) + (needsAll ? 1 : 0);
}

int locksNeededBy(const devices::Devices& devices) {
    devices::Channel last = devices::Channel::None;
    const auto note = [&](const auto& all, auto channelOf) {
        for (const auto& each : all) {
            last = std::max(last, std::invoke(channelOf, each));
        }
    };
    const auto heard = [](const auto& each) { return each.receiver.channel; };
    note(devices.plates, &devices::Plate::channel);
    note(devices.switches, &devices::Switch::channel);
    note(devices.timers, &devices::Timer::channel);
    note(devices.relays, &devices::Relay::channel);
    note(devices.waves, &devices::Wave::whenGone);
    note(devices.relays, heard);
    note(devices.gates, heard);
    note(devices.nests, heard);
    note(devices.waves, heard);
    return channelLock(last, true) + 1;
}

int lockOpenedBy(Item item) {
    if (isKey(item)) {
        return static_cast<int>(colourOf(item));
    }
    return item == Item::Ghost ? Routes::ghostLock : Routes::none;
}

/// Whether a block on this cell cannot be pushed on by one who comes from there.
bool isJammed(const State& state, Cell from, Cell block) {
    const Tile beyond = state.tileAt({(2 * block.x) - from.x, (2 * block.y) - from.y});
    return beyond.ground >= Ground::Wall || beyond.surface == Surface::Water;
}

} // namespace

Routes::Routes(const State& dealt)
    : m_hasGhostItem(
          std::ranges::any_of(dealt.tiles.cells(), [&](Cell cell) { return dealt.tiles[cell].item == Item::Ghost; })),
      m_costs(dealt.tiles.size()), m_before(dealt.tiles.size()), m_lockOn(dealt.tiles.size()),
      m_firstTrigger(dealt.tiles.size()), m_locks(locksNeededBy(dealt.devices)) {}

void Routes::find(const State& state, const Style& style) {
    m_state = &state;
    m_costs.fill(never);
    m_lockOn.fill(none);
    m_firstTrigger.fill(none);
    m_triggers.clear();
    m_levers.clear();
    m_items.clear();
    for (Lock& lock : m_locks) {
        lock.missing = 1;
        lock.cost = 0;
        lock.levers.clear();
        lock.dependants.clear();
        lock.waiting.clear();
    }
    takeStock(style);
    listSources(style);
    setChannelLocks();
    placeLocks();
    listCarriers();
    for (int index = 0; index < std::ssize(m_levers); ++index) {
        armLever(index);
    }
    do {
        spread();
    } while (forceLocks());
}

/// Notes what the players have, and begins a way at each of them.
void Routes::takeStock(const Style& style) {
    const State& state = *m_state;
    m_isOutOfBombs = style.bombsLeft(state) <= 0 && !isFireAbout(state);
    m_boxSteps = style.bombsLeft(state) > never / 2 ? boxSteps : scarceBoxSteps;
    m_hasGhost = false;
    m_hasHare = false;
    for (const Player& player : std::span(state.players).first(style.movers)) {
        if (player.isInPlay()) {
            const Cell cell =
                player.isAlive() ? player.cell() : state.partyOf(player).checkpoint.value_or(player.start);
            m_hasGhost = m_hasGhost || player.isGhost(state.tick);
            m_hasHare = m_hasHare || player.mount == Item::Hare;
            m_isOutOfBombs = m_isOutOfBombs && player.mount != Item::Ram && player.mount != Item::Toad;
            offer(cell, cell, 0);
        }
    }
    m_opening.clear();
    for (const WallChange& change : wallChangesToCome(state)) {
        if (change.kind == WallChange::Kind::Goes && !hasFooting(state.tiles[change.cell])) {
            m_opening.insert(change.cell);
        }
    }
}

int Routes::lockOf(const devices::Receiver& receiver) const {
    const int index = channelLock(receiver.channel, receiver.needsAll);
    return m_locks[index].isOn != receiver.isInverted ? none : index;
}

void Routes::listSources(const Style& style) {
    const devices::Devices& devices = m_state->devices;
    using enum Lever::Kind;
    // One player cannot stay on a plate and go on as well, and a party may need all its feet elsewhere.
    const bool hasWeights = !m_state->blocks.empty() || (m_state->players.front().canKick && !m_state->bombs.empty());
    const std::span leavers =
        std::span(m_state->players).first(style.movers == 1 || (style.trustsBlocks && hasWeights) ? style.movers : 0);
    for (const devices::Plate& plate : devices.plates) {
        const bool isLeftSoon =
            std::ranges::count(leavers, plate.cell, &Player::cell) > 0 && m_state->tiles[plate.cell].isFree();
        m_levers.push_back({Plate, plate.cell, plate.channel, plate.isOn && !isLeftSoon});
    }
    for (const devices::Switch& each : devices.switches) {
        m_levers.push_back({Switch, each.cell, each.channel, each.isOn});
    }
    for (const devices::Timer& timer : devices.timers) {
        m_levers.push_back({Timer, timer.cell, timer.channel, timer.isOn});
    }
    for (const devices::Relay& relay : devices.relays) {
        m_levers.push_back({Relay, relay.cell, relay.channel, relay.isOn});
    }
    for (int set = 0; const devices::Wave& wave : devices.waves) {
        m_levers.push_back(
            {.kind = Wave, .channel = wave.whenGone, .isOn = wave.hasCome && !wave.hasSurvivors, .set = set++});
    }
}

void Routes::setChannelLocks() {
    std::array<std::array<int, 2>, devices::maxChannel + 1> counts{};
    for (const Lever& lever : m_levers) {
        counts[static_cast<std::size_t>(lever.channel)][lever.isOn ? 1 : 0] += 1;
    }
    for (int index = channelLock({}, false); index < lockCount(); ++index) {
        const int channel = (index - channelLock({}, false)) / 2;
        const bool needsAll = (index - channelLock({}, false)) % 2 == 1;
        const auto [off, on] = channel == 0 ? std::array{0, 0} : counts[channel];
        Lock& lock = m_locks[index];
        lock.isOn = on > 0 && (!needsAll || off == 0);
        lock.missing = lock.isOn == needsAll ? 1 : std::max(lock.isOn ? on : off, 1);
    }
    const devices::Devices& devices = m_state->devices;
    auto lever = m_levers.end() - std::ssize(devices.waves) - std::ssize(devices.relays);
    for (const devices::Relay& relay : devices.relays) {
        const bool isOnItsWay = (lockOf(relay.receiver) == none) != relay.isOn ||
                                m_state->devices.received(relay, m_state->tick, relay.delayTicks / 2) != relay.isOn;
        lever->lock = isOnItsWay ? none : channelLock(relay.receiver.channel, relay.receiver.needsAll);
        lever->lock = relay.latches && relay.isOn ? hopelessLock : lever->lock;
        ++lever;
    }
    for (const devices::Wave& wave : devices.waves) {
        lever->lock = lever->isOn ? hopelessLock : (wave.isCalled ? none : lockOf(wave.receiver));
        ++lever;
    }
}

void Routes::placeLocks() {
    for (const Door& door : m_state->doors) {
        m_lockOn[door.cell] = static_cast<int>(door.colour);
    }
    for (const devices::Gate& gate : m_state->devices.gates) {
        m_lockOn[gate.cell] = lockOf(gate.receiver);
        if (gate.isOn && (!m_state->tiles[gate.cell].isFree() || m_costs[gate.cell] == 0)) {
            m_lockOn[gate.cell] = none;
        }
    }
    for (const KeyColour colour : allKeyColours) {
        m_locks[static_cast<int>(colour)].missing = m_state->parties.front().keysOf(colour) > 0 ? 0 : 1;
    }
}

void Routes::listCarriers() {
    for (int species = 0; m_state->hadMonsters && species < m_state->plan->bestiary.size(); ++species) {
        if (const Item item = m_state->plan->bestiary[species].drops; isKey(item)) {
            const auto carrier = std::ranges::find(m_state->monsters, species, &Monster::species);
            m_levers.push_back({.kind = Lever::Kind::Carrier,
                                .cell = carrier != m_state->monsters.end() ? carrier->cell() : Cell(),
                                .lock = lockOpenedBy(item)});
        }
    }
}

void Routes::armLever(int index) {
    const Lever lever = m_levers[index];
    using enum Lever::Kind;
    if (lever.kind == Plate && lever.isOn) {
        work(index, blockSteps);
    } else if (lever.kind == Plate) {
        addTrigger(lever.cell, index);
    } else if (lever.kind == Switch || lever.kind == Carrier) {
        addFiringSpots(lever.cell, index);
    } else if (lever.lock != none) {
        Lock& lock = m_locks[lever.lock];
        lock.dependants.push_back(index);
        if (lock.missing == 0) {
            work(index, lock.cost);
        }
    } else {
        work(index, lever.kind == Wave ? fightSteps : 1);
    }
}

void Routes::addTrigger(Cell cell, int lever) {
    m_triggers.push_back({lever, m_firstTrigger[cell]});
    m_firstTrigger[cell] = static_cast<int>(m_triggers.size()) - 1;
}

/// These are the cells in line with the target, or with a keg that would strike it.
void Routes::addFiringSpots(Cell target, int lever) {
    constexpr std::size_t mostKegs = 24;
    constexpr int longestKick = 24;
    const State& state = *m_state;
    const Player& player = state.players.front();
    const int range = player.canKick || player.canThrow ? longestKick : std::min(player.range, longestKick);
    std::vector<Cell> targets{target};
    for (std::size_t index = 0; index < std::min(targets.size(), mostKegs); ++index) {
        for (const Direction way : allDirections) {
            Cell cell = targets[index].next(way);
            for (int steps = 1; steps <= longestKick && state.tiles[cell].ground < Ground::Rim; ++steps) {
                const Tile& tile = state.tiles[cell];
                if (tile.ground == Ground::Wall && state.plan->terrain[cell] == symbol::wall) {
                    break;
                }
                if (tile.hasBomb && std::ranges::find(state.bombs, cell, &Bomb::cell)->range >= steps &&
                    std::ranges::count(targets, cell) == 0) {
                    targets.push_back(cell);
                }
                if (steps <= range && givesFooting(tile.surface)) {
                    addTrigger(cell, lever);
                }
                cell = cell.next(way);
            }
        }
    }
}

void Routes::spread() {
    while (!m_queue.empty()) {
        const std::int64_t entry = m_queue.top();
        m_queue.pop();
        const Cell cell{static_cast<int>(entry % maxLevelSide), static_cast<int>(entry / maxLevelSide % maxLevelSide)};
        if (entry / maxLevelSide / maxLevelSide == m_costs[cell]) {
            settle(cell);
        }
    }
}

void Routes::settle(Cell cell) {
    const int cost = m_costs[cell];
    for (int index = m_firstTrigger[cell]; index != none; index = m_triggers[index].next) {
        if (Lever& lever = m_levers[m_triggers[index].lever]; !lever.isWorked) {
            lever.spot = cell;
            work(m_triggers[index].lever, cost + (lever.kind == Lever::Kind::Carrier ? fightSteps : 0));
        }
    }
    if (const Item item = m_state->tiles[cell].item; item != Item::None) {
        m_items.push_back(cell);
        if (const int lock = lockOpenedBy(item); lock != none) {
            m_levers.push_back({.cell = cell, .lock = lock, .spot = cell});
            work(static_cast<int>(m_levers.size()) - 1, cost);
        }
    }
    for (const Direction way : allDirections) {
        tryStep(cell, cell.next(way));
        if (const std::optional<Cell> landing = m_hasHare ? jumpTarget(*m_state, cell, way) : std::nullopt) {
            offer(cell, *landing, cost + jumpCells);
        }
    }
    if (const Fixture* fixture = m_state->plan->fixtureOn(cell); fixture != nullptr && fixture->partner) {
        tryStep(cell, *fixture->partner);
    }
}

void Routes::tryStep(Cell from, Cell to) {
    const Tile& tile = m_state->tiles[to];
    if (tile.ground < Ground::Rim && m_opening.contains(to)) {
        offer(from, to, m_costs[from] + 2);
    }
    if (tile.ground >= Ground::Rim || tile.surface == Surface::Water || m_costs[to] != never) {
        return;
    }
    int steps = 1;
    if (tile.surface == Surface::Pit) {
        steps = pitSteps;
        m_lockOn[to] = m_state->blocks.empty() ? hopelessLock : none;
    } else if (m_hasGhost) {
        m_lockOn[to] = none;
    } else if (tile.ground == Ground::Box || tile.hasBomb) {
        const bool isKicked = tile.hasBomb && m_state->players.front().canKick;
        steps = tile.hasFlame || isKicked ? 2 : m_boxSteps;
        m_lockOn[to] = m_isOutOfBombs && !isKicked ? hopelessLock : m_lockOn[to];
    } else if (tile.ground == Ground::Wall && m_lockOn[to] == none && !m_state->plan->has(to, Fixture::Kind::Gate)) {
        if (m_state->plan->terrain[to] != symbol::wall && !m_state->plan->has(to, Fixture::Kind::Switch)) {
            steps = isJammed(*m_state, from, to) ? forcedSteps / 4 : blockSteps;
        } else if (m_hasGhostItem) {
            m_lockOn[to] = ghostLock;
        } else {
            return;
        }
    }
    if (m_lockOn[to] == none) {
        offer(from, to, m_costs[from] + steps);
    } else if (Lock& lock = m_locks[m_lockOn[to]]; lock.missing <= 0) {
        offer(from, to, m_costs[from] + steps + lock.cost);
    } else {
        lock.waiting.emplace_back(from, to);
    }
}

void Routes::offer(Cell from, Cell to, int cost) {
    // The first offer stands, which keeps the ways free of loops whatever opens later.
    if (m_costs[to] == never) {
        m_costs[to] = std::min(cost, mostSteps);
        m_before[to] = from;
        m_queue.push((((std::int64_t{m_costs[to]} * maxLevelSide) + to.y) * maxLevelSide) + to.x);
    }
}

void Routes::work(int lever, int cost) {
    if (std::exchange(m_levers[lever].isWorked, true)) {
        return;
    }
    const Lever worked = m_levers[lever];
    if (worked.kind == Lever::Kind::Item || worked.kind == Lever::Kind::Carrier) {
        help(worked.lock, lever, cost);
    }
    for (const bool needsAll : {false, true}) {
        const int lock = channelLock(worked.channel, needsAll);
        if (worked.channel != devices::Channel::None && m_locks[lock].isOn == worked.isOn) {
            help(lock, lever, cost);
        }
    }
}

void Routes::help(int lock, int lever, int cost) {
    Lock& helped = m_locks[lock];
    if (helped.missing <= 0) {
        return;
    }
    helped.levers.push_back(lever);
    helped.cost = std::min(helped.cost + cost, mostSteps);
    if (--helped.missing == 0) {
        release(helped, helped.cost);
        for (const int dependant : helped.dependants) {
            work(dependant, helped.cost + (m_levers[dependant].kind == Lever::Kind::Wave ? fightSteps : 1));
        }
    }
}

void Routes::release(Lock& lock, int cost) {
    for (const auto& [from, to] : lock.waiting) {
        offer(from, to, m_costs[from] + 1 + cost);
    }
    lock.waiting.clear();
}

/// There may be means that are not known here, such as a monster on a plate. So the ways go on, at a price.
bool Routes::forceLocks() {
    for (Lock& lock : m_locks) {
        release(lock, forcedSteps);
    }
    return !m_queue.empty();
}

} // namespace gridfire::arena::solver
