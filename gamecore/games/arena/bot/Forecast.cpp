#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {
namespace {

/// A bot is seldom exactly in the middle of a cell.
constexpr int marginTicks = 2;
constexpr Timeline inTheEnd = during(horizonTicks, horizonTicks);

} // namespace

Forecast::Forecast(const State& state) : m_state(state), m_cells(state.tiles.size()) {
    m_touched.reserve(m_cells.size().area());
    m_unsettled.reserve(m_cells.size().area());
    // A moving bomb counts once for each cell where it could stop.
    constexpr int cellsOfAFuse = fuseTicks * slideUnitsPerTick / unitsPerCell;
    m_charges.reserve(state.bombs.capacity() * cellsOfAFuse);
}

void Forecast::reset(int spareTicks) {
    m_spareTicks = spareTicks;
    static constexpr Outlook calm;
    for (const Spot spot : m_touched) {
        m_cells[spot] = calm;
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

void Forecast::addBomb(Spot spot, int range, int explodesIn, int lastsTicks) {
    addFutureBomb(spot, range, 0, explodesIn, lastsTicks);
}

void Forecast::addFutureBomb(Spot spot, int range, int putIn, int explodesIn, int lastsTicks) {
    m_charges.push_back({spot, range, explodesIn, lastsTicks});
    Outlook& outlook = touch(spot);
    outlook.blockedIn = std::min(outlook.blockedIn, putIn);
}

void Forecast::addDanger(Spot spot, int fromTick, int toTick) {
    touch(spot).deadly |= during(fromTick - marginTicks, toTick + marginTicks);
}

void Forecast::addClosing(Spot spot, int inTicks) {
    touch(spot).closed |= during(inTicks - (4 * marginTicks), horizonTicks);
}

void Forecast::setOff(Spot spot, int inTicks, int lastsTicks) {
    for (Charge& charge : m_charges) {
        if (charge.spot == spot) {
            // Set off by a blast whose moment is not known, its own is no better known.
            const int endsIn = std::min(charge.explodesIn + charge.lastsTicks, inTicks + lastsTicks);
            charge.explodesIn = std::min(charge.explodesIn, inTicks);
            charge.lastsTicks = endsIn - charge.explodesIn;
        }
    }
}

inline void Forecast::burn(Spot spot, int inTicks, int lastsTicks) {
    Outlook& outlook = touch(spot);
    outlook.deadly |= during(inTicks - m_spareTicks - marginTicks, inTicks + lastsTicks - 1 + marginTicks);
    outlook.isBlasted = true;
    outlook.boxGoneIn = std::min(outlook.boxGoneIn, inTicks + burnTicks);
    if (inTicks + lastsTicks > outlook.blockedIn) {
        setOff(spot, inTicks, lastsTicks);
    }
}

inline void Forecast::cast(Spot from, Stride stride, int cells, int firstInTicks, int lastsTicks) {
    int inTicks = firstInTicks;
    for (Spot spot = from + stride; cells > 0; spot = spot + stride, --cells, inTicks += blastTicksPerCell) {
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
    burn(m_cells.spotOf(flame.cell), flame.litAt - m_state.tick, burnTicks);
}

[[gnu::flatten]] void Forecast::foreseeFire() {
    for (const Ray& ray : m_state.rays) {
        cast(m_cells.spotOf(ray.cell), m_cells.stride(ray.heading), ray.cellsLeft, ray.movesAt - m_state.tick,
             burnTicks);
    }
    while (!m_charges.empty()) {
        const auto soonest = std::ranges::min_element(m_charges, {}, &Charge::explodesIn);
        const Charge charge = std::exchange(*soonest, m_charges.back());
        m_charges.pop_back();
        burn(charge.spot, charge.explodesIn, charge.lastsTicks);
        for (const Stride stride : m_cells.strides()) {
            cast(charge.spot, stride, charge.range, charge.explodesIn + blastTicksPerCell, charge.lastsTicks);
        }
    }
}

Move Forecast::slide(Spot from, Stride stride) const {
    // A bomb in the way could be gone in time, so it is no guard against a pit.
    Spot beyond = from + stride;
    while (m_state.tiles[beyond].surface == Surface::Ice) {
        beyond = beyond + stride;
    }
    if (m_state.tiles[beyond].surface == Surface::Pit || !isOpen(from + stride)) {
        return {};
    }
    Move move{m_cells[from].leavable, 1};
    Spot end = from + stride;
    int slots = 0;
    for (; end != beyond && isOpen(end + stride); end = end + stride, ++move.cells, slots += m_slotsPerCell) {
        move.departures &=
            later(m_cells[end].approachable, slots) & later(m_cells[end].leavable, slots + m_slotsPerCell);
    }
    // Only the rim stops a ghost.
    if (m_isGhost && end != beyond && m_state.tiles[end + stride].ground < Ground::Rim) {
        return {};
    }
    move.departures &= later(m_cells[end].enterable, slots);
    return move;
}

inline void Forecast::addUnsettled(Spot spot) {
    static constexpr Timeline atNoTime = 0;
    Unsettled& cell = m_unsettled.emplace_back(spot);
#pragma GCC unroll 4
    for (std::size_t way = 0; way < cell.entries.size(); ++way) {
        const Spot next = spot + m_cells.strides()[way];
        cell.entries[way] = &atNoTime;
        if (const Tile& tile = m_state.tiles[next]; tile.isWalkable()) {
            cell.entries[way] = &m_cells[next].enterable;
            if (tile.surface == Surface::Ice) [[unlikely]] {
                cell.bordersIce = true;
            }
        }
    }
}

/// The slots at which one can leave this cell for good, as far as is known yet.
inline Timeline Forecast::waysOut(const Unsettled& cell) const {
    if (!cell.bordersIce) [[likely]] {
        const auto& [north, east, south, west] = cell.entries;
        return m_cells[cell.spot].leavable & (*north | *east | *south | *west);
    }
    Timeline ways = 0;
    for (const Stride stride : m_cells.strides()) {
        ways |= move(cell.spot, stride).departures;
    }
    return ways;
}

/// From the last cell to the first, since ways out spread from the tips of a blast to its bomb.
void Forecast::findWaysOut() {
    for (bool improved = true; improved;) {
        improved = false;
        for (auto cell = m_unsettled.end(); cell != m_unsettled.begin();) {
            Outlook& outlook = m_cells[(--cell)->spot];
            const Timeline ways = waysOut(*cell);
            if ((ways & ~outlook.survivable) == 0) {
                continue;
            }
            outlook.survivable = withWaiting(outlook.survivable | ways, ~outlook.deadly);
            outlook.enterable = outlook.approachable & later(outlook.survivable, m_slotsPerCell);
            improved = true;
            if ((outlook.leavable & ~outlook.survivable) == 0) {
                *cell = m_unsettled.back();
                m_unsettled.pop_back();
            }
        }
    }
}

void Forecast::solve(int unitsPerTick, int shieldedTicks, bool isGhost) {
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
        const bool canHoldAnyone = m_state.tiles[spot].ground == Ground::Floor ||
                                   std::ranges::find(m_state.players, spot, &Player::spot) != m_state.players.end();
        if (canHoldAnyone && (outlook.leavable & ~outlook.survivable) != 0) {
            addUnsettled(spot);
        }
    }
    findWaysOut();
}

} // namespace gridfire::arena
