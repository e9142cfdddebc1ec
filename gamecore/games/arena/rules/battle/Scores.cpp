#include "gamecore/games/arena/rules/battle/Scores.h"

namespace gridfire::arena {

PerSeat<int> scoresOf(const State& state) {
    PerSeat<int> scores;
    if (state.terms().mode != Mode::Paint) {
        for (const Player& player : state.players) {
            scores[player.seat] =
                state.terms().mode == Mode::Crown ? player.record.crownTicks : player.record.knockOuts;
        }
        return scores;
    }
    for (const Cell cell : state.paint.cells()) {
        if (state.paint[cell] != 0 && hasFooting(state.tiles[cell])) {
            ++scores[seatNumbered(state.paint[cell])];
        }
    }
    return scores;
}

std::optional<int> leadingTeam(const State& state) {
    const PerSeat<int> scores = scoresOf(state);
    std::array<int, maxSeats + 1> sums{};
    for (const Player& player : state.players) {
        sums[state.teams[player.seat]] += scores[player.seat];
    }
    std::optional<int> leader;
    bool isTied = false;
    for (const Player& player : state.players) {
        const int team = state.teams[player.seat];
        if (player.isInPlay() && team != leader && (!leader || sums[team] >= sums[*leader])) {
            isTied = leader && sums[team] == sums[*leader];
            leader = team;
        }
    }
    return isTied ? std::nullopt : leader;
}

} // namespace gridfire::arena
