#include "gamecore/match/seating/Seating.h"

#include "gamecore/match/seating/Sides.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/Teams.h"

#include <ranges>

namespace gridfire {
namespace {

/// For a game whose levels fix the teams of their starts: one level at least must have room for every chosen team.
Result<> checkRoomForTeams(const Game& game, const MatchSetup& setup, const Seating& seating) {
    const auto hasRoom = [&](const Level& level) { return seating.lineupOn(level).sittingOut.empty(); };
    if (std::ranges::any_of(setup.levels, hasRoom)) {
        return {};
    }
    const Level& level = roomiestOf(setup.levels, game);
    const Lineup lineup = seating.lineupOn(level);
    const int team = lineup.sides[lineup.sittingOut.nth(0)];
    const auto sideOf = [&](Seat seat) { return lineup.sides[seat]; };
    const auto starts = std::ranges::count(setup.seats.without(lineup.sittingOut), team, sideOf);
    if (starts == 0) {
        return failure(phrase("Match", "there are too many teams: \"%1\" has no starts left for team %2")
                           .arg(level.name)
                           .arg(team));
    }
    return failure(phrase("Match", "team %1 has %2 players, and \"%3\" has starts for %4 of them")
                       .arg(team)
                       .arg(std::ranges::count(setup.seats, team, sideOf))
                       .arg(level.name)
                       .arg(starts));
}

/// Says why the seats do not all fit the level that has the most starts, if they do not.
Result<> checkRoomForAll(const Game& game, const MatchSetup& setup) {
    const Level& roomiest = roomiestOf(setup.levels, game);
    const bool choosesSides = !hasFreeTeams(game.info()) && setup.seats.size() <= game.seatsOn(roomiest) &&
                              setup.seats.size() >= game.info().seats.min &&
                              chosenTeams(game.info(), setup) != PerSeat<int>();
    return choosesSides ? checkRoomForTeams(game, setup, Seating(game, setup))
                        : checkSeats(game, roomiest, setup.seats);
}

} // namespace

const Level& roomiestOf(std::span<const Level> levels, const Game& game) {
    return *std::ranges::max_element(levels, {}, [&](const Level& level) { return game.seatsOn(level); });
}

Result<> checkLineup(const Game& game, const Level& level, SeatSet seats, const Lineup& lineup) {
    const SeatSet starts = lineup.startsOf(seats);
    if (!lineup.sittingOut.without(seats).empty() || starts.size() + lineup.sittingOut.size() != seats.size()) {
        return failure(phrase("Match", "the players do not fit the starts of \"%1\"").arg(level.name));
    }
    return checkSeats(game, level, starts);
}

Result<> checkSeating(const Game& game, const MatchSetup& setup) {
    if (Result<> allowed = checkTeamsAndHandicaps(game.info(), setup); !allowed) {
        return allowed;
    }
    const Level& roomiest = roomiestOf(setup.levels, game);
    // Solo rounds earn no wins, so a match of nothing else ends only if it has a last round.
    const bool canEnd = setup.terms(game.info()).lastRound || game.seatsOn(roomiest) > 1;
    if (!setup.playthrough || !canEnd) {
        if (Result<> fits = checkRoomForAll(game, setup); !fits) {
            return fits;
        }
    }
    const Seating seating(game, setup);
    for (const Level& level : setup.levels) {
        if (Result<> fits = checkLineup(game, level, setup.seats, seating.lineupOn(level)); !fits) {
            return fits;
        }
    }
    return {};
}

void countSittingOut(const Lineup& lineup, PerSeat<int>& roundsSatOut) {
    for (const Seat seat : lineup.sittingOut) {
        roundsSatOut[seat] = std::min(roundsSatOut[seat] + 1, maxMatchRounds);
    }
}

Seating::Seating(const Game& game, const MatchSetup& setup, SeatSet addedBots)
    : m_game(&game), m_seats(setup.seats | addedBots), m_people(setup.people()),
      m_hasRivals(setup.terms(game.info()).hasRivals), m_hasOpenParty(setup.terms(game.info()).hasOpenParty) {
    m_sides = chosenTeams(game.info(), {.seats = m_seats, .rules = setup.rules, .teams = setup.teams});
    m_hasChosenTeams = m_sides != PerSeat<int>();
    if (m_hasChosenTeams) {
        return;
    }
    const Level& roomiest = roomiestOf(setup.levels, game);
    const int room = std::max(game.seatsOn(roomiest), 1);
    for (const Seat seat : m_seats) {
        // A pack may have more seats than this game's levels. Those are dealt round the teams.
        m_sides[seat] =
            hasMoreSeatsThanTeams(game.info()) ? game.teamOf(roomiest, seatAt(indexOf(seat) % room)) : numberOf(seat);
    }
}

/// Returns the seats in the order of their claims to a start.
std::vector<Seat> Seating::queue(const PerSeat<int>& roundsSatOut, SeatSet absent) const {
    std::vector<Seat> seats(m_seats.begin(), m_seats.end());
    std::ranges::sort(seats, {}, [&](Seat seat) {
        return std::tuple(absent.contains(seat), !m_people.contains(seat), -roundsSatOut[seat], seat);
    });
    return seats;
}

/// Returns those who play where there is room for so many: the first of each side, then the second of each, and so on.
SeatSet Seating::evenlyChosen(std::vector<Seat> queue, int room, SeatSet absent) const {
    PerSeat<int> placeInSide;
    std::map<int, int> counts;
    for (const Seat seat : queue) {
        placeInSide[seat] = counts[m_sides[seat]]++;
    }
    std::ranges::stable_sort(queue, {}, [&](Seat seat) { return std::pair(absent.contains(seat), placeInSide[seat]); });
    // Even a side whose people are all absent must play, or the round would have no rivals.
    const auto rival = std::ranges::find_if(queue, [&](Seat seat) { return m_sides[seat] != m_sides[queue.front()]; });
    if (room > 1 && rival != queue.end() && rival - queue.begin() >= room) {
        std::iter_swap(queue.begin() + room - 1, rival);
    }
    SeatSet chosen;
    for (const Seat seat : queue | std::views::take(room)) {
        chosen.insert(seat);
    }
    return chosen;
}

Lineup Seating::freeLineupOn(const Level& level, const std::vector<Seat>& queue, SeatSet absent) const {
    const int room = m_game->seatsOn(level);
    const SeatSet playing = evenlyChosen(queue, room, absent);
    Lineup lineup{.sittingOut = m_seats.without(playing),
                  .sides = m_sides,
                  .isScored = !m_hasRivals || playing.size() > 1 || playing == m_seats};
    // The game may find a spare start for a seat by itself.
    if (!checkSeats(*m_game, level, playing)) {
        const SeatSet spare = firstSeats(room).without(playing);
        for (int index = 0; const Seat seat : playing.without(firstSeats(room))) {
            lineup.borrowedStarts[seat] = spare.nth(index++);
        }
    }
    return lineup;
}

/// Gives the starts of each of the level's teams to one side. A side keeps its own team wherever the level has it.
std::map<int, SeatSet> Seating::startsBySide(const Level& level, std::span<const Seat> queue) const {
    std::map<int, SeatSet> spare;
    for (const Seat start : firstSeats(m_game->seatsOn(level))) {
        spare[m_game->teamOf(level, start)].insert(start);
    }
    std::map<int, SeatSet> bySide;
    for (const Seat seat : queue) {
        if (bySide.size() < spare.size()) {
            bySide.try_emplace(m_sides[seat]);
        }
    }
    for (auto& [side, starts] : bySide) {
        if (const auto own = spare.extract(side)) {
            starts = own.mapped();
        }
    }
    for (auto& [side, starts] : bySide) {
        if (starts.empty()) {
            starts = spare.extract(spare.begin()).mapped();
        }
    }
    return bySide;
}

/// Returns those of the absent without whom the others can win the level.
SeatSet Seating::dispensable(const Level& level, SeatSet absent) const {
    SeatSet spared;
    for (const Seat seat : m_hasOpenParty ? absent& m_seats : SeatSet()) {
        const SeatSet rest = m_seats.without(spared | SeatSet{seat});
        if (!rest.empty() && m_game->checkWinnable(level, rest)) {
            spared.insert(seat);
        }
    }
    return spared;
}

Lineup Seating::lineupOn(const Level& level, const PerSeat<int>& roundsSatOut, SeatSet absent) const {
    if (!m_hasChosenTeams && checkSeats(*m_game, level, m_seats)) {
        return {.sittingOut = dispensable(level, absent)};
    }
    const std::vector<Seat> claimants = queue(roundsSatOut, absent);
    if (hasFreeTeams(m_game->info())) {
        return freeLineupOn(level, claimants, absent);
    }
    std::map<int, SeatSet> free = startsBySide(level, claimants);
    Lineup lineup{.sides = m_sides};
    std::map<int, int> taken;
    for (const Seat seat : claimants) {
        if (++taken[m_sides[seat]] > free[m_sides[seat]].size()) {
            lineup.sittingOut.insert(seat);
        }
    }
    const SeatSet playing = m_seats.without(lineup.sittingOut);
    lineup.isScored = !m_hasRivals || playing.size() > 1 || lineup.sittingOut.empty();
    // Some games find a spare start for a seat by themselves.
    if (!m_hasChosenTeams && !hasMoreSeatsThanTeams(m_game->info()) && checkSeats(*m_game, level, playing)) {
        return lineup;
    }
    SeatSet borrowers;
    for (const Seat seat : playing) {
        if (SeatSet& starts = free[m_sides[seat]]; starts.contains(seat)) {
            starts.erase(seat);
        } else {
            borrowers.insert(seat);
        }
    }
    for (const Seat seat : borrowers) {
        SeatSet& starts = free[m_sides[seat]];
        lineup.borrowedStarts[seat] = starts.nth(0);
        starts.erase(starts.nth(0));
    }
    return lineup;
}

std::vector<Lineup> forecastLineups(const Game& game, const MatchSetup& setup) {
    const Seating seating(game, setup);
    PerSeat<int> roundsSatOut = setup.playthrough ? setup.playthrough->roundsSatOut : PerSeat<int>();
    std::vector<Lineup> lineups;
    // A run is one round, so the same seats play all its levels.
    const bool isOneRound = setup.terms(game.info()).dealsFromAllLevels;
    for (const Level& level : setup.levels) {
        Lineup lineup = seating.lineupOn(level, roundsSatOut);
        if (alternatesSides(game.info()) && !lineups.empty() &&
            openerOf(lineup, setup.seats) == openerOf(lineups.back(), setup.seats)) {
            changeSides(lineup, setup.seats);
        }
        lineups.push_back(lineup);
        countSittingOut(isOneRound ? Lineup() : lineups.back(), roundsSatOut);
    }
    return lineups;
}

bool playsInOrder(const GameInfo& game, const MatchSetup& setup) {
    const MatchTerms terms = setup.terms(game);
    const int count = setup.levelCount();
    // Formats do not say whether they shuffle. A shuffle that keeps the order for all these seeds is as good as none.
    constexpr Seed seedsTried = 32;
    for (Seed seed = 0; seed < seedsTried; ++seed) {
        const auto isInTurn = [&](int index) {
            return terms.format->levelOfRound(setup.rules.options, count, seed, index + 1) == index;
        };
        if (!std::ranges::all_of(std::views::iota(0, count), isInTurn)) {
            return false;
        }
    }
    return !terms.dealsFromAllLevels;
}

} // namespace gridfire
