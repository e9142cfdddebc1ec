#pragma once

#include "gamecore/games/arena/solver/Estimator.h"
#include "gamecore/games/arena/solver/Move.h"

namespace gridfire::arena::solver {

struct Candidate {
    Move move;
    /// How unpromising it is, in the units of an estimate. Below 0 it finishes what the last move began.
    int doubt = 0;
};

/// Lists the moves that are worth trying.
class MoveFinder {
public:
    /// The last three must outlive this.
    MoveFinder(const State& dealt, const Style& style, const Estimator& estimator, Effort& effort);

    /// The estimator has just seen this state. The most promising move comes last.
    std::vector<Candidate> find(const State& state);

private:
    /// How many things a blast would reach: those that the estimate wants burnt, and others.
    struct Hits {
        int wanted = 0;
        int others = 0;
    };

    void add(int doubt, Cell cell, Move::Kind kind, Direction way = Direction::North, int amount = 0);
    void addMovesOf(const Player& player);
    void addStep(Cell from, Direction way);
    void addStepAgainst(Cell from, Direction way);
    void addShove(int doubt, Cell from, Direction way);
    void addSingleSteps();
    void addLures();
    void addTricks();
    void addTrick(Cell from, Direction way);
    bool isWorthRunningOn() const;
    void addBombs();
    Hits hitsFrom(Cell cell) const;
    bool isGoodForSending(Cell cell) const;
    std::optional<int> doubtOfBomb(Cell cell) const;
    std::optional<int> doubtOfAmbush(Cell cell) const;
    /// Returns whether there is a safe place.
    bool addHiding();
    void addStaying(bool isBomber);
    void addWaiting();
    bool canPut() const;

    const Style& m_style;
    const Estimator& m_estimator;
    Effort& m_effort;
    Random m_random;
    bool m_hasClockwork;

    const State* m_state = nullptr;
    const Player* m_player = nullptr;
    bool m_hasFire = false;
    bool m_hasRoamers = false;
    DistanceField m_walks;
    DistanceField m_threats;
    /// The cells of the monsters that stay where they are.
    DistanceField m_sitters;
    /// The cells that a step has been listed into already.
    DistanceField m_entered;
    std::vector<Candidate> m_found;
};

} // namespace gridfire::arena::solver
