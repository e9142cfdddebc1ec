#pragma once

#include "gamecore/model/Game.h"

#include <functional>

namespace gridfire {

/// What a level asks of a party, whose players win or lose together.
struct Mission {
    /// A whole sentence, such as "Collect every gem, then reach the exit."
    Phrase goal;
    /// What makes it harder, such as "Time limit: 1:30".
    std::vector<Phrase> limits;
    SeatRange party;
    /// If it is set, every try is dealt with this seed, whatever the match's is.
    std::optional<Seed> seed;
    /// At 0 there is no par, and any clear is within it.
    int parSeconds = 0;
    bool hasGems = false;
    /// Whether the bombs that a clear has used are worth telling.
    bool countsBombs = true;
    /// A puzzle of a turn-based game is to be won in this many moves. Any other mission has 0.
    int moves = 0;

    bool isPuzzle() const { return moves > 0; }
};

/// One line of a script: from this step on, counted from 0, the seat holds these actions.
struct KeyChange {
    int tick = 0;
    Seat seat{};
    ActionSet held;
    /// In a turn-based game the seat makes this move instead, which is in the game's notation.
    std::string move;

    bool operator==(const KeyChange&) const = default;
};

/// In the order of their ticks.
using KeyChanges = std::vector<KeyChange>;

/// All that it takes to play a clear again.
struct Clear {
    int players = 1;
    Seed seed = 1;
    KeyChanges script;
};

struct SolveRequest {
    /// They take the first seats.
    int players = 1;
    /// The solver asks this many times a second, with the number of positions that it has tried and whether it has a
    /// clear yet. At false it stops, and returns the best that it has.
    std::function<bool(std::int64_t positions, bool hasClear)> goesOn;
    /// Only a clear with every gem counts. The level is impossible if it has no such clear.
    bool needsEveryGem = false;
};

struct Solution {
    enum class Verdict : std::uint8_t { Solved, Impossible, GaveUp };

    Verdict verdict = Verdict::GaveUp;
    /// It wins with the level's seed, or with seed 1 if the level has none.
    Clear clear;
    /// Why it is impossible, as a clause. If the solver gave up, this is empty, or says what it has found out.
    Phrase cause;
};

/// The optional part of a game whose levels can be missions.
class Missions {
public:
    virtual ~Missions() = default;

    /// Returns nothing if the level, finished or not, is no mission.
    virtual std::optional<Mission> missionOf(const Level& level) const = 0;

    /// The level is a mission without errors, and the party fits it. A level that can be cleared is never impossible.
    virtual Solution solve(const Level& level, const SolveRequest& request) const = 0;

    /// Says in a whole sentence what the second of two winning scripts does without, if it beats the first.
    virtual std::optional<Phrase> describeShortcut(const Level& level, const Clear& author,
                                                   const Clear& other) const = 0;

    /// A clear that has won once may not win against every defence. Where there is a defender, this says whether it
    /// does. The solution has no clear.
    virtual Solution confirm(const Level& /*level*/, const Clear& /*clear*/, const SolveRequest& /*request*/) const {
        return {.verdict = Solution::Verdict::Solved};
    }

    /// Returns the warnings that take a search to find. The level is a mission without errors. It can take a few
    /// seconds, so a window calls it on another thread.
    virtual Problems examine(const Level& /*level*/, const SolveRequest& /*request*/) const { return {}; }
};

inline std::optional<Mission> missionOf(const Game& game, const Level& level) {
    return game.missions() != nullptr ? game.missions()->missionOf(level) : std::nullopt;
}

} // namespace gridfire
