#include "gamecore/games/arena/solver/LooseRules.h"

namespace gridfire::arena::solver {
namespace {

using enum LooseState::Mark;

bool canBeOn(const std::pair<devices::Circuit, devices::Circuit>& circuits, const devices::Receiver& receiver) {
    return (receiver.isInverted ? circuits.second : circuits.first).isOn(receiver);
}

/// A player can dip into a cell and turn back at once.
int unitsOfStep(std::optional<Direction> heading, Direction way) {
    if (!heading) {
        return halfCell;
    }
    return way == opposite(*heading) ? 0 : unitsPerCell;
}

} // namespace

bool LooseRules::cover(const State& dealt, const Prospects& prospects) {
    constexpr int mostCells = 48 * 48;
    return dealt.tiles.size().area() <= mostCells && dealt.ring.closesAt == never && !prospects.canBombsMove() &&
           !prospects.doMonstersInterfere() && !prospects.canHave(Item::Ghost) && !prospects.canHave(Item::Obstacle) &&
           (dealt.terms().lives == 1 || dealt.blocks.empty());
}

LooseRules::LooseRules(const Premises& premises, const Prospects& prospects, int maxBombs)
    : m_dealt(premises.dealt), m_plan(*m_dealt.plan), m_prospects(prospects), m_maxBombs(maxBombs),
      m_players(static_cast<int>(m_dealt.players.size())),
      m_needsGems(premises.needsEveryGem || m_plan.terms.goal == Goal::Gems),
      m_isAlone(m_players == 1 && m_plan.terms.lives == 1),
      m_isTimed(m_isAlone && m_plan.terms.timeLimitTicks > 0 && m_plan.terms.goal != Goal::Survive) {
    for (const Bomb& keg : m_dealt.bombs) {
        m_kegRanges[keg.cell()] = keg.range;
    }
    for (const HiddenKeg& keg : m_dealt.hiddenKegs) {
        m_kegRanges[keg.cell] = keg.range;
    }
    const auto isLong = [](int range) { return range * blastTicksPerCell >= burnTicks; };
    m_hasLongBlasts = isLong(prospects.longestRange()) || std::ranges::any_of(m_kegRanges | std::views::values, isLong);
}

LooseState LooseRules::start() const {
    LooseState state{.marks = std::u16string(m_plan.terrain.values().size(), 0)};
    for (const Cell cell : m_dealt.tiles.cells()) {
        const Tile& tile = m_dealt.tiles[cell];
        for (const auto& [bit, isSet] : {std::pair(HasBox, tile.ground == Ground::Box),
                                         {HasKeg, m_kegRanges.contains(cell)},
                                         {HasTreasure, isTreasure(tile.item)},
                                         {IsPit, tile.surface == Surface::Pit},
                                         {IsCracked, tile.surface == Surface::Cracked}}) {
            mark(state, cell, isSet ? bit : NoMark);
        }
        state.gemsLeft += tile.item == Item::Gem ? 1 : 0;
    }
    for (const Block& block : m_dealt.blocks) {
        mark(state, block.cell, HasBlock);
    }
    for (const Door& door : m_dealt.doors) {
        mark(state, door.cell, HasDoor);
    }
    for (int seat = 0; seat < m_players; ++seat) {
        state.walkers[seat] = {m_dealt.players[seat].cell(), m_plan.terms.lives, true};
    }
    settle(state);
    return state;
}

bool LooseRules::isWon(const LooseState& state) const {
    const auto isOnExit = [&](const LooseState::Walker& walker) {
        return walker.isAlive && m_plan.has(walker.cell, Fixture::Kind::Exit);
    };
    return (!m_needsGems || state.gemsLeft == 0) && (!m_plan.hasExit || std::ranges::any_of(state.walkers, isOnExit));
}

int LooseRules::mostUnits() const {
    return m_isTimed ? m_plan.terms.timeLimitTicks * m_prospects.topSpeed() : never;
}

void LooseRules::forEachNext(const LooseState& state, const Visit& visit) {
    const Visit visitSettled = [&](LooseState next, int units) {
        settle(next);
        visit(std::move(next), units);
    };
    for (int seat = 0; seat < m_players && !m_isAlone; ++seat) {
        forEachFate(state, seat, visitSettled);
    }
    forEachBomb(state, visitSettled);
    Tick tick{state, {}, visitSettled};
    const auto circuits = circuitsOf(state);
    for (const devices::Gate& gate : m_dealt.devices.gates) {
        // Monsters may hold any plate down, and any gate open.
        if (m_dealt.hadMonsters ? m_prospects.canBeClear(gate.cell)
                                : canBeOn(circuits, gate.receiver) || isOccupied(state, gate.cell) ||
                                      has(state, gate.cell, HasBlock | HasBomb)) {
            tick.openGates.push_back(gate.cell);
        }
    }
    act(tick, state, 0, 0);
}

bool LooseRules::has(const LooseState& state, Cell cell, unsigned marks) const {
    return m_plan.terrain.contains(cell) && (state.marks[m_plan.terrain.indexOf(cell)] & marks) != 0;
}

void LooseRules::mark(LooseState& state, Cell cell, unsigned on, unsigned off) const {
    char16_t& marks = state.marks[m_plan.terrain.indexOf(cell)];
    marks = static_cast<char16_t>((marks | on) & ~off);
}

bool LooseRules::isOccupied(const LooseState& state, Cell cell) const {
    return std::ranges::any_of(std::span(state.walkers).first(m_players), [cell](const LooseState::Walker& walker) {
        return walker.isAlive && walker.cell == cell;
    });
}

bool LooseRules::isWall(Cell cell) const {
    const char terrain = m_plan.terrain.valueOr(cell, symbol::outside);
    return terrain == symbol::wall || terrain == symbol::outside || m_plan.has(cell, Fixture::Kind::Switch);
}

/// Whether nothing here stops a player or a block, though it may be a pit.
bool LooseRules::isOpen(const Tick& tick, const LooseState& state, Cell cell) const {
    return !isWall(cell) && m_plan.terrain[cell] != symbol::water &&
           !has(state, cell, HasBox | HasBlock | HasDoor | HasKeg) &&
           (!m_plan.has(cell, Fixture::Kind::Gate) || std::ranges::count(tick.openGates, cell) > 0);
}

/// The players act in the order of their seats, as they do in a real tick.
void LooseRules::act(const Tick& tick, const LooseState& state, int seat, int units) {
    if (seat == m_players) {
        if (&state != &tick.before) {
            endTick(tick, state, units);
        }
        return;
    }
    act(tick, state, seat + 1, units);
    if (!state.walkers[seat].isAlive) {
        return;
    }
    const Cell here = state.walkers[seat].cell;
    for (const Direction way : allDirections) {
        if (std::optional<LooseState> next = afterStep(tick, state, seat, way)) {
            const bool isClocked = m_isTimed && next->walkers[seat].cell != here;
            next->heading = isClocked ? way : state.heading;
            act(tick, *next, seat + 1, isClocked ? unitsOfStep(state.heading, way) : 0);
        }
    }
    if (const Fixture* fixture = m_plan.fixtureOn(here); fixture != nullptr && fixture->partner) {
        LooseState next = state;
        next.walkers[seat].cell = *fixture->partner;
        next.heading.reset();
        act(tick, next, seat + 1, 0);
    }
}

std::optional<LooseState> LooseRules::afterStep(const Tick& tick, const LooseState& state, int seat, Direction way) {
    const Cell to = state.walkers[seat].cell.next(way);
    const Cell beyond = to.next(way);
    std::optional<LooseState> next;
    if (isOpen(tick, state, to)) {
        if (!m_isAlone || (!has(state, to, IsPit) && !outrunsFuse(state, to))) {
            next.emplace(state).walkers[seat].cell = to;
        }
    } else if (has(state, to, HasDoor)) {
        const auto colour = static_cast<std::size_t>(std::ranges::find(m_dealt.doors, to, &Door::cell)->colour);
        if (state.keys[colour] > 0) {
            --next.emplace(state).keys[colour];
            mark(*next, to, NoMark, HasDoor);
        }
    } else if (has(state, to, HasBlock) && isOpen(tick, state, beyond) && !isOccupied(state, beyond) &&
               !has(state, beyond, HasTreasure) && !m_plan.has(beyond, Fixture::Kind::Exit) &&
               !m_plan.has(beyond, Fixture::Kind::Warp)) {
        mark(next.emplace(state), to, NoMark, HasBlock);
        mark(*next, beyond, has(state, beyond, IsPit) ? NoMark : HasBlock, IsPit);
    }
    return next;
}

/// Whether a bomb that still lies must have gone off before the player can be on this cell.
bool LooseRules::outrunsFuse(const LooseState& state, Cell to) {
    if (m_prospects.canHave(Item::Detonator)) {
        return false;
    }
    for (int index = 0; index < std::ssize(state.marks); ++index) {
        if ((state.marks[index] & HasBomb) == 0) {
            continue;
        }
        const Cell bomb{index % m_plan.terrain.width(), index / m_plan.terrain.width()};
        const auto [entry, isFirst] = m_fuseWalks.try_emplace(bomb, m_plan.terrain.size());
        DistanceField& walks = entry->second;
        if (isFirst) {
            // The player may put it at the very edge of its cell, and may come out of any warp.
            walks.addSource(bomb);
            for (const Fixture& fixture : m_plan.fixtures) {
                walks.addSource(fixture.partner.value_or(bomb));
            }
            walks.spread([&](Cell cell) { return m_prospects.canWalkOn(cell); },
                         1 + ((m_dealt.fuseTicks + 1) * m_prospects.topSpeed() / unitsPerCell));
        }
        if (!walks.reaches(to)) {
            return true;
        }
    }
    return false;
}

void LooseRules::endTick(const Tick& tick, LooseState state, int units) const {
    for (const LooseState::Walker& walker : tick.before.walkers) {
        if (walker.isAlive && has(state, walker.cell, IsCracked) && !has(state, walker.cell, HasBlock) &&
            !isOccupied(state, walker.cell)) {
            mark(state, walker.cell, IsPit, IsCracked);
        }
    }
    for (int seat = 0; seat < m_players; ++seat) {
        if (state.walkers[seat].cell != tick.before.walkers[seat].cell) {
            arrive(state, state.walkers[seat]);
        }
    }
    tick.visit(std::move(state), units);
}

void LooseRules::arrive(LooseState& state, LooseState::Walker& walker) const {
    const Cell cell = walker.cell;
    if (has(state, cell, HasTreasure)) {
        mark(state, cell, NoMark, HasTreasure);
        if (const Item item = m_dealt.tiles[cell].item; item == Item::Gem) {
            --state.gemsLeft;
        } else {
            ++state.keys[static_cast<std::size_t>(colourOf(item))];
        }
    }
    if (has(state, cell, IsPit)) {
        walker = {.lives = walker.lives - 1};
    } else if (m_plan.terms.lives > 1 && m_plan.has(cell, Fixture::Kind::Checkpoint)) {
        // One who dies in this very tick does not reach it, so the players may also return to an earlier place.
        mark(state, cell, IsStirred);
    }
}

/// A player may die at any time, and may return at any time to the start or to any checkpoint that has been reached.
void LooseRules::forEachFate(const LooseState& state, int seat, const Visit& visit) const {
    const int lives = state.walkers[seat].lives;
    if (state.walkers[seat].isAlive) {
        LooseState next = state;
        next.walkers[seat] = {.lives = lives - 1};
        visit(std::move(next), 0);
        return;
    }
    const auto returnTo = [&](Cell cell) {
        LooseState next = state;
        next.walkers[seat] = {cell, lives, true};
        mark(next, cell, has(state, cell, IsPit) ? IsCracked : NoMark, IsPit);
        visit(std::move(next), 0);
    };
    if (lives > 0) {
        returnTo(m_dealt.players[seat].start);
        for (const Fixture& fixture : m_plan.fixtures) {
            if (fixture.kind == Fixture::Kind::Checkpoint && has(state, fixture.cell, IsStirred)) {
                returnTo(fixture.cell);
            }
        }
    }
}

void LooseRules::forEachBomb(const LooseState& state, const Visit& visit) const {
    const bool counts = m_maxBombs != never;
    const int range = m_prospects.longestRange();
    int bombsOut = 0;
    for (int index = 0; index < std::ssize(state.marks); ++index) {
        const unsigned marks = state.marks[index] & (HasBomb | (counts ? HasLitKeg : NoMark));
        for (const unsigned each : {HasBomb, HasLitKeg}) {
            if ((marks & each) != 0) {
                const Cell cell{index % m_plan.terrain.width(), index / m_plan.terrain.width()};
                LooseState next = state;
                mark(next, cell, NoMark, each);
                blast(next, cell, each == HasBomb ? range : m_kegRanges.at(cell));
                visit(std::move(next), 0);
                bombsOut += each == HasBomb ? 1 : 0;
            }
        }
    }
    if (m_prospects.canHave(Item::Bomb) && bombsOut < m_prospects.mostBombsOut() && state.bombsPut < m_maxBombs) {
        forEachNewBomb(state, visit);
    }
}

void LooseRules::forEachNewBomb(const LooseState& state, const Visit& visit) const {
    const bool counts = m_maxBombs != never;
    const int range = m_prospects.longestRange();
    for (const auto& [cell, lives, isAlive] : state.walkers) {
        const bool holds = m_plan.has(cell, Fixture::Kind::Plate) || m_plan.has(cell, Fixture::Kind::Gate);
        if (!isAlive || (!holds && !counts)) {
            continue;
        }
        LooseState next = state;
        if (!holds && (!blast(next, cell, range) || isFatal(state, cell))) {
            continue;
        }
        // When it goes off matters only if it holds something, or if other fire can clear its way.
        if (holds || m_prospects.mostBombsOut() > 1 || !m_kegRanges.empty()) {
            next = state;
            mark(next, cell, HasBomb);
        }
        next.bombsPut += counts ? 1 : 0;
        visit(std::move(next), 0);
    }
}

/// Returns whether it has changed anything.
bool LooseRules::blast(LooseState& state, Cell from, int range) const {
    bool hasChanged = false;
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= range; ++steps) {
            const Cell cell = from.next(way, steps);
            if (m_plan.has(cell, Fixture::Kind::Switch) && !has(state, cell, IsStirred)) {
                mark(state, cell, IsStirred);
                hasChanged = true;
            }
            if (stopsFire(state, cell)) {
                break;
            }
            hasChanged = hasChanged || has(state, cell, HasBox | HasKeg);
            const bool isStopped = has(state, cell, HasBox) && !m_hasLongBlasts;
            mark(state, cell, NoMark, HasBox);
            if (isStopped) {
                break;
            }
            mark(state, cell, has(state, cell, HasKeg) ? HasLitKeg : NoMark, HasKeg);
        }
    }
    return hasChanged;
}

