#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/Seat.h"

namespace gridfire {

/// Who plays one round of a match, and from which starts. By default, every seat plays from its own.
struct Lineup {
    SeatSet sittingOut;
    /// A seat whose own start the level lacks takes that of another seat, which does not play.
    PerSeat<std::optional<Seat>> borrowedStarts;
    /// Seats with one number are allies, and share a win even if they sit out. All are 0 if the level has every seat's
    /// start, since the level then decides.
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
