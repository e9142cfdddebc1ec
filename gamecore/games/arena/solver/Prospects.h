#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/games/arena/solver/Effort.h"

namespace gridfire::arena::solver {

using Items = ItemSet;

/// What a proof that there is no clear starts from.
struct Premises {
    const State& dealt;
    bool needsEveryGem = false;
    int maxBombs = never;
    /// What any box may hide, besides what it has been dealt.
    Items luck;
};

/// All that could ever happen in a round, and much that cannot: here nothing is used up, nothing shuts again, and
/// nobody dies. So what is out of reach here is out of reach in play. It takes a level of any size and content.
class Prospects {
public:
    /// The premises must outlive this. If the effort is stopped, the answers mean nothing.
    Prospects(const Premises& premises, Effort& effort);

    /// Returns why there is no clear, if that shows.
    std::optional<Phrase> obstacle() const;

    bool canWalkOn(Cell cell) const { return m_cells[cell].isWalked; }
    /// Whether the cell is ever without a box, a door, a block or a shut gate.
    bool canBeClear(Cell cell) const;
    bool canHave(Item item) const { return m_items.contains(item); }
    /// Whether a bomb or a keg can come to lie anywhere but where it was put.
    bool canBombsMove() const { return m_hasMovingFloor || canHave(Item::Kick) || canHave(Item::Throw); }
    bool doMonstersInterfere() const { return m_doMonstersBurn || m_doMonstersEat || m_doMonstersDropKeys; }
    int longestRange() const { return m_range; }
    /// How many bombs the party can have out at a time.
    int mostBombsOut() const { return m_bombsOut; }
    int topSpeed() const { return canHave(Item::Skates) ? skateUnitsPerTick : walkUnitsPerTick; }

private:
    struct Facts {
        bool isWalked = false;
        bool isBurnt = false;
        bool hasHadBlock = false;
        /// Its door or gate can open, or its block can leave.
        bool gives = false;
        bool isQueued = false;
        int kegRange = 0;
        /// By direction, how much further fire can go from here.
        std::array<int, allDirections.size()> fire{};
    };

    void takeStockOfPlayers();
    void takeStockOfMonsters();
    void takeStockOfCells();
    /// Returns whether anything has opened, or has been gained.
    bool openLocks();
    void spread(Effort& effort);
    void visit(Cell cell);
    void spreadFire(Cell cell);
    void spreadBlock(Cell cell);
    void learn(Cell cell, bool Facts::* fact);
    void enqueue(Cell cell);
    bool isEnterable(Cell cell) const;
    bool canBomb() const { return canHave(Item::Bomb) && m_premises.maxBombs > 0; }
    bool canReturnAnywhere() const;

    std::vector<Cell> gems() const;
    std::optional<Phrase> sealedMonster() const;
    std::optional<Phrase> lackOfTime() const;

    const Premises& m_premises;
    const State& m_dealt;
    PaddedGrid<Facts> m_cells;
    std::vector<Cell> m_queue;
    std::vector<Cell> m_exits;
    std::vector<bool> m_relaysOn;
    Items m_items;
    Items m_itemsSpread;
    int m_range = 0;
    int m_bombsOut = 0;
    bool m_hasMovingFloor = false;
    bool m_doMonstersBurn = false;
    bool m_doMonstersEat = false;
    bool m_doMonstersDropKeys = false;
};

} // namespace gridfire::arena::solver
