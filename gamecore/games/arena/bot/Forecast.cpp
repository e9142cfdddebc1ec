#include "gamecore/games/arena/bot/Forecast.h"

#include "gamecore/games/arena/bot/Sight.h"
#include "gamecore/games/arena/rules/Things.h"

namespace gridfire::arena {
namespace {

/// A bot is seldom exactly in the middle of a cell.
constexpr int marginTicks = 2;
constexpr Timeline inTheEnd = during(horizonTicks, horizonTicks);

} // namespace

Forecast::Forecast(const State& state)
    : m_state(state), m_cells(state.tiles.size()), m_isClassic(!state.hasExtras && !state.hasTwists) {
    m_touched.reserve(m_cells.size().area());
    m_unsettled.reserve(m_cells.size().area() + maxSeats);
    // A moving bomb counts once for each cell where it could stop.
    constexpr int cellsOfAFuse = usualFuseTicks * slideUnitsPerTick / unitsPerCell;
    m_charges.reserve(state.bombs.capacity() * cellsOfAFuse);
}

void Forecast::reset(int spareTicks, SeatSet friends) {
    m_friends = friends;
    m_spareTicks = spareTicks;
    for (const Spot spot : m_touched) {
        m_cells[spot] = {};
    }
    m_touched.clear();
    m_charges.clear();
}

inline Forecast::Outlook& Forecast::touch(Spot spot) {
    Outlook& outlook = m_cells[spot];
    if (!outlook.isTouched) {
        outlook.isTouched = true;
        m_touched.push_back(spot);
    }
    return outlook;
}

void Forecast::addBomb(const Charge& charge) {
    m_charges.push_back(charge);
    touch(charge.spot).hasCharge = true;
    if (charge.leavesIn == never) {
        addBlock(charge.spot, charge.arrivesIn);
    }
}

void Forecast::addBlock(Spot spot, int inTicks) {
    Outlook& outlook = touch(spot);
    outlook.blockedIn = std::min(outlook.blockedIn, inTicks);
}

void Forecast::addGap(Spot spot) {
    touch(spot).isGap = true;
}

void Forecast::addDanger(Spot spot, int fromTick, int toTick) {
    touch(spot).deadly |= during(fromTick - marginTicks, toTick + marginTicks);
}

void Forecast::addClosing(Spot spot, int inTicks) {
    touch(spot).closed |= during(inTicks - (4 * marginTicks), horizonTicks);
}

void Forecast::setOff(Spot spot, int inTicks, int lastsTicks) {
    for (Charge& charge : m_charges) {
        if (charge.spot == spot && inTicks + lastsTicks > charge.arrivesIn && inTicks <= charge.leavesIn) {
            const int litIn = std::max(inTicks, charge.arrivesIn);
            // If the moment of the blast is not known, neither is that of the bomb which it sets off.
            const int endsIn =
                std::min(charge.explodesIn + charge.lastsTicks, std::max(inTicks + lastsTicks, litIn + burnTicks));
            charge.explodesIn = std::min(charge.explodesIn, litIn);
            charge.lastsTicks = endsIn - charge.explodesIn;
        }
    }
}

inline void Forecast::burn(Spot spot, int inTicks, int lastsTicks, bool harms) {
    Outlook& outlook = touch(spot);
    if (harms) {
        outlook.deadly |= during(inTicks - m_spareTicks - marginTicks, inTicks + lastsTicks - 1 + marginTicks);
        outlook.isBlasted = true;
    }
    outlook.boxGoneIn = std::min(outlook.boxGoneIn, inTicks + burnTicks);
    if (outlook.hasCharge) {
        setOff(spot, inTicks, lastsTicks);
    }
}

inline void Forecast::castRay(const Charge& charge, Direction way) {
    const bool harms = !m_friends.contains(charge.owner);
    Spot spot = charge.spot;
    for (int cells = charge.range, inTicks = charge.explodesIn; cells > 0; --cells) {
        spot = spot.next(way);
        inTicks += blastTicksPerCell;
        const Ground ground = m_state.tiles[spot].ground;
        if (ground > Ground::Box && !m_cells[spot].isGap) {
            return;
        }
        const bool stops = ground == Ground::Box && !charge.pierces && !m_cells[spot].isGap &&
                           inTicks + charge.lastsTicks - burnTicks < m_cells[spot].boxGoneIn;
        burn(spot, inTicks, charge.lastsTicks, harms);
        if (stops) {
            return;
        }
    }
}

[[gnu::flatten]] void Forecast::addFlame(const Flame& flame) {
    const bool isFriendly = !m_friends.empty() && flame.owners.without(m_friends).empty();
    burn(flame.cell, flame.litAt - m_state.tick, burnTicks, !isFriendly);
}

inline void Forecast::foreseeFire() {
    for (const Ray& ray : m_state.rays) {
        const int litIn = ray.movesAt - m_state.tick - blastTicksPerCell;
        castRay(
            {.spot = ray.cell, .range = ray.cellsLeft, .explodesIn = litIn, .owner = ray.owner, .pierces = ray.pierces},
            ray.heading);
    }
    while (!m_charges.empty()) {
        const auto soonest = std::ranges::min_element(m_charges, {}, &Charge::explodesIn);
        if (soonest->explodesIn > horizonTicks) {
            return;
        }
        const Charge charge = std::exchange(*soonest, m_charges.back());
        m_charges.pop_back();
        if (charge.explodesIn > charge.leavesIn) {
            continue;
        }
        burn(charge.spot, charge.explodesIn, charge.lastsTicks, !m_friends.contains(charge.owner));
        for (const Direction way : allDirections) {
            castRay(charge, way);
        }
    }
}

/// Poison is never worth a step. Nor is setting off every bomb, for one who is in the line of any.
bool Forecast::isShunned(Spot spot) const {
    // What a box hides is not to be seen.
    const Item item = m_state.tiles[spot].ground == Ground::Floor ? m_state.tiles[spot].item : Item::None;
    return item == Item::Poison || (item == Item::IgniteAll && m_cells[spot].isBlasted);
}

Move Forecast::moveWithCare(Spot from, Direction way) const {
    const Spot to = from.next(way);
    const Surface surface = m_state.tiles[to].surface;
    if (!givesFooting(surface) || isShunned(to)) {
        return {};
    }
    if (surface == Surface::Ice && !m_state.isIceSteerable) {
        return slide(from, way);
    }
    // A bot cannot keep its place on a belt, nor come back over cracked floor. It enters them only if they lead on.
    if (surface == Surface::Cracked || beltOn(surface)) {
        const auto leadsOn = [&](Direction onward) {
            const bool isAllowed = beltOn(surface) ? onward == beltOn(surface) : onward != opposite(way);
            return isAllowed && m_state.tiles[to.next(onward)].isWalkable();
        };
        // Cracked floor falls as soon as the one who is on it leaves.
        if (std::ranges::none_of(allDirections, leadsOn) ||
            (surface == Surface::Cracked && isSeenOn(m_state, to.cell()))) {
            return {};
        }
    }
    if (const std::optional<Cell> exit = m_state.hasExtras ? warpFrom(m_state, centreOf(to.cell())) : std::nullopt) {
        return {m_cells[from].leavable & m_cells[to].approachable & later(m_cells[*exit].survivable, m_slotsPerCell), 1,
                *exit};
    }
    const int slotsOut = slotsLostOnBelt(from, way);
    const int slotsIn = slotsLostOnBelt(to, way);
    // One who is pushed aside by a belt cannot make headway against the next.
    if (slotsOut > 0 && beltOn(surface) == opposite(way) && surface != m_state.tiles[from].surface) {
        return {};
    }
    const Timeline leavable = m_cells[from].leavable & later(m_cells[from].leavable, slotsOut);
    return {leavable & later(m_cells[to].approachable, slotsOut) & later(m_cells[to].enterable, slotsOut + slotsIn), 1,
            to};
}

/// How much longer half a step takes on this cell. A belt takes as much from one who crosses it as from one who walks
/// against it, since the first has to keep to their lane.
int Forecast::slotsLostOnBelt(Spot spot, Direction way) const {
    const std::optional<Direction> belt = beltOn(m_state.tiles[spot].surface);
    if (!belt || belt == way) {
        return 0;
    }
    const int ticks = (halfCell / std::max(m_unitsPerTick - beltUnitsPerTick, 1)) - (halfCell / m_unitsPerTick);
    return (ticks + ticksPerSlot - 1) / ticksPerSlot;
}

/// A block that is pushed away or a door that is opened no longer stops a blast, so that is no way out of one.
Move Forecast::push(Spot from, Direction way) const {
    const Spot to = from.next(way);
    if (m_state.tiles[to].ground != Ground::Wall || (m_state.blocks.empty() && m_state.doors.empty()) ||
        m_cells[from].deadly != 0 || m_state.plan->terrain[to.cell()] == symbol::wall) {
        return {};
    }
    const Door* door = doorOn(m_state, to.cell());
    const bool canPush = door != nullptr
                             ? m_party.keysOf(door->colour) > 0
                             : blockOn(m_state, to.cell()) != nullptr && hasRoomForBlock(m_state, to.next(way).cell());
    return canPush ? Move{m_cells[to].enterable, 1, to} : Move();
}

Move Forecast::slide(Spot from, Direction way) const {
    // A bomb in the way could be gone in time, so it is no guard against a pit.
    Spot beyond = from.next(way);
    while (m_state.tiles[beyond].surface == Surface::Ice && !isShunned(beyond)) {
        beyond = beyond.next(way);
    }
    if (m_state.tiles[beyond].surface == Surface::Pit || isShunned(beyond) || !isOpen(from.next(way))) {
        return {};
    }
    Move move{m_cells[from].leavable, 1, from.next(way)};
    Spot& end = move.end;
    int slots = 0;
    for (; end != beyond && isOpen(end.next(way)); end = end.next(way), ++move.cells, slots += m_slotsPerCell) {
        move.departures &=
            later(m_cells[end].approachable, slots) & later(m_cells[end].leavable, slots + m_slotsPerCell);
    }
    // Only the rim stops a ghost.
    if (m_isGhost && end != beyond && m_state.tiles[end.next(way)].ground < Ground::Rim) {
        return {};
    }
    move.departures &= later(m_cells[end].enterable, slots);
    return move;
}

/// Returns whether it found a slot at which one can get away from this cell, and which was not known before.
inline bool Forecast::findWaysOut(Spot spot) {
    Outlook& outlook = m_cells[spot];
    Timeline departures = 0;
#pragma GCC unroll 4
    for (const Direction way : allDirections) {
        departures |= move(spot, way).departures;
    }
    if ((departures & ~outlook.survivable) == 0) {
        return false;
    }
    outlook.survivable = withWaiting(outlook.survivable | departures, ~outlook.deadly);
    outlook.enterable = outlook.approachable & later(outlook.survivable, m_slotsPerCell);
    return true;
}

[[gnu::flatten]] void Forecast::solve(int unitsPerTick, int shieldedTicks, bool isGhost) {
    m_isGhost = isGhost;
    m_unitsPerTick = unitsPerTick;
    foreseeFire();
    const int unitsPerSlot = unitsPerTick * ticksPerSlot;
    const int slots = m_slotsPerCell = (unitsPerCell + unitsPerSlot - 1) / unitsPerSlot;
    const Timeline unshielded = during(std::min(shieldedTicks, horizonTicks), horizonTicks);
    m_unsettled.clear();
    for (const Spot spot : m_touched) {
        Outlook& outlook = m_cells[spot];
        if (outlook.blockedIn != never) {
            outlook.enterable = outlook.approachable = ~later(during(outlook.blockedIn, horizonTicks), slots / 2);
        }
        outlook.deadly = (outlook.deadly & unshielded) | outlook.closed;
        if (outlook.deadly == 0) {
            continue;
        }
        // Half of a step is spent on each of its two cells.
        outlook.leavable = throughout(~outlook.deadly, (slots + 1) / 2);
        outlook.approachable &= later(outlook.leavable, slots / 2);
        // Once the last danger is over, one can stay.
        outlook.survivable = (outlook.deadly & inTheEnd) != 0 ? 0 : always << std::bit_width(outlook.deadly);
        outlook.enterable = outlook.approachable & later(outlook.survivable, slots);
        if (m_state.tiles[spot].ground == Ground::Floor) {
            m_unsettled.push_back(spot);
        }
    }
    // A player can also be inside a box or a wall.
    for (const Player& player : m_state.livingPlayers()) {
        if (m_state.tiles[player.cell()].ground != Ground::Floor) {
            m_unsettled.emplace_back(player.cell());
        }
    }
    for (bool improved = true; improved;) {
        improved = false;
        // The last cells go first, since ways out spread from the tips of a blast to its bomb.
        for (const Spot spot : m_unsettled | std::views::reverse) {
            const bool isSettled = (m_cells[spot].leavable & ~m_cells[spot].survivable) == 0;
            improved = (!isSettled && findWaysOut(spot)) || improved;
        }
    }
}

} // namespace gridfire::arena
