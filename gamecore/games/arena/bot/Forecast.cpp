#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {
namespace {

/// A bot is seldom exactly in the middle of a cell.
constexpr int marginTicks = 2;

Timeline during(int fromTick, int toTick) {
    if (fromTick > horizonTicks || toTick < 0) {
        return 0;
    }
    const auto first = static_cast<unsigned>(std::max(fromTick, 0) / ticksPerSlot);
    const auto last = static_cast<unsigned>(std::min(toTick / ticksPerSlot, lastSlot));
    return (~Timeline{0} << first) & (~Timeline{0} >> (lastSlot - last));
}

/// What holds `slots` later than each slot.
Timeline later(Timeline timeline, int slots) {
    // A signed shift carries the last slot on for ever
    return static_cast<Timeline>(static_cast<std::int64_t>(timeline) >> slots);
}

/// The slots after which `timeline` holds from `from` up to `to` slots later.
Timeline throughout(Timeline timeline, int from, int to) {
    Timeline holds = ~Timeline{0};
    for (int slots = from; slots < to; ++slots) {
        holds &= later(timeline, slots);
    }
    return holds;
}

/// Adds the slots from which one can wait, through safe ones, for a slot of `goal`.
Timeline withWaiting(Timeline goal, Timeline safe) {
    for (unsigned slots = 1; slots <= lastSlot; slots *= 2) {
        goal |= safe & (goal >> slots);
        safe &= safe >> slots;
    }
    return goal;
}

} // namespace

Forecast::Forecast(const State& state) : m_state(state), m_cells(state.tiles.size()) {
    m_touched.reserve(m_cells.size().area());
    m_charges.reserve(state.bombs.capacity());
}

void Forecast::reset(int spareTicks) {
    m_spareTicks = spareTicks;
    for (const Cell cell : m_touched) {
        m_cells[cell] = {};
    }
    m_touched.clear();
    m_charges.clear();
}

Forecast::Outlook& Forecast::touch(Cell cell) {
    Outlook& outlook = m_cells[cell];
    if (!std::exchange(outlook.isTouched, true)) {
        m_touched.push_back(cell);
    }
    return outlook;
}

void Forecast::addBomb(Cell cell, int range, int explodesIn, int lastsTicks) {
    m_charges.push_back({cell, range, explodesIn, lastsTicks});
    touch(cell).blockedIn = 0;
}

void Forecast::addFutureBomb(Cell cell, int range, int putIn, int explodesIn) {
    m_charges.push_back({cell, range, explodesIn, burnTicks});
    touch(cell).blockedIn = std::min(m_cells[cell].blockedIn, putIn);
}

void Forecast::addDanger(Cell cell, int fromTick, int toTick) {
    touch(cell).deadly |= during(fromTick - marginTicks, toTick + marginTicks);
}

void Forecast::addClosing(Cell cell, int inTicks) {
    touch(cell).closed |= during(inTicks - (4 * marginTicks), horizonTicks);
}

void Forecast::burn(Cell cell, int inTicks, int lastsTicks) {
    addDanger(cell, inTicks - m_spareTicks, inTicks + lastsTicks - 1);
    Outlook& outlook = m_cells[cell];
    outlook.isBlasted = true;
    outlook.boxGoneIn = std::min(outlook.boxGoneIn, inTicks + burnTicks);
    if (inTicks + lastsTicks <= outlook.blockedIn) {
        return;
    }
    for (Charge& charge : m_charges) {
        if (charge.cell == cell) {
            // Set off by a blast whose moment is not known, its own is no better known.
            const int endsIn = std::min(charge.explodesIn + charge.lastsTicks, inTicks + lastsTicks);
            charge.explodesIn = std::min(charge.explodesIn, inTicks);
            charge.lastsTicks = endsIn - charge.explodesIn;
        }
    }
}

void Forecast::cast(Cell from, Direction direction, int cells, int firstInTicks, int lastsTicks) {
    int inTicks = firstInTicks;
    for (Cell cell = from.next(direction); cells > 0;
         cell = cell.next(direction), --cells, inTicks += blastTicksPerCell) {
        const Ground ground = m_state.tileAt(cell).ground;
        if (ground > Ground::Box) {
            return;
        }
        const bool stops = ground == Ground::Box && inTicks + lastsTicks - burnTicks < m_cells[cell].boxGoneIn;
        burn(cell, inTicks, lastsTicks);
        if (stops) {
            return;
        }
    }
}

void Forecast::foreseeFire() {
    for (const Flame& flame : m_state.flames) {
        burn(flame.cell, flame.litAt - m_state.tick, burnTicks);
    }
    for (const Ray& ray : m_state.rays) {
        cast(ray.cell, ray.heading, ray.cellsLeft, ray.movesAt - m_state.tick, burnTicks);
    }
    while (!m_charges.empty()) {
        const auto soonest = std::ranges::min_element(m_charges, {}, &Charge::explodesIn);
        const Charge charge = std::exchange(*soonest, m_charges.back());
        m_charges.pop_back();
        burn(charge.cell, charge.explodesIn, charge.lastsTicks);
        for (const Direction direction : allDirections) {
            cast(charge.cell, direction, charge.range, charge.explodesIn + blastTicksPerCell, charge.lastsTicks);
        }
    }
}

/// Returns whether the neighbours showed a new way out of this cell.
bool Forecast::improve(Cell cell) {
    Outlook& outlook = m_cells[cell];
    const Timeline safe = ~outlook.deadly;
    Timeline ways = safe & during(horizonTicks, horizonTicks);
    for (const Direction direction : allDirections) {
        if (isOpen(cell.next(direction))) {
            ways |= departures(cell, cell.next(direction));
        }
    }
    const Timeline survivable = withWaiting(ways, safe);
    if (survivable == outlook.survivable) {
        return false;
    }
    outlook.survivable = survivable;
    outlook.enterable = throughout(safe, m_slotsPerCell / 2, m_slotsPerCell) & later(survivable, m_slotsPerCell) &
                        ~later(during(outlook.blockedIn, horizonTicks), m_slotsPerCell / 2);
    return true;
}

void Forecast::solve(int unitsPerTick, int shieldedTicks) {
    foreseeFire();
    const int unitsPerSlot = unitsPerTick * ticksPerSlot;
    m_slotsPerCell = (unitsPerCell + unitsPerSlot - 1) / unitsPerSlot;
    const Timeline unshielded = during(std::min(shieldedTicks, horizonTicks), horizonTicks);
    for (const Cell cell : m_touched) {
        Outlook& outlook = m_cells[cell];
        outlook.deadly = (outlook.deadly & unshielded) | outlook.closed;
        outlook.leavable = throughout(~outlook.deadly, 0, (m_slotsPerCell + 1) / 2);
        outlook.survivable = 0;
        outlook.enterable = 0;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (const Cell cell : m_touched) {
            improved = improve(cell) || improved;
        }
    }
}

} // namespace gridfire::arena
