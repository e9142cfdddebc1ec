#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// Chooses where a bot goes, and knows the way there.
class Pilot {
public:
    Pilot(const State& state, Seat seat);

    /// Fuel if it is short, its leader if that is far off, or else the base nearest to its leader.
    void chooseGoal();
    /// None if it is there, or has nowhere to go.
    std::optional<Heading> course();
    void fields(Archive& archive);

private:
    void measureFrom(Cell cell);
    const Tank& leader() const;
    bool keepsUpWith(const Tank& leader);

    const State& m_state;
    Seat m_seat;
    Cell m_goal;
    bool m_isCatchingUp = false;
    /// Where the leader was when it last chose.
    Cell m_leaderCell;

    /// Holds the steps from m_measured, in the maze of that number.
    DistanceField m_field;
    Size m_size;
    std::pair<int, Cell> m_measured;
};

} // namespace gridfire::tanks
