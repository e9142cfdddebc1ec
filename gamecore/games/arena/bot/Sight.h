#pragma once

#include "gamecore/games/arena/bot/Forecast.h"

/// What anybody can see of the other players and their bombs.
namespace gridfire::arena {

inline bool isSeenBy(const State& state, const Player& player, const Player& viewer) {
    return player.isAlive() && (state.tick >= player.cloakedUntil || state.areAllies(player.seat, viewer.seat));
}

/// Whether a player without a cloak is on this cell.
inline bool isSeenOn(const State& state, Cell cell) {
    return std::ranges::any_of(state.players, [&](const Player& player) {
        return player.isAlive() && player.cell() == cell && state.tick >= player.cloakedUntil;
    });
}

/// The HUD shows skates, and a curse that the level gives to all. It does not show which curse a player has picked up.
inline int seenSpeedOf(const Player& player) {
    if (player.lastingCurse == Item::Slow || player.lastingCurse == Item::Hasty) {
        return player.lastingCurse == Item::Slow ? slowUnitsPerTick : hastyUnitsPerTick;
    }
    return player.hasSkates ? skateUnitsPerTick : walkUnitsPerTick;
}

/// The HUD shows the range of a bomb's owner. It does not show a curse that shortens it.
inline int seenRangeOf(const State& state, const Bomb& bomb) {
    const Player* owner = state.playerAt(bomb.owner);
    return owner != nullptr && owner->isAlive() && bomb.kind == BombKind::Plain ? std::max(owner->range, bomb.range)
                                                                                : bomb.range;
}

inline Charge chargeOf(const State& state, const Bomb& bomb) {
    return {.spot = bomb.cell(),
            .range = seenRangeOf(state, bomb),
            .explodesIn = bomb.explodesAt - state.tick,
            .owner = bomb.owner,
            .pierces = bomb.pierces};
}

/// The bomb that the player would put there.
inline Charge chargeOf(const Player& player, Spot spot, int putIn, int fuseTicks) {
    return {.spot = spot,
            .range = player.range,
            .explodesIn = putIn + fuseTicks,
            .arrivesIn = putIn,
            .owner = player.seat,
            .pierces = player.hasPierce};
}

} // namespace gridfire::arena
