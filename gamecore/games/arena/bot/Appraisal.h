#pragma once

#include "gamecore/games/arena/bot/Senses.h"

namespace gridfire::arena {

/// What a bomb on some cell would do.
struct BombYield {
    int boxes = 0;
    int items = 0;
    /// Opponents and monsters in its lines.
    int victims = 0;
    /// Whether its lines have a corner, or an end out of range, to hide in.
    bool hasRefuge = false;
};

/// How much a bot would like to be on a cell, in points; a step of the way there costs `stepCost`.
class Appraisal {
public:
    static constexpr int stepCost = 4;
    /// No cell is worth more, so a search can stop when the way alone costs too much.
    static constexpr int mostWorth = 130;

    Appraisal(const State& state, const Player& self, const Senses& senses, const Forecast& forecast, Temper temper);

    BombYield yieldOf(Cell cell) const;
    int worthOf(Cell cell, int arrivalSlot) const;

    /// Steps to the nearest opponent or monster, walls aside.
    int stepsToPrey(Cell cell) const;

private:
    bool hasPreyOn(Cell cell) const;
    int riskOf(Cell cell, int arrivalSlot) const;

    static constexpr int mostPrey = 12;

    const State& m_state;
    const Player& m_self;
    const Senses& m_senses;
    const Forecast& m_forecast;
    Temper m_temper;
    bool m_hasBomb;
    std::array<Cell, mostPrey> m_prey;
    int m_preyCount = 0;
};

bool canPutBomb(const State& state, const Player& player);

} // namespace gridfire::arena
