#pragma once

#include "gamecore/games/arena/bot/partner/BlastLines.h"
#include "gamecore/games/arena/bot/partner/GateWork.h"
#include "gamecore/games/arena/bot/partner/Stride.h"

namespace gridfire::arena {

/// Decides what a partner is to do next for its party, with no thought for its safety.
///
/// While a person is in play, the partner leaves to the people all that cannot be undone: it pushes no block, strikes
/// no switch, breaks no floor, spends no limited bomb, and keeps off the exit.
class Errands {
public:
    /// `isShunned` says where the partner has lately found that it cannot put a bomb.
    Errands(const State& state, const Player& self, std::function<bool(Cell)> isShunned);

    Stride choose();

    /// Whether a bomb of the partner's on this cell would spoil nothing, and catch no person.
    bool mayBombAt(Cell cell);

private:
    bool isWithPeople() const;
    std::optional<Cell> targetOf(const Player& player, const Routes& routes) const;
    bool isWanted(const Player& player, Cell cell) const;
    std::optional<Cell> gateAhead(const Player& other);

    std::optional<Stride> holdPlateFor(const Player& other);
    std::optional<Stride> pursue(Cell target);
    std::optional<Stride> openGate(Cell gate);
    std::optional<Stride> strike(Cell target);
    std::optional<Stride> hunt();
    std::optional<Stride> explore();
    std::optional<Stride> keepCompany();
    Stride stepTowards(Cell cell) const;
    bool canAnotherHold(Cell plate);

    const State& m_state;
    const Player& m_self;
    std::function<bool(Cell)> m_isShunned;
    Routes m_own;
    Routes m_others;
    BlastLines m_blast;
};

} // namespace gridfire::arena
