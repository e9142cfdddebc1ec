#pragma once

#include "gamecore/games/arena/bot/Senses.h"
#include "gamecore/games/arena/bot/tricks/ModeAims.h"

namespace gridfire::arena {

/// What a bomb put on some cell would do.
struct BombYield {
    int boxes = 0;
    int items = 0;
    /// Whether an opponent or a monster is in its lines, or a mortar could take it to one.
    bool hasVictim = false;
};

/// How much a bot would like to be on a cell, in points of which a step costs `stepCost`.
class Appraisal {
public:
    static constexpr int maxWorth = 96;
    static constexpr int stepCost = 4;

    Appraisal(const Senses& senses, const Forecast& forecast);

    BombYield yieldOf(Spot spot) const;

    /// The result is exact only if it is above `toBeat`, which saves appraising most cells in full.
    int worthOf(Spot spot, int arrivalSlot, int toBeat) const;

    /// Whether a rival has this one of the ring's last cells. A bot plays to win, so it does not flee there for a draw.
    bool isTaken(Spot spot) const;

    /// Whether what matters most may lie further off than a bot usually looks.
    bool mustLookFar() const;

    /// No cell this many steps off, or more, is worth more than this once the steps are paid for.
    int maxLeftAfter(int steps) const {
        // Each step may bring the prey nearer, which can make up for its cost.
        const int approach = std::max(m_approachSteps - steps, 0) * std::min(m_preyStepCost, stepCost);
        return maxWorth - approach - (steps * stepCost);
    }

    /// Steps to the nearest opponent or monster, walls aside.
    int stepsToPrey(Cell cell) const {
        int fewest = never;
        for (const Cell each : prey()) {
            fewest = std::min(fewest, std::abs(cell.x - each.x) + std::abs(cell.y - each.y));
        }
        return fewest;
    }

private:
    std::span<const Cell> prey() const { return std::span(m_prey).first(m_preyCount); }
    bool isInLine(Cell target, Cell bomb) const;
    bool wouldBlastTeammate(Cell bomb) const;
    bool hasRivalOn(Spot spot) const;
    int unrestOf(Spot spot) const;
    BombYield blastAt(Spot spot) const;
    void followMode();
    bool hasRefuge(Spot spot) const;
    int gainOf(Spot spot, int preySteps, int toBeat) const;
    int riskOf(Spot spot, int arrivalSlot, int preySteps) const;

    const State& m_state;
    const Player& m_self;
    const Senses& m_senses;
    const Forecast& m_forecast;
    bool m_hasBomb;
    std::optional<Lure> m_lure;
    bool m_isRingPressing;
    /// Whether unrestOf() has anything to find.
    bool m_isComplicated;
    /// The opponents, and one monster.
    std::array<Cell, maxSeats> m_prey;
    std::size_t m_preyCount = 0;
    int m_strikingSteps = 0;
    int m_preyStepCost = 0;
    /// How many steps the bot has to go until it is in striking distance.
    int m_approachSteps = 0;
};

} // namespace gridfire::arena