/// A blast takes a while, so it is stopped only by what can never get out of its way.
bool LooseRules::stopsFire(const LooseState& state, Cell cell) const {
    if (isWall(cell) || !m_prospects.canBeClear(cell)) {
        return true;
    }
    const auto isPinned = [&](Direction way) { return isWall(cell.next(way)) || isWall(cell.next(opposite(way))); };
    return has(state, cell, HasBlock) && isPinned(Direction::North) && isPinned(Direction::East);
}

/// Whether the only player would be shut in with a bomb on this cell, on plain floor that its blast covers whole.
/// On cracked floor it is no better: the bomb falls when the player leaves.
bool LooseRules::isFatal(const LooseState& state, Cell bomb) const {
    const auto isShut = [&](Cell cell) {
        return isWall(cell) || m_plan.terrain[cell] == symbol::water || has(state, cell, HasBox | IsPit) ||
               !m_prospects.canBeClear(cell);
    };
    const auto isPlain = [&](Cell cell) {
        return !has(state, cell, ~unsigned{IsCracked}) && m_plan.fixtureOn(cell) == nullptr;
    };
    const auto isTrap = [&](Direction way) {
        for (int steps = 1; !isShut(bomb.next(way, steps)); ++steps) {
            const Cell cell = bomb.next(way, steps);
            if (steps > m_dealt.players.front().range || !isPlain(cell) || !isShut(cell.next(clockwise(way))) ||
                !isShut(cell.next(opposite(clockwise(way))))) {
                return false;
            }
        }
        return true;
    };
    return m_isAlone && !m_hasLongBlasts && !m_dealt.hadMonsters && isPlain(bomb) &&
           (has(state, bomb, IsCracked) || std::ranges::all_of(allDirections, isTrap)) &&
           std::ranges::none_of(std::array{Item::Invincible, Item::Curse, Item::Weak},
                                [&](Item item) { return m_prospects.canHave(item); }) &&
           std::ranges::none_of(state.marks, [](char16_t marks) { return (marks & (HasBomb | HasLitKeg)) != 0; });
}

