#pragma once

#include "gamecore/games/arena/rules/Goals.h"
#include "tests/gamecore/games/arena/Board.h"
#include "tests/support/MissionLevels.h"

namespace gridfire::test {

/// A round with a player on each start. See missionLevel() for the picture.
inline Board boardOf(const Level& level, Seed seed = 1) {
    return {level, firstSeats(static_cast<int>(std::ranges::count(level.objects, "start", &LevelObject::kind))), seed};
}

/// With this kit a player can stand in their own fire for 8 seconds. A bomb that is put in tick t goes off in tick
/// t + 1, and its blast is n cells away in tick t + 1 + 3n.
inline Properties fireproofKit(int range = 2, Properties more = {}) {
    more.insert({{"fuseTicks", 1}, {"startRange", range}, {"startItems", Weights{{"invincible", 1}}}});
    return more;
}

/// Puts a bomb with that kit, and waits until its fire is out and any monster can be hurt again.
inline Board& detonate(Board& board) {
    return board.bomb().run(79);
}

inline bool isWon(const Board& board) {
    return board.outcome().state == Outcome::State::Won;
}

inline bool isLost(const Board& board) {
    return board.outcome().state == Outcome::State::Lost;
}

inline int monsterCount(const Board& board) {
    return static_cast<int>(board.state().monsters.size());
}

/// Runs until `holds`, and gives that tick, or -1 if it has not come by `lastTick`.
template <typename Holds>
int firstTickWhen(Board& board, Holds holds, int lastTick = 1000) {
    while (!holds(board) && board.state().tick < lastTick && !board.outcome().isOver()) {
        board.run(1);
    }
    return holds(board) ? board.state().tick : -1;
}

} // namespace gridfire::test
