#pragma once

#include "gamecore/games/arena/solver/Prospects.h"

#include <map>

namespace gridfire::arena::solver {

/// A position under the loose rules.
struct LooseState {
    /// What a cell can have, as bits.
    enum Mark : char16_t {
        NoMark = 0,
        HasBox = 1U << 0U,
        HasBlock = 1U << 1U,
        HasDoor = 1U << 2U,
        HasKeg = 1U << 3U,
        HasTreasure = 1U << 4U,
        IsPit = 1U << 5U,
        IsCracked = 1U << 6U,
        /// A player's bomb, and a keg that fire has reached. Either may go off at any time.
        HasBomb = 1U << 7U,
        HasLitKeg = 1U << 8U,
        /// A switch that has been struck, a relay that may have had a signal, or a checkpoint that has been reached.
        IsStirred = 1U << 9U
    };
    struct Walker {
        Cell cell;
        int lives = 0;
        bool isAlive = false;

        bool operator==(const Walker&) const = default;
    };

    /// The marks of each cell, in reading order.
    std::u16string marks;
    std::array<Walker, maxParty> walkers;
    std::array<int, allKeyColours.size()> keys{};
    int gemsLeft = 0;
    int bombsPut = 0;
    /// Where time counts: the way in which the player has come into the cell.
    std::optional<Direction> heading;

    bool operator==(const LooseState&) const = default;
};

/// Rules that allow all that the real ones do, and have so few positions that a small level can be searched to its end.
/// Players go from cell to cell, and timing is free. Whatever is simplified is simplified in the players' favour:
/// a blast takes its boxes at once, bombs and monsters are in nobody's way, ice is floor, a warp may be passed by, and
/// a timer, a struck switch or a relay that has had a signal is on or off as suits. docs/solver.md has the argument.
class LooseRules {
public:
    /// It is given a next position, and the fewest units that the player walks to get there.
    using Visit = std::function<void(LooseState next, int units)>;

    /// Whether these rules cover all that can happen in the level.
    static bool cover(const State& dealt, const Prospects& prospects);

    /// The state and the prospects must outlive this. With `maxBombs` at `never`, bombs are not counted.
    LooseRules(const Premises& premises, const Prospects& prospects, int maxBombs);

    LooseState start() const;
    bool isWon(const LooseState& state) const;
    void forEachNext(const LooseState& state, const Visit& visit);
    /// How far the player can walk within the time limit.
    int mostUnits() const;

private:
    /// One tick, in which each player may do one thing. The gates are as they were before it.
    struct Tick {
        const LooseState& before;
        std::vector<Cell> openGates;
        const Visit& visit;
    };

    bool has(const LooseState& state, Cell cell, unsigned marks) const;
    void mark(LooseState& state, Cell cell, unsigned on, unsigned off = LooseState::NoMark) const;
    bool isOccupied(const LooseState& state, Cell cell) const;
    bool isWall(Cell cell) const;
    bool isOpen(const Tick& tick, const LooseState& state, Cell cell) const;

    void act(const Tick& tick, const LooseState& state, int seat, int units);
    std::optional<LooseState> afterStep(const Tick& tick, const LooseState& state, int seat, Direction way);
    bool outrunsFuse(const LooseState& state, Cell to);
    void endTick(const Tick& tick, LooseState state, int units) const;
    void arrive(LooseState& state, LooseState::Walker& walker) const;
    void forEachFate(const LooseState& state, int seat, const Visit& visit) const;

    void forEachBomb(const LooseState& state, const Visit& visit) const;
    void forEachNewBomb(const LooseState& state, const Visit& visit) const;
    bool blast(LooseState& state, Cell from, int range) const;
    bool stopsFire(const LooseState& state, Cell cell) const;
    bool isFatal(const LooseState& state, Cell bomb) const;
    void settle(LooseState& state) const;

    /// The circuits in which every source that can be is on, and in which every one that can be is off.
    std::pair<devices::Circuit, devices::Circuit> circuitsOf(const LooseState& state) const;

    const State& m_dealt;
    const Plan& m_plan;
    const Prospects& m_prospects;
    int m_maxBombs;
    int m_players;
    bool m_needsGems;
    /// There is one player with one life, so that walking takes time which nothing else can save.
    bool m_isAlone;
    bool m_isTimed;
    /// A blast can be so long that a box burns away before it gets there.
    bool m_hasLongBlasts = false;
    std::map<Cell, int> m_kegRanges;
    /// For a bomb's cell, where the player can be before it goes off.
    std::map<Cell, DistanceField> m_fuseWalks;
};

} // namespace gridfire::arena::solver
