#pragma once

#include "gamecore/games/arena/rules/State.h"

/// What a bot wants in a round for the crown or of paint.
namespace gridfire::arena {

/// Where the mode of the round draws a bot, in place of its rivals.
struct Lure {
    Cell cell;
    /// How far from that cell the bot would like to be.
    int steps = 0;
};

/// The crown draws everybody, and a rival who wears it is the only prey.
inline std::optional<Lure> lureOf(const State& state, const Player& self) {
    if (state.terms().mode != Mode::Crown) {
        return std::nullopt;
    }
    if (!state.crown.wearer) {
        return Lure{state.crown.flight.to, 0};
    }
    const Player& wearer = *state.playerAt(*state.crown.wearer);
    return state.areAllies(wearer.seat, self.seat) ? std::nullopt : std::optional(Lure{wearer.cell(), 1});
}

/// Whether the bot gains more by keeping away from its rivals than by hunting them.
inline bool keepsAway(const State& state, const Player& self) {
    return state.crown.wearer == self.seat;
}

/// How many cells a bomb of the player's here would win for their team, in a round of paint. One that is taken from a
/// rival counts twice.
inline int paintGainAt(const State& state, const Player& self, Cell cell) {
    const auto gainOn = [&](Cell each) {
        const int painter = state.paint[each];
        return painter == 0 ? 1 : (state.areAllies(seatNumbered(painter), self.seat) ? 0 : 2);
    };
    int gain = gainOn(cell);
    for (const Direction way : allDirections) {
        for (int steps = 1; steps <= self.range && state.tiles[cell.next(way, steps)].isFree(); ++steps) {
            gain += hasFooting(state.tiles[cell.next(way, steps)]) ? gainOn(cell.next(way, steps)) : 0;
        }
    }
    return gain;
}

} // namespace gridfire::arena
