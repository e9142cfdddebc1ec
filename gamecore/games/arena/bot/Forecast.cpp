#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {
namespace {

/// A bot is seldom exactly in the middle of a cell.
constexpr int marginTicks = 2;
constexpr Timeline inTheEnd = during(horizonTicks, horizonTicks);

} // namespace

Forecast::Forecast(const State& state) : m_state(state), m_cells(state.tiles.size()) {
    m_touched.reserve(m_cells.size().area());
    m_unsettled.reserve(m_cells.size().area() + maxSeats);
    // A moving bomb counts once for each cell where it could stop.
    constexpr int cellsOfAFuse = usualFuseTicks * slideUnitsPerTick / unitsPerCell;
    m_charges.reserve(state.bombs.capacity() * cellsOfAFuse);
}

void Forecast::reset(int spareTicks) {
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

inline void Forecast::burn(Spot spot, int inTicks, int lastsTicks) {
    Outlook& outlook = touch(spot);
    outlook.deadly |= during(inTicks - m_spareTicks - marginTicks, inTicks + lastsTicks - 1 + marginTicks);
    outlook.isBlasted = true;
    outlook.boxGoneIn = std::min(outlook.boxGoneIn, inTicks + burnTicks);
    if (outlook.hasCharge) {
        setOff(spot, inTicks, lastsTicks);
    }
}

inline void Forecast::castRay(Spot from, Direction way, int cells, int firstInTicks, int lastsTicks) {
    int inTicks = firstInTicks;
    for (Spot spot = from.next(way); cells > 0; spot = spot.next(way), --cells, inTicks += blastTicksPerCell) {
        const Ground ground = m_state.tiles[spot].ground;
        if (ground > Ground::Box) {
            return;
        }
        const bool stops = ground == Ground::Box && inTicks + lastsTicks - burnTicks < m_cells[spot].boxGoneIn;
        burn(spot, inTicks, lastsTicks);
        if (stops) {
            return;
        }
    }
}

[[gnu::flatten]] void Forecast::addFlame(const Flame& flame) {
    burn(flame.cell, flame.litAt - m_state.tick, burnTicks);
}

inline void Forecast::foreseeFire() {
    for (const Ray& ray : m_state.rays) {
        castRay(ray.cell, ray.heading, ray.cellsLeft, ray.movesAt - m_state.tick, burnTicks);
    }
    while (!m_charges.empty()) {
        const auto soonest = std::ranges::min_element(m_charges, {}, &Charge::explodesIn);
        const Charge charge = std::exchange(*soonest, m_charges.back());
        m_charges.pop_back();
        if (charge.explodesIn > charge.leavesIn) {
            continue;
        }
        burn(charge.spot, charge.explodesIn, charge.lastsTicks);
        for (const Direction way : allDirections) {
            castRay(charge.spot, way, charge.range, charge.explodesIn + blastTicksPerCell, charge.lastsTicks);
        }
    }
}

Move Forecast::moveOntoSpecialFloor(Spot from, Direction way) const {
    Spot beyond = from.next(way);
    // A bot cannot keep its place on a belt, nor come back over cracked floor. It enters them only if they lead to
    // floor.
    if (const Surface surface = m_state.tiles[beyond].surface; surface == Surface::Cracked || beltOn(surface)) {
        const Direction onward = beltOn(surface).value_or(way);
        if (!m_state.tiles[beyond.next(onward)].isWalkable()) {
            return {};
        }
    }
    if (const Surface surface = m_state.tiles[beyond].surface;
        givesFooting(surface) && (surface != Surface::Ice || m_state.isIceSteerable)) {
        return {m_cells[from].leavable & m_cells[beyond].enterable, 1};
    }
    // A bomb in the way could be gone in time, so it is no guard against a pit.
    while (m_state.tiles[beyond].surface == Surface::Ice) {
        beyond = beyond.next(way);
    }
    if (m_state.tiles[beyond].surface == Surface::Pit || !isOpen(from.next(way))) {
        return {};
    }
    Move move{m_cells[from].leavable, 1};
    Spot end = from.next(way);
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
