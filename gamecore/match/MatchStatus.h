#pragma once

#include "gamecore/match/seating/Lineup.h"
#include "gamecore/model/Simulation.h"

namespace gridfire {

inline constexpr int maxWinsNeeded = 99;
inline constexpr int maxMatchRounds = 1'000'000;

struct MatchStatus {
    enum class Phase : std::uint8_t { Countdown, Playing, RoundOver, MatchOver };

    Phase phase = Phase::Countdown;
    int countdownTicksLeft = 0;
    /// Rounds are counted from 1.
    int round = 1;
    /// It rises each time that the round is tried again, and is 1 for the first try.
    int attempt = 1;
    /// The standings. The match's format says what counts as a win.
    PerSeat<int> wins;
    /// The outcome of the current round.
    Outcome outcome;
    /// Who plays the current round.
    Lineup lineup;
    /// What each seat has done in the rounds that are over, by the ids of the game's part::Awards.
    PerSeat<std::vector<Stat>> tallies;
    /// What the clock of the seat to move shows, once it has begun to run in this turn.
    std::optional<int> secondsLeft;
    /// The help that was taken in any try at the current round. It costs a puzzle's stars.
    bool hasHadHint = false;
    bool hasTakenBack = false;

    bool isRoundOver() const { return phase == Phase::RoundOver || phase == Phase::MatchOver; }
    /// Whether the other is a moment of the same try at the same round.
    bool isSameTry(const MatchStatus& other) const { return round == other.round && attempt == other.attempt; }

    bool operator==(const MatchStatus&) const = default;
};

} // namespace gridfire
