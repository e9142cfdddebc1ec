#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/Seat.h"

namespace gridfire {

/// Who plays one round of a match, and from which starts. By default, every seat plays from its own.
struct Lineup {
    SeatSet sittingOut;
    /// A seat takes another's start if the level lacks its own, if its team starts elsewhere, or if starts are
    /// shuffled.
    PerSeat<std::optional<Seat>> borrowedStarts;
    /// Seats with one number are allies, and share a win even if they sit out. All are 0 if every seat plays from its
    /// own start and the match has no teams, since the level then decides.
    PerSeat<int> sides;
    /// A round that one of several rivals plays alone does not change the standings.
    bool isScored = true;

    bool isPlain() const { return *this == Lineup(); }
    Seat startOf(Seat seat) const { return borrowedStarts[seat].value_or(seat); }

    /// Returns the starts of those of these seats that play.
    SeatSet startsOf(SeatSet seats) const {
        SeatSet starts;
        for (const Seat seat : seats.without(sittingOut)) {
            starts.insert(startOf(seat));
        }
        return starts;
    }

    void fields(Archive& archive);
    bool operator==(const Lineup&) const = default;
};

} // namespace gridfire
