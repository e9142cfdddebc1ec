#include "gamecore/match/seating/TeamChoice.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Teams.h"

namespace gridfire {
namespace {

Result<> checkHandicaps(const GameInfo& game, const MatchSetup& setup) {
    // The other games of a mixed pack pass over them.
    const auto& all = game.parts.get<part::HouseRules>().handicaps;
    for (const Seat seat : all.empty() ? SeatSet() : setup.seats) {
        if (const int value = setup.handicaps[seat]; value != 0 && findHandicap(game, value) == nullptr) {
            return failure(phrase("Match", "there is no handicap %1: %2 has those from %3 to %4")
                               .arg(value)
                               .arg(game.title)
                               .arg(all.front().value)
                               .arg(all.back().value));
        }
    }
    return {};
}

Result<> dealToSeats(const std::vector<int>& values, SeatSet seats, PerSeat<int>& bySeat, const Phrase& misfit) {
    if (!values.empty() && std::ssize(values) != seats.size()) {
        return failure(misfit.arg(seats.size()).arg(std::ssize(values)));
    }
    for (int index = 0; const int value : values) {
        bySeat[seats.nth(index++)] = value;
    }
    return {};
}

Result<> dealCharacters(const std::vector<std::string>& ids, SeatSet seats, MatchSetup& setup, const GameInfo& game) {
    const auto& characters = game.parts.get<part::Characters>();
    if (!ids.empty() && !characters.differInPlay) {
        return failure(phrase("Match", "%1 has no heroes to choose").arg(game.title));
    }
    if (std::ssize(ids) > seats.size()) {
        return failure(phrase("Match", "there are more heroes than players: %1 play, and the list has %2")
                           .arg(seats.size())
                           .arg(std::ssize(ids)));
    }
    for (int index = 0; const std::string& id : ids) {
        if (findById(characters.all, id) == nullptr) {
            std::string known;
            for (const Keyword& character : characters.all) {
                known += (known.empty() ? "" : ", ") + character.id;
            }
            return failure(phrase("Match", "%1 has no hero \"%2\"; it has %3").arg(game.title).arg(id).arg(known));
        }
        setup.characters[seats.nth(index++)] = id;
    }
    return {};
}

} // namespace

bool hasFreeTeams(const GameInfo& game) {
    return game.parts.find<part::FreeTeams>() != nullptr;
}

bool hasTeamChoice(const GameInfo& game) {
    return hasFreeTeams(game) || hasMoreSeatsThanTeams(game);
}

int teamCountOf(const GameInfo& game) {
    return teamNamesOf(game).empty() ? game.seats.max : static_cast<int>(teamNamesOf(game).size());
}

PerSeat<int> chosenTeams(const GameInfo& game, const MatchSetup& setup) {
    const SeatSet seats = setup.seats & firstSeats(maxSeats);
    PerSeat<int> teams;
    std::set<int> taken;
    for (const Seat seat : seats) {
        if (teams[seat] = setup.teams[seat]; teams[seat] != 0) {
            taken.insert(teams[seat]);
        }
    }
    if (taken.empty() || !setup.terms(game).hasRivals) {
        return {};
    }
    for (const Seat seat : seats) {
        if (teams[seat] == 0 && numberOf(seat) <= teamCountOf(game) && taken.insert(numberOf(seat)).second) {
            teams[seat] = numberOf(seat);
        }
    }
    for (const Seat seat : seats) {
        for (int number = 1; teams[seat] == 0; ++number) {
            teams[seat] = taken.insert(number).second ? number : 0;
        }
    }
    return teams;
}

Result<> checkTeamsAndHandicaps(const GameInfo& game, const MatchSetup& setup) {
    if (!setup.seats.without(firstSeats(maxSeats)).empty()) {
        return {}; // The check of the seats has the better words for this.
    }
    const PerSeat<int> teams = chosenTeams(game, setup);
    // In a pack, a team that the game has no colours for borrows those of another.
    const int count = setup.playthrough && !hasFreeTeams(game) ? maxSeats : teamCountOf(game);
    std::set<int> sides;
    for (const Seat seat : setup.seats) {
        if (teams[seat] < 0 || teams[seat] > count) {
            return failure(phrase("Match", "there is no team %1: %2 has teams 1 to %3")
                               .arg(teams[seat])
                               .arg(game.title)
                               .arg(count));
        }
        sides.insert(teams[seat]);
    }
    if (sides.size() == 1 && !sides.contains(0) && setup.seats.size() > 1) {
        return failure(phrase("Match", "all the players are in one team, and a match takes two"));
    }
    return checkHandicaps(game, setup);
}

Result<> SeatPlan::applyTo(MatchSetup& setup, const GameInfo& game) const {
    if (!teams.empty() && !hasTeamChoice(game)) {
        return failure(phrase("Match", "%1 has no teams to choose").arg(game.title));
    }
    if (!handicaps.empty() && game.parts.get<part::HouseRules>().handicaps.empty()) {
        return failure(phrase("Match", "%1 has no handicaps").arg(game.title));
    }
    const SeatSet seats = setup.seats & firstSeats(maxSeats);
    if (Result<> cast = dealCharacters(characters, seats, setup, game); !cast) {
        return cast;
    }
    const Result<> dealt = dealToSeats(teams, seats, setup.teams,
                                       phrase("Match", "each player needs a team: %1 play, and the list has %2"));
    return dealt ? dealToSeats(handicaps, seats, setup.handicaps,
                               phrase("Match", "each player needs a handicap, or 0: %1 play, and the list has %2"))
                 : dealt;
}

Result<> SeatPlan::checkAgainst(const Game& game, const MatchSetup& setup) const {
    if (*this == SeatPlan()) {
        return {};
    }
    MatchSetup trial{.levels = setup.levels,
                     .seats = firstSeats(std::min(seatCount(), maxSeats)),
                     .rules = setup.rules,
                     .playthrough = setup.playthrough};
    if (Result<> applied = applyTo(trial, game.info()); !applied) {
        return applied;
    }
    return teams.empty() ? checkTeamsAndHandicaps(game.info(), trial) : checkSeating(game, trial);
}

} // namespace gridfire
