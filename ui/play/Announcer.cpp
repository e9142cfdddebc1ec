#include "ui/play/Announcer.h"

#include "ui/sound/Speaker.h"

namespace gridfire {

int countdownSecondsOf(const MatchStatus& status) {
    return secondsBegun(status.countdownTicksLeft);
}

const char* announcementOf(const MatchStatus& before, const MatchStatus& now, SeatSet people) {
    using enum MatchStatus::Phase;
    if (now.phase == Countdown) {
        // The first tick of each second.
        return before.countdownTicksLeft % ticksPerSecond == 0 ? sound::countdown : nullptr;
    }
    if (now.phase == before.phase) {
        return nullptr;
    }
    if (now.phase == Playing) {
        return sound::go;
    }
    if (now.outcome.state == Outcome::State::Draw) {
        return sound::roundDraw;
    }
    const SeatSet winners = now.outcome.winners;
    if (winners.empty() || (!people.empty() && winners.without(people) == winners)) {
        return sound::roundLost;
    }
    return now.phase == MatchOver ? sound::matchWon : sound::roundWon;
}

} // namespace gridfire
