#include "gamecore/games/arena/rules/battle/Teams.h"

#include "gamecore/games/arena/rules/Plan.h"

namespace gridfire::arena {
namespace {

/// A seat without a team gets one to itself, with its own number if that is free.
PerSeat<int> completed(PerSeat<int> teams) {
    SeatSet free = firstSeats(maxSeats);
    for (const Seat seat : firstSeats(maxSeats)) {
        teams[seat] = std::clamp(teams[seat], 0, maxSeats);
        if (teams[seat] != 0) {
            free.erase(seatNumbered(teams[seat]));
        }
    }
    for (const bool takesAny : {false, true}) {
        for (const Seat seat : firstSeats(maxSeats)) {
            if (teams[seat] == 0 && (takesAny || free.contains(seat))) {
                const Seat number = takesAny ? free.nth(0) : seat;
                teams[seat] = numberOf(number);
                free.erase(number);
            }
        }
    }
    return teams;
}

} // namespace

PerSeat<int> teamsOn(const Level& level) {
    PerSeat<int> teams;
    if (propertyOr(level.options, word::teams, 0) != 0 && !Terms::of(level).isMission()) {
        for (const LevelObject& object : level.objects) {
            if (object.kind == word::start) {
                teams[seatNumbered(propertyOr(object.properties, word::seat, 1))] =
                    propertyOr(object.properties, word::team, 0);
            }
        }
    }
    return completed(teams);
}

PerSeat<int> teamsIn(const RoundSetup& setup) {
    const bool isChosen = setup.teams != PerSeat<int>() && !Terms::of(setup.level).isMission();
    const PerSeat<int> teams = isChosen ? completed(setup.teams) : teamsOn(setup.level);
    const auto isRival = [&](Seat seat) { return teams[seat] != teams[*setup.seats.begin()]; };
    return setup.seats.size() <= 1 || std::ranges::any_of(setup.seats, isRival) ? teams : completed({});
}

} // namespace gridfire::arena