/// Does all that can only help. Where bombs are not counted, that is to put as many as do anything.
void LooseRules::settle(LooseState& state) const {
    for (bool hasChanged = m_maxBombs == never; std::exchange(hasChanged, false);) {
        for (const LooseState::Walker& walker : state.walkers) {
            if (walker.isAlive && m_prospects.canHave(Item::Bomb) && !isFatal(state, walker.cell)) {
                hasChanged = blast(state, walker.cell, m_prospects.longestRange()) || hasChanged;
            }
        }
        for (const auto& [cell, range] : m_kegRanges) {
            hasChanged = (has(state, cell, HasLitKeg) && blast(state, cell, range)) || hasChanged;
        }
    }
    for (bool hasChanged = !m_dealt.devices.relays.empty(); std::exchange(hasChanged, false);) {
        const auto circuits = circuitsOf(state);
        for (const devices::Relay& relay : m_dealt.devices.relays) {
            if (!has(state, relay.cell, IsStirred) && canBeOn(circuits, relay.receiver)) {
                mark(state, relay.cell, IsStirred);
                hasChanged = true;
            }
        }
    }
}

std::pair<devices::Circuit, devices::Circuit> LooseRules::circuitsOf(const LooseState& state) const {
    std::pair<devices::Circuit, devices::Circuit> circuits;
    const auto add = [&](devices::Channel channel, bool mayBeOn, bool mustBeOn = false) {
        circuits.first.addSource(channel, mayBeOn);
        circuits.second.addSource(channel, mustBeOn);
    };
    const devices::Devices& devices = m_dealt.devices;
    for (const devices::Plate& plate : devices.plates) {
        const bool isHeld = isOccupied(state, plate.cell) || has(state, plate.cell, HasBlock);
        add(plate.channel, isHeld || has(state, plate.cell, HasBomb), isHeld);
    }
    for (const devices::Switch& each : devices.switches) {
        add(each.channel, has(state, each.cell, IsStirred));
    }
    for (const devices::Relay& relay : devices.relays) {
        add(relay.channel, has(state, relay.cell, IsStirred));
    }
    for (const devices::Timer& timer : devices.timers) {
        add(timer.channel, true);
    }
    for (const devices::Wave& wave : devices.waves) {
        add(wave.whenGone, true);
    }
    return circuits;
}

} // namespace gridfire::arena::solver
