#pragma once

#include "gamecore/base/Random.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridfire {

/// How one run of a playtest came to its end.
struct RunEnding {
    enum class Kind : std::uint8_t {
        Won,
        Lost,
        /// The party made no headway for RunWatch::maxIdleMinutes.
        Stuck,
        /// It was still getting on after RunWatch::maxMinutes.
        Stopped
    };

    Kind kind = Kind::Lost;
    /// Its number in the playtest, from 1, and the seed that plays it again.
    int round = 0;
    Seed seed = 0;
    int seconds = 0;
    /// These four are as in part::Chronicle.
    std::vector<std::string> party;
    int stage = 0;
    std::optional<int> level;
    std::string bane;
    /// The indexes of the levels that the party was seen in, each once.
    std::vector<int> levelsSeen;

    bool operator==(const RunEnding&) const = default;
};

/// What a playtest of whole runs finds out, beyond what one of rounds does. It keeps only sums and the lowest numbers,
/// so the order in which runs are added cannot matter.
struct RunTallies {
    static constexpr std::size_t maxStuckKept = 5;

    struct Hero {
        int runs = 0;
        int wins = 0;

        bool operator==(const Hero&) const = default;
    };

    struct Room {
        std::string name;
        /// The runs that came through it, and those that were lost in it.
        int runs = 0;
        int losses = 0;

        bool operator==(const Room&) const = default;
    };

    /// The id of the stat that says how far a run has come.
    std::string stageStat;
    /// One for each of the match's levels. The first is the one that is being tested.
    std::vector<Room> rooms;

    int won = 0;
    int lost = 0;
    int stuck = 0;
    int stopped = 0;
    /// How many won runs lasted so many whole seconds.
    std::map<int, int> winsBySeconds;
    std::map<int, int> lossesByStage;
    /// By the ids of the game's part::Journal. The empty id stands for all that it has no entry for.
    std::map<std::string, int> lossesByBane;
    /// By the ids of the game's part::Characters. Two of a kind in one party count as one.
    std::map<std::string, Hero> heroes;
    /// The earliest, in order.
    std::vector<RunEnding> firstStuck;

    void add(const RunEnding& ending);

    /// It is 0 if none was won.
    int meanSecondsOfWin() const;

    bool operator==(const RunTallies&) const = default;
};

} // namespace gridfire
