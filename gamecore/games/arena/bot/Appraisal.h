#pragma once

#include "gamecore/games/arena/bot/Routes.h"
#include "gamecore/games/arena/bot/Senses.h"

namespace gridfire::arena {

/// What a bomb put on some cell would do.
struct BombYield {
    int boxes = 0;
    int items = 0;
    /// Whether an opponent or a monster is in its lines, or a mortar could take it to one.
    bool hasVictim = false;
};

/// How much a bot would like to be on a cell, in the points that a Visit costs.
class Appraisal {
public:
    static constexpr int maxWorth = 96;

    Appraisal(const State& state, const Player& self, const Senses& senses, const Forecast& forecast, Temper temper);

    BombYield yieldOf(Spot spot) const;

    /// Anything up to `toBeat` stands for all that are, since finding that out is often cheaper.
    int worthOf(Spot spot, int arrivalSlot, int toBeat) const;

    /// No cell this many steps off, or more, is worth more than this once the steps are paid for.
    int maxLeftAfter(int steps) const {
        // Each step may bring the prey nearer, which can make up for its cost.
        const int approach = std::max(m_approachSteps - steps, 0) * std::min(m_preyStepCost, Routes::stepCost);
        return maxWorth - approach - (steps * Routes::stepCost);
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
    bool hasPreyInLine(Cell cell) const;
    BombYield blastAt(Spot spot) const;
    bool hasRefuge(Spot spot) const;
    int gainOf(Spot spot, int preySteps, int toBeat) const;
    int riskOf(Spot spot, int arrivalSlot, int preySteps) const;

    const State& m_state;
    const Player& m_self;
    const Senses& m_senses;
    const Forecast& m_forecast;
    bool m_readsOpponents;
    bool m_hasBomb;
    bool m_dropsBombs;
    bool m_fearsRing;
    /// The opponents, and one monster.
    std::array<Cell, maxSeats> m_prey;
    std::size_t m_preyCount = 0;
    int m_strikingSteps = 0;
    int m_preyStepCost = 0;
    /// How many steps the bot has to go until it is in striking distance.
    int m_approachSteps = 0;
};

bool canPutBomb(const State& state, const Player& player);

} // namespace gridfire::arena
