#pragma once

#include "gamecore/games/tanks/bot/Errands.h"

namespace gridfire::tanks {

/// Chooses where a bot goes, and knows the way there.
class Pilot {
public:
    Pilot(const State& state, Seat seat, Greed greed);

    /// Fuel if it is short, its leader if that is far off, or else the errand nearest to its leader.
    void chooseGoal(Random& random);
    /// Whether it has worked the plate or the switch that it went for.
    bool hasWorkedDevice() const;
    /// None if it is there, or has nowhere to go.
    std::optional<Heading> course();
    /// Where it must fire to get on: at what is in the way of its course, or at what it has come for.
    std::optional<Heading> shot(std::optional<Heading> course) const;
    void fields(Archive& archive);

private:
    void survey();
    void measureFrom(Cell cell);
    const Tank& leader() const;
    bool keepsUpWith(const Tank& leader);
    bool playsWithPeople() const;
    std::optional<Errand> nearbyPickup() const;
    std::optional<Errand> nextErrand(Random& random);
    /// Returns null unless its errand is for a plate or a switch.
    const devices::Placed* deviceOfErrand() const;

    const State& m_state;
    Seat m_seat;
    Greed m_greed;
    Errand m_errand;
    /// How the device of its errand stood when it set out.
    bool m_wasOn = false;
    /// The number of the last plate or switch that it has worked.
    int m_lastWorked = 0;
    bool m_isCatchingUp = false;
    /// Where the leader was when it last chose.
    Cell m_leaderCell;

    /// Says which cells a tank can drive over, or shoot its way through, in the maze and the layout of m_surveyed.
    Grid<char> m_isOpen;
    std::pair<int, int> m_surveyed;
    /// Holds the steps from m_measured over those.
    DistanceField m_field;
    std::optional<Cell> m_measured;
};

} // namespace gridfire::tanks
