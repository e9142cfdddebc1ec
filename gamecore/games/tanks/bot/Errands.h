#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// Whether a bot goes for gems that the goal does not need.
enum class Greed : std::uint8_t { TakesGems, LeavesGems };

/// Where a bot goes next, and what for.
struct Errand {
    Cell place;
    /// From there it fires this way, at something that it cannot drive up to.
    std::optional<Heading> shot;
    /// The number of the plate or the switch that it is to work, or 0.
    int device = 0;
};

/// Finds the nearest of what is worth doing, by a field of steps over the cells that a tank can get to.
class Errands {
public:
    Errands(const State& state, const DistanceField& field) : m_state(state), m_field(field) {}

    /// What meets the goal, apart from reaching an exit.
    std::optional<Errand> forGoal() const;
    std::optional<Errand> toExit() const;
    std::optional<Errand> toPrize(Item item) const;
    std::optional<Errand> toCan() const;
    std::optional<Errand> againstBase() const;
    std::optional<Errand> againstEnemies() const;
    /// The plates and switches are taken in turn, so this gives the next after the one with the number `last`.
    std::optional<Errand> toDevice(int last, bool alsoTurnsOff) const;

    int stepsOf(const Errand& errand) const { return m_field.stepsTo(errand.place); }

private:
    std::optional<Errand> toPlace(Cell cell) const;
    /// Leads to the cell, or else to the nearest place from which a straight shot gets there.
    std::optional<Errand> toHit(Cell target) const;
    void keepNearer(std::optional<Errand>& best, const std::optional<Errand>& other) const;

    const State& m_state;
    const DistanceField& m_field;
};

} // namespace gridfire::tanks
