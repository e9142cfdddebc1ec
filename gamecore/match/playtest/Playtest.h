#pragma once

#include "gamecore/match/playtest/RunTallies.h"
#include "gamecore/match/seating/TeamChoice.h"

#include <functional>

namespace gridfire {

struct PlaytestResult;

struct PlaytestSetup {
    /// One bot for each, in seats 1, 2 and so on.
    std::vector<Skill> skills;
    int rounds = 1;
    Seed seed = 0;
    /// Has no bearing on the result.
    int threads = 1;
    /// The bots change seats, so that in each run of as many rounds as there are seats, each has had every seat once.
    bool rotates = false;
    /// May be empty. It is told how many rounds are done, often and from every thread, and returns false to stop.
    std::function<bool(int)> goesOn;
    /// May be empty. It is asked whenever all rounds are done, and gives how many there are to be in all.
    std::function<int(const PlaytestResult&)> roundsWanted;
    /// The mode and the house rules. Every round is a match of its own, so the wins needed have no bearing.
    MatchRules rules;
    SeatPlan seatPlan;
    /// In a mode that deals from many levels, each round is a whole run through the tested level and these.
    std::vector<Level> otherLevels;
};

/// Who died where, and of what. Only a seat's last death in a round counts.
struct Death {
    Cell cell;
    Seat seat{};
    /// The id of one of GameInfo::fates.
    std::string fate;

    auto operator<=>(const Death&) const = default;
};

struct PlaytestResult {
    struct DeathTally {
        static constexpr std::size_t maxRoundsKept = 4;

        int count = 0;
        /// The numbers of the earliest rounds in which it happened, in order.
        std::vector<int> firstRounds;

        bool operator==(const DeathTally&) const = default;
    };

    struct SeatResult {
        Cell start;
        int wins = 0;
        /// By the ids of GameInfo::fates. Where rivals come back after a fall, each of their falls counts.
        std::map<std::string, int> deaths;
        /// Seats of one team have the same wins. 0 for a seat on its own.
        int team = 0;
        /// How often it knocked out each of the others.
        PerSeat<int> knockOuts;
        /// The sum over all rounds of the stat that decides them, if one does.
        long long score = 0;

        bool operator==(const SeatResult&) const = default;
    };

    /// Fewer than were asked for, if it was stopped.
    int rounds = 0;
    long long ticks = 0;
    /// Rounds that ended level, or were still running after ten minutes. Of runs, those that were stuck or stopped.
    int draws = 0;
    /// Those of the draws that were still running.
    int unfinished = 0;
    /// The id of the seats' stat that decides the rounds. It is empty unless they are decided in that way.
    std::string scoreStat;
    std::vector<SeatResult> seats;
    /// How many rounds lasted so many whole seconds.
    std::map<int, int> roundsBySeconds;
    /// It is empty for runs, whose cells are those of many levels.
    std::map<Death, DeathTally> deaths;
    /// It is set if the rounds were whole runs.
    std::optional<RunTallies> runs;

    /// The length that this share of the rounds did not pass.
    int secondsAtPercentile(int percent) const;

    bool operator==(const PlaytestResult&) const = default;
};

/// A round that is still running after so many steps counts as a draw.
int maxPlaytestSteps(const Game& game);

/// The skill of each seat in a round, which counts from 1.
std::vector<Skill> skillsInRound(const PlaytestSetup& setup, int round);

/// Returns whom the seats play in a run, which counts from 1. Those that the plan leaves open take the game's other
/// characters in turn, so that all play equally often, and in changing company.
PerSeat<std::string> charactersInRun(const GameInfo& game, const PlaytestSetup& setup, int round);

/// Returns the match whose first round is this round of the playtest.
Result<MatchSetup> matchOfRound(const Game& game, const Level& level, const PlaytestSetup& setup, int round);

/// Has bots play whole rounds.
Result<PlaytestResult> playtest(const Game& game, const Level& level, const PlaytestSetup& setup);

} // namespace gridfire
