#pragma once

#include "gamecore/games/arena/bot/partner/Routes.h"

namespace gridfire::arena {

/// A source that a player can work to open a gate, or to keep it open.
struct GateWork {
    enum class Kind : std::uint8_t {
        /// The gate is open only while somebody is on this plate.
        HoldPlate,
        /// A relay keeps the gate open for a while, or for good.
        TouchPlate,
        StrikeSwitch
    };

    Kind kind = Kind::HoldPlate;
    Cell cell;
};

/// Finds the nearest such source for the player, whose routes these are. A designer's wires show as badges, so a
/// player can know this too.
std::optional<GateWork> findGateWork(const State& state, Cell gate, const Player& player, const Routes& routes);

} // namespace gridfire::arena
