#include "gamecore/match/Winnable.h"

#include "gamecore/match/LevelDraw.h"
#include "gamecore/match/seating/Seating.h"

namespace gridfire {

Result<> checkWinnable(const Game& game, const MatchSetup& setup, SeatSet added) {
    if (Result<> alike = checkOneKind(game, setup.levels); !alike) {
        return alike;
    }
    // A run has its own ways round a room that cannot be cleared.
    if (setup.terms(game.info()).dealsFromAllLevels) {
        return {};
    }
    // Which starts are taken does not depend on whose turn it is to sit out.
    const Seating seating(game, setup, added);
    for (const Level& level : setup.levels) {
        const SeatSet starts = seating.lineupOn(level).startsOf(setup.seats | added);
        if (const Result<> winnable = game.checkWinnable(level, starts); !winnable) {
            return failure(
                phrase("Match", "\"%1\" cannot be won with these seats: %2").arg(level.name).arg(winnable.error()));
        }
    }
    return {};
}

Result<Match> createWinnableMatch(const Game& game, MatchSetup setup) {
    drawLevels(game, setup);
    Result<Match> match = Match::create(game, std::move(setup));
    const Result<> winnable = match ? checkWinnable(game, match->setup()) : Result<>();
    return winnable ? std::move(match) : failure(winnable.error());
}

void seatBotsUntilWinnable(const Game& game, MatchSetup& setup, Skill skill) {
    if (game.bots() == nullptr || checkWinnable(game, setup)) {
        return;
    }
    const int room = game.seatsOn(roomiestOf(setup.levels, game));
    SeatSet added;
    for (const Seat seat : firstSeats(room).without(setup.seats)) {
        added.insert(seat);
        if (checkWinnable(game, setup, added)) {
            setup.seats = setup.seats | added;
            for (const Seat bot : added) {
                setup.bots[bot] = skill;
            }
            return;
        }
    }
}

} // namespace gridfire
