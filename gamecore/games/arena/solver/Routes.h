#pragma once

#include "gamecore/games/arena/solver/Style.h"

#include <queue>
#include <set>

namespace gridfire::arena::solver {

/// The cheapest ways from the players to every cell, if nothing that they did could ever be in their way. A way leads
/// through a door only once another has come to its key, and through a gate only once others have worked its sources.
class Routes {
public:
    /// Something that players can do to open a lock.
    struct Lever {
        enum class Kind : std::uint8_t { Item, Carrier, Plate, Switch, Timer, Relay, Wave };

        Kind kind = Kind::Item;
        Cell cell;
        /// A source's channel, and whether it is on now. Working it turns it over.
        devices::Channel channel = devices::Channel::None;
        bool isOn = false;
        /// The lock that an item opens, or that must open before a relay or a wave can be worked.
        int lock = none;
        /// A wave's set.
        int set = none;
        /// Where a player works it from, once one can.
        std::optional<Cell> spot;
        bool isWorked = false;
    };

    /// The doors of a colour, the walls that a ghost can cross, or all that listens to a channel in the same way.
    struct Lock {
        /// For a channel, whether it is on now. Opening the lock turns it over.
        bool isOn = false;
        int missing = 1;
        int cost = 0;
        std::vector<int> levers;
        std::vector<int> dependants;
        /// The steps that wait for it: from where, and to where.
        std::vector<std::pair<Cell, Cell>> waiting;
    };

    static constexpr int none = -1;
    static constexpr int ghostLock = static_cast<int>(allKeyColours.size());
    /// It never opens. It is for pits when no block is left, and for boxes when no bomb is.
    static constexpr int hopelessLock = ghostLock + 1;

    explicit Routes(const State& dealt);

    /// The state must last for as long as the answers are used.
    void find(const State& state, const Style& style);

    /// Whether the last bomb has been put, and has done all that it will.
    bool isOutOfBombs() const { return m_isOutOfBombs; }
    /// It is `never` for a cell that no way leads to.
    int costOf(Cell cell) const { return m_costs.valueOr(cell, never); }
    /// The cell before this one on its way. A player's own cell is before itself.
    Cell before(Cell cell) const { return m_before[cell]; }
    /// The lock that keeps players out of this cell, or `none`.
    int lockOn(Cell cell) const { return m_lockOn[cell]; }
    /// The lock that must open before the receiver is on, or `none` if it is.
    int lockOf(const devices::Receiver& receiver) const;
    const Lock& lock(int index) const { return m_locks[index]; }
    int lockCount() const { return static_cast<int>(m_locks.size()); }
    const std::vector<Lever>& levers() const { return m_levers; }
    /// The cells with something to pick up, the cheapest first.
    const std::vector<Cell>& items() const { return m_items; }

private:
    struct Trigger {
        int lever = 0;
        int next = none;
    };

    void takeStock(const Style& style);
    void listSources(const Style& style);
    void setChannelLocks();
    void placeLocks();
    void listCarriers();
    void armLever(int index);
    void addTrigger(Cell cell, int lever);
    void addFiringSpots(Cell target, int lever);
    void spread();
    void settle(Cell cell);
    void tryStep(Cell from, Cell to);
    void offer(Cell from, Cell to, int cost);
    void work(int lever, int cost);
    void help(int lock, int lever, int cost);
    void release(Lock& lock, int cost);
    bool forceLocks();

    const State* m_state = nullptr;
    bool m_hasGhostItem = false;
    bool m_hasGhost = false;
    bool m_hasHare = false;
    /// The cells that a timed wall will turn to floor.
    std::set<Cell> m_opening;
    bool m_isOutOfBombs = false;
    int m_boxSteps = 0;
    Grid<int> m_costs;
    Grid<Cell> m_before;
    Grid<int> m_lockOn;
    Grid<int> m_firstTrigger;
    std::vector<Trigger> m_triggers;
    std::vector<Lever> m_levers;
    std::vector<Lock> m_locks;
    std::vector<Cell> m_items;
    /// Each holds a cost above the row and the column of a cell.
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> m_queue;
};

} // namespace gridfire::arena::solver
