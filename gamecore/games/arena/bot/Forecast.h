#pragma once

#include "gamecore/games/arena/bot/Timeline.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// What comes of setting out from a cell in one direction: a step, or on ice a whole slide.
struct Move {
    /// The slots at which one can set out, arrive alive, and get away from there.
    Timeline departures = 0;
    /// 0 if the way is blocked, or leads into a pit.
    int cells = 0;
    /// Where it ends, which after a warp is somewhere else.
    Spot end;
};

/// A bomb as a forecast knows it.
struct Charge {
    Spot spot;
    int range = 0;
    int explodesIn = 0;
    /// This is longer than a burn if the moment is not known.
    int lastsTicks = burnTicks;
    /// This is for a bomb that is yet to be put, or to slide there.
    int arrivesIn = 0;
    /// This is for one that only slides through. It blocks nothing, and goes off here only if it meets fire.
    int leavesIn = never;
    Seat owner = kegOwner;
    bool pierces = false;
};

/// When each cell will be deadly, and from where and when there is still a way to live. A timeline is one word, so a
/// whole search through space and time takes a few bit operations for each cell that is in danger.
///
/// Use: reset(), say what is known, solve(), and then ask. All ticks count from now.
class Forecast {
public:
    explicit Forecast(const State& state);

    /// Fire is taken to come `spareTicks` early, which leaves a plan time for a surprise. That of the `friends` only
    /// sets off bombs and burns boxes.
    void reset(int spareTicks, SeatSet friends = {});
    void addBomb(const Charge& charge);
    /// Flames must be added after the bombs, which they may set off.
    void addFlame(const Flame& flame);
    /// Something harmless will stand in the way there.
    void addBlock(Spot spot, int inTicks);
    /// The wall there may be gone by the time that fire comes.
    void addGap(Spot spot);
    void addDanger(Spot spot, int fromTick, int toTick);
    /// Unlike other dangers, a shield does not help against this one.
    void addClosing(Spot spot, int inTicks);

    /// Works out the chains, with the blasts that are under way, and then the ways out for one who moves this fast.
    void solve(int unitsPerTick, int shieldedTicks, bool isGhost = false);

    /// The doors that these keys fit are then in nobody's way.
    void setKeys(const Party& party) { m_party = party; }

    int slotsPerCell() const { return m_slotsPerCell; }
    bool isOpen(Spot spot) const { return m_state.tiles[spot].isWalkable() && m_cells[spot].blockedIn > 0; }
    bool isBlasted(Spot spot) const { return m_cells[spot].isBlasted; }
    bool isClosing(Spot spot) const { return m_cells[spot].closed != 0; }
    Timeline deadly(Spot spot) const { return m_cells[spot].deadly; }
    /// The slots at which one who stands in the middle of this cell can still get away.
    Timeline survivable(Spot spot) const { return m_cells[spot].survivable; }

    Move move(Spot from, Direction way) const {
        const Spot to = from.next(way);
        const Tile& tile = m_state.tiles[to];
        if (tile.isFree() && tile.surface == Surface::Plain && m_isClassic) [[likely]] {
            return {m_cells[from].leavable & m_cells[to].enterable, 1, to};
        }
        if (tile.isFree()) {
            return moveWithCare(from, way);
        }
        return m_isClassic ? Move() : push(from, way);
    }

private:
    /// The future of one cell.
    struct alignas(64) Outlook {
        Timeline deadly = 0;
        Timeline closed = 0;
        Timeline survivable = always;
        /// These two are by the slot in which the step begins.
        Timeline leavable = always;
        Timeline enterable = always;
        /// When the way in is neither deadly nor blocked, whatever comes after.
        Timeline approachable = always;
        int boxGoneIn = never;
        int blockedIn = never;
        bool isGap = false;
        bool hasCharge = false;
        bool isBlasted = false;
        bool isTouched = false;
    };

    Outlook& touch(Spot spot);
    void burn(Spot spot, int inTicks, int lastsTicks, bool harms);
    void setOff(Spot spot, int inTicks, int lastsTicks);
    void castRay(const Charge& charge, Direction way);
    void foreseeFire();
    [[gnu::pure]] Move moveWithCare(Spot from, Direction way) const;
    [[gnu::pure]] Move push(Spot from, Direction way) const;
    Move slide(Spot from, Direction way) const;
    int slotsLostOnBelt(Spot spot, Direction way) const;
    bool isShunned(Spot spot) const;
    bool findWaysOut(Spot spot);

    const State& m_state;
    PaddedGrid<Outlook> m_cells;
    /// The cells whose outlook is not calm, so that the cost of a forecast does not depend on the size of the level.
    std::vector<Spot> m_touched;
    /// The cells from which more ways out may yet be found.
    std::vector<Spot> m_unsettled;
    std::vector<Charge> m_charges;
    int m_unitsPerTick = walkUnitsPerTick;
    int m_slotsPerCell = 1;
    int m_spareTicks = 0;
    SeatSet m_friends;
    /// Whether the level can have no warp, and no item that is a danger.
    bool m_isClassic;
    bool m_isGhost = false;
    Party m_party;
};

} // namespace gridfire::arena
