#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

/// The next four seconds, one bit for each slot of four ticks. The last bit stands for all time after.
using Timeline = std::uint64_t;
inline constexpr int ticksPerSlot = 4;
inline constexpr int lastSlot = 63;
inline constexpr int horizonTicks = ticksPerSlot * lastSlot;

constexpr bool holdsAt(Timeline timeline, int slot) {
    return ((timeline >> static_cast<unsigned>(std::min(slot, lastSlot))) & 1U) != 0;
}

/// When each cell will be deadly, and from where and when there is still a way to live. A timeline is one word, so a
/// whole search through space and time takes a few bit operations for each cell that is in danger.
///
/// Use: reset(), say what is known, solve(), and then ask. All ticks count from now.
class Forecast {
public:
    explicit Forecast(const State& state);

    /// Fire is taken to come `spareTicks` early, which leaves a plan time for a surprise.
    void reset(int spareTicks);
    /// `lastsTicks` is longer than a burn for a bomb whose moment is not known.
    void addBomb(Cell cell, int range, int explodesIn, int lastsTicks = burnTicks);
    /// A bomb that is yet to be put.
    void addFutureBomb(Cell cell, int range, int putIn, int explodesIn);
    void addDanger(Cell cell, int fromTick, int toTick);
    /// Unlike other dangers, a shield does not help against this one.
    void addClosing(Cell cell, int inTicks);

    /// Works out the chains, with the fire that burns already, and then the ways out for one who moves this fast.
    void solve(int unitsPerTick, int shieldedTicks);

    int slotsPerCell() const { return m_slotsPerCell; }
    bool isOpen(Cell cell) const { return m_state.tileAt(cell).isWalkable() && m_cells[cell].blockedIn > 0; }
    bool isBlasted(Cell cell) const { return m_cells[cell].isBlasted; }
    Timeline deadly(Cell cell) const { return m_cells[cell].deadly; }
    /// The slots at which one who stands in the middle of this cell can still get away.
    Timeline survivable(Cell cell) const { return m_cells[cell].survivable; }
    /// The slots at which one can set out from a cell to its open neighbour, arrive alive, and get away from there.
    Timeline departures(Cell from, Cell to) const { return m_cells[from].leavable & m_cells[to].enterable; }

private:
    static constexpr Timeline always = ~Timeline{0};

    struct Outlook {
        Timeline deadly = 0;
        Timeline closed = 0;
        Timeline survivable = always;
        /// Both by the slot of setting out.
        Timeline leavable = always;
        Timeline enterable = always;
        int boxGoneIn = never;
        int blockedIn = never;
        bool isBlasted = false;
        bool isTouched = false;
    };

    struct Charge {
        Cell cell;
        int range = 0;
        int explodesIn = 0;
        int lastsTicks = 0;
    };

    Outlook& touch(Cell cell);
    void burn(Cell cell, int inTicks, int lastsTicks);
    void cast(Cell from, Direction direction, int cells, int firstInTicks, int lastsTicks);
    void foreseeFire();
    bool improve(Cell cell);

    const State& m_state;
    Grid<Outlook> m_cells;
    std::vector<Cell> m_touched;
    std::vector<Charge> m_charges;
    int m_slotsPerCell = 1;
    int m_spareTicks = 0;
};

} // namespace gridfire::arena
