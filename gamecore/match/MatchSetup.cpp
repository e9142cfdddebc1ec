#include "gamecore/match/MatchSetup.h"

#include "gamecore/match/format/Coop.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Missions.h"

namespace gridfire {

SeatSet MatchSetup::people() const {
    SeatSet found;
    for (const Seat seat : seats) {
        if (!bots[seat]) {
            found.insert(seat);
        }
    }
    return found;
}

RoundSetup MatchSetup::roundOn(const GameInfo& game, int levelIndex, Seed roundSeed) const {
    RoundSetup round{levels[levelIndex], seats, roundSeed, switchedOffBy(rules, game), seats.without(people())};
    const MatchTerms matchTerms = terms(game);
    if (matchTerms.dealsFromAllLevels || matchTerms.changesRounds) {
        round.mode = matchTerms.format->id();
    }
    if (matchTerms.dealsFromAllLevels) {
        round.deck = levels;
    }
    if (rules.format != MissionRow::formatId && game.parts.find<part::HouseRules>() != nullptr) {
        round.houseRules = rules.options;
        round.handicaps = matchTerms.hasRivals ? handicaps : PerSeat<int>();
    }
    if (hasFreeTeams(game)) {
        round.teams = chosenTeams(game, *this);
    }
    if (game.parts.get<part::Characters>().differInPlay) {
        round.characters = characters;
    }
    round.locked = locked;
    return round;
}

void MatchSetup::setSeed(const GameInfo& game, Seed random, std::optional<Seed> chosen) {
    constexpr Seed sixDigits = 1'000'000;
    seed = chosen.value_or(terms(game).sharesSeed ? random % sixDigits : random);
}

void MatchSetup::seat(int peopleCount, int botCount) {
    // One more than there can be is enough to be refused.
    seats = firstSeats(std::min(peopleCount + botCount, maxSeats + 1));
    for (const Seat each : firstSeats(maxSeats)) {
        bots[each] = seats.contains(each) && indexOf(each) >= peopleCount ? std::optional(Skill::Normal) : std::nullopt;
    }
}

void MatchSetup::fields(Archive& archive) {
    archive.field("setup.seats", seats, maxSeats);
    for (const Seat each : seats) {
        archive.optional("seat.isBot", bots[each],
                         [&](Skill& skill) { archive.field("seat.skill", skill, allSkills.back()); });
        archive.field("seat.name", names[each], maxSeatNameBytes);
        archive.field("seat.team", teams[each], 0, maxSeats);
        archive.field("seat.handicap", handicaps[each], -maxHandicap, maxHandicap);
        characterField(archive, "seat.character", characters[each]);
        archive.optional("seat.hasControls", controls[each],
                         [&](Seat& own) { archive.field("seat.controls", own, seatAt(maxSeats - 1)); });
    }
    rules.fields(archive);
    archive.field("setup.seed", seed);
    archive.field("setup.countdownTicks", countdownTicks, 0, usualCountdownTicks);
    archive.field("setup.venue", venue, Venue::Network);
    archive.field("setup.omittedLevels", omittedLevels, 0, maxInt / 2);
    archive.optional("setup.isOfPack", playthrough, [&](Playthrough& place) { place.fields(archive); });
    constexpr int maxLocked = 500;
    archive.list("setup.locked", locked, maxLocked, [&](std::string& id) { characterField(archive, "locked.id", id); });
}

void characterField(Archive& archive, std::string_view name, std::string& id) {
    constexpr int maxLetters = 32;
    const auto isPlain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '-';
    };
    const auto cleaned = [&](const std::string& text) {
        return std::ssize(text) <= maxLetters && std::ranges::all_of(text, isPlain) ? text : std::string();
    };
    std::string visited = cleaned(id);
    archive.field(name, visited);
    if (archive.isLoading()) {
        id = cleaned(visited);
    }
}

Result<> checkFinished(const Game& game, const Level& level) {
    const Problems problems = game.validate(level);
    if (const Problem* error = firstError(problems)) {
        return failure(phrase("Match", "\"%1\" cannot be played: %2").arg(level.name).arg(error->message));
    }
    return {};
}

Result<> checkOneKind(const Game& game, std::span<const Level> levels) {
    const auto isMission = [&](const Level& level) { return missionOf(game, level).has_value(); };
    const auto mission = std::ranges::find_if(levels, isMission);
    const auto battle = std::ranges::find_if_not(levels, isMission);
    if (mission == levels.end() || battle == levels.end()) {
        return {};
    }
    return failure(phrase("Match", "\"%1\" is a mission and \"%2\" is a battle: only a pack can play both in a row")
                       .arg(mission->name)
                       .arg(battle->name));
}

Result<> checkPlayable(const Game& game, const Level& level, SeatSet seats) {
    const Result<> finished = checkFinished(game, level);
    return finished ? checkSeats(game, level, seats) : finished;
}

Result<> checkSeats(const Game& game, const Level& level, SeatSet seats) {
    const SeatRange range{fewestSeatsOn(game, level), game.info().seats.max};
    if (seats.size() < range.min || !seats.without(firstSeats(range.max)).empty()) {
        const Phrase needs = range.min == range.max ? phrase("Match", "%1 is for %2 players")
                                                    : phrase("Match", "%1 is for %2 to %3 players");
        return failure(needs.arg(game.info().title).arg(range.min).arg(range.max));
    }
    if (const int room = game.seatsOn(level); seats.size() > room) {
        const Phrase cause = missionOf(game, level)
                                 ? phrase("Match", "%1 players are too many: \"%2\" is a mission for up to %3")
                                 : phrase("Match", "%1 players are too many: \"%2\" has starts for %3");
        return failure(cause.arg(seats.size()).arg(level.name).arg(room));
    }
    std::set<int> teams;
    for (const Seat seat : seats) {
        const int team = game.teamOf(level, seat);
        if (team == 0) {
            return failure(phrase("Match", "\"%1\" has no start for seat %2").arg(level.name).arg(numberOf(seat)));
        }
        teams.insert(team);
    }
    if (range.min > 1 && teams.size() == 1) {
        return failure(
            phrase("Match", "on \"%1\" these players are all of one team, and it takes two").arg(level.name));
    }
    return {};
}

} // namespace gridfire
