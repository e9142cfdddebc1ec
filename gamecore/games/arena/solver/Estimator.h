#pragma once

#include "gamecore/games/arena/solver/PushMaps.h"
#include "gamecore/games/arena/solver/Routes.h"

namespace gridfire::arena::solver {

/// What the estimate expects the players to do on a cell.
struct Advice {
    bool isOnTheWay = false;
    bool wantsFire = false;
    bool wantsWeight = false;
    /// The ways in which its block should go.
    DirectionSet pushes;
};

/// Guesses how much is left to do. It follows the routes back from the goal, and adds up the chores on them: the boxes
/// to burn, the keys to fetch, the blocks to push and the monsters to fight. A step costs 1.
class Estimator {
public:
    /// All three must outlive this.
    Estimator(const State& dealt, const Style& style, Effort& effort);

    int estimate(const State& state);

    /// These three are about the last estimate. The first says whether something is lacking that cannot be had again.
    bool isHopeless() const { return m_isHopeless; }
    const Advice& adviceOn(Cell cell) const { return m_advice[cell]; }
    const std::vector<Cell>& prey() const { return m_prey; }

private:
    void addGoal();
    void addGems();
    void addExit();
    template <typename IsWanted>
    void addFights(IsWanted isWanted);
    void addPrey(Cell cell, int radius);
    void addChore(Cell cell, int cost);
    void followWay(Cell cell, bool countsSteps);
    void addObstacle(Cell cell);
    void addDoor(KeyColour colour);
    void addLock(int index);
    void addLever(const Routes::Lever& lever);
    bool addPush(Cell target);
    bool addKick(Cell target);
    int costOfParty() const;

    const Style& m_style;
    Effort& m_effort;
    Routes m_routes;
    PushMaps m_pushMaps;
    std::vector<Cell> m_exits;

    const State* m_state = nullptr;
    int m_cost = 0;
    /// The steps to the nearest chore.
    int m_nearest = 0;
    int m_blasts = 0;
    bool m_isHopeless = false;
    Party m_spareKeys;
    Grid<Advice> m_advice;
    std::vector<Cell> m_prey;
    /// The cells that ways are still to be followed from. The steps to prey do not count, since it moves.
    std::vector<Cell> m_errands;
    std::vector<Cell> m_hunts;
    /// What has been counted already, by index.
    std::vector<bool> m_hasLock;
    std::vector<bool> m_hasBlock;
    std::vector<bool> m_hasKeg;
    std::vector<bool> m_hasItem;
    std::vector<bool> m_hasMonster;
    std::vector<bool> m_hasNest;
    std::vector<bool> m_hasWave;
};

} // namespace gridfire::arena::solver
