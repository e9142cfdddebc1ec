#pragma once

#include "gamecore/match/seating/Lineup.h"
#include "gamecore/model/Game.h"
#include "gamecore/model/parts/BoardGame.h"

namespace gridfire {

inline bool alternatesSides(const GameInfo& game) {
    return game.parts.find<part::BoardGame>() != nullptr;
}

/// Returns whoever of these seats plays from the first start, and so begins a board game.
inline std::optional<Seat> openerOf(const Lineup& lineup, SeatSet seats) {
    for (const Seat seat : seats.without(lineup.sittingOut)) {
        if (lineup.startOf(seat) == seatAt(0)) {
            return seat;
        }
    }
    return std::nullopt;
}

/// If two of these seats play, each takes the other's start.
inline void changeSides(Lineup& lineup, SeatSet seats) {
    if (const SeatSet playing = seats.without(lineup.sittingOut); playing.size() == 2) {
        const Lineup before = lineup;
        for (const Seat seat : playing) {
            const Seat start = before.startOf(playing.without({seat}).nth(0));
            lineup.borrowedStarts[seat] = start != seat ? std::optional(start) : std::nullopt;
        }
    }
}

} // namespace gridfire
