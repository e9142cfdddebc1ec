#include "gamecore/match/seating/Lineup.h"

namespace gridfire {

void Lineup::fields(Archive& archive) {
    bool plain = isPlain();
    archive.field("lineup.isPlain", plain);
    if (plain) {
        return;
    }
    archive.field("lineup.sittingOut", sittingOut, maxSeats);
    archive.field("lineup.isScored", isScored);
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.optional("lineup.borrows", borrowedStarts[seat],
                         [&](Seat& start) { archive.field("lineup.start", start, seatAt(maxSeats - 1)); });
        archive.field("lineup.side", sides[seat], 0, maxSeats);
    }
}

} // namespace gridfire
