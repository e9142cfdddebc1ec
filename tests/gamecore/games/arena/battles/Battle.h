#pragma once

#include "gamecore/model/parts/Battles.h"
#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {

inline constexpr Seat seat4 = seatNumbered(4);

inline Board battle(const Rows& rows, const Properties& options = {}, Seed seed = 1) {
    return Board(withOptions(arenaLevel(rows), options), seed);
}

/// Everybody starts with these items.
inline Board armed(const Rows& rows, const Weights& kit, Properties options = {}, Seed seed = 1) {
    options["startItems"] = kit;
    return battle(rows, options, seed);
}

inline RoundSetup setupOf(const Level& level, const std::vector<int>& teams = {}) {
    RoundSetup setup{level, firstSeats(arenaGame().seatsOn(level)), 1};
    for (int index = 0; const int team : teams) {
        setup.teams[seatAt(index++)] = team;
    }
    return setup;
}

inline Board inTeams(const Rows& rows, const std::vector<int>& teams, const Properties& options = {}) {
    return Board(setupOf(withOptions(arenaLevel(rows), options), teams));
}

/// Turns the player this way, and leaves them in their cell. It takes one tick.
inline Board& face(Board& board, Direction way, Seat seat = seat1) {
    return board.hold({way}, seat).run(1).hold({}, seat);
}

/// Takes one tick.
inline Board& secondKey(Board& board, Seat seat = seat1) {
    return board.tap(Action::Secondary, seat).run(1);
}

/// Seat 1 puts a bomb, steps west and kicks it east. The bomb has just set out.
inline Board& kickEast(Board& board) {
    return board.bomb().walk(West, 1).hold({East}).run(1).hold({});
}

inline int statOf(const Board& board, Seat seat, const std::string& id) {
    const Scene scene = board.scene();
    const std::vector<Stat>& stats = scene.seats.at(indexOf(seat)).stats;
    const auto found = std::ranges::find(stats, id, &Stat::id);
    return found != stats.end() ? found->value : 0;
}

inline std::optional<Seat> whoGot(const Board& board, Seat victim) {
    const std::vector<KnockOut> all = board.scene().parts.get<part::KnockOuts>().all;
    const auto found = std::ranges::find(all, victim, &KnockOut::victim);
    return found != all.end() ? found->by : std::nullopt;
}

inline Cells markedCells(const Board& board, const std::string& look, const std::string& pose = "idle") {
    Cells cells;
    for (const Entity& mark : board.scene().marks) {
        if (mark.look == look && mark.pose == pose) {
            cells.push_back(mark.position.cell());
        }
    }
    std::ranges::sort(cells);
    return cells;
}

} // namespace gridfire::test
