#include "gamecore/match/seating/ShuffledStarts.h"

#include "gamecore/match/seating/TeamChoice.h"

namespace gridfire {
namespace {

using SeatGroup = std::vector<Seat>;

/// Returns those who play, grouped by the teams of their starts, and those groups by their sizes.
std::map<std::size_t, std::vector<SeatGroup>> groupsBySize(const Lineup& lineup, const Game& game, const Level& level,
                                                           SeatSet playing, bool isEachAlone) {
    std::map<int, SeatGroup> byTeam;
    for (const Seat seat : playing) {
        byTeam[isEachAlone ? numberOf(seat) : game.teamOf(level, lineup.startOf(seat))].push_back(seat);
    }
    std::map<std::size_t, std::vector<SeatGroup>> bySize;
    for (const auto& [team, group] : byTeam) {
        bySize[group.size()].push_back(group);
    }
    return bySize;
}

} // namespace

void shuffleStarts(Lineup& lineup, const Game& game, const Level& level, const MatchSetup& setup, Seed roundSeed) {
    const Lineup before = lineup;
    const SeatSet playing = setup.seats.without(lineup.sittingOut);
    const bool hasOwnTeams = hasFreeTeams(game.info()) && chosenTeams(game.info(), setup) != PerSeat<int>();
    // The round's own stream of chance, and those of its bots, begin with the seed and its complement.
    Random random(Random(roundSeed + 1).next());
    for (const auto& [size, groups] : groupsBySize(before, game, level, playing, hasOwnTeams)) {
        std::vector<SeatGroup> places = groups;
        random.shuffle(std::span(places));
        for (std::size_t group = 0; group < groups.size(); ++group) {
            random.shuffle(std::span(places[group]));
            for (std::size_t member = 0; member < size; ++member) {
                lineup.borrowedStarts[groups[group][member]] = before.startOf(places[group][member]);
            }
        }
    }
    for (const Seat seat : playing) {
        if (lineup.sides[seat] == 0) {
            lineup.sides[seat] = game.teamOf(level, before.startOf(seat));
        }
    }
}

} // namespace gridfire
