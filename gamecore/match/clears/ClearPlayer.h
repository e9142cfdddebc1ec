#pragma once

#include "gamecore/match/Match.h"

#include <stop_token>

namespace gridfire {

/// Plays a clear again, step by step, exactly as `gridfire-cli simulate` plays its script.
class ClearPlayer {
public:
    /// Fails if the level has errors, or the party does not fit it.
    static Result<ClearPlayer> create(const Game& game, const Level& level, Clear clear);

    /// Plays one tick of a round that is not over, and returns the inputs of that. After the script's last line, the
    /// keys stay as they are.
    Inputs step();

    bool isOver() const { return m_match.status().isRoundOver(); }
    int ticks() const { return m_ticks; }
    Scene scene() const { return m_match.simulation().scene({m_match.setup().seats}); }
    const Match& match() const { return m_match; }

private:
    ClearPlayer(Match match, KeyChanges script) : m_match(std::move(match)), m_script(std::move(script)) {}

    Match m_match;
    KeyChanges m_script;
    std::size_t m_next = 0;
    int m_ticks = 0;
    Inputs m_inputs;
};

/// What came of playing a clear again.
struct Judgement {
    enum class Verdict : std::uint8_t {
        Wins,
        NoProof,
        BadLine,
        LevelHasErrors,
        WrongParty,
        Dies,
        OutOfTime,
        /// The round is still going after maxClearTicks.
        NeverWins,
        /// The round is still going when maxClearWork has been spent.
        TooMuchWork,
        /// A puzzle's moves do not win in time against every defence.
        Refuted,
        /// They have won, but the search could not try every defence.
        Undecided,
        /// The caller has stopped it, so nothing is known.
        Stopped
    };

    Verdict verdict = Verdict::NoProof;
    /// How long it played.
    int ticks = 0;
    int stars = 0;
    int bombs = 0;
    /// How many moves it made, if the game is turn-based.
    int moves = 0;
    /// Where the first player was in the end.
    std::optional<Cell> place;
    /// Why it could not be played at all, or what refutes it.
    Phrase refusal;

    bool wins() const { return verdict == Verdict::Wins; }
    bool operator==(const Judgement&) const = default;
};

/// The most that playing one clear may cost. Each tick costs one for everything on the board, and one for every 256
/// cells. It is counted and not timed, so that every computer comes to the same verdict.
inline constexpr std::int64_t maxClearWork = 50'000'000;

/// It can take a few seconds on a hostile level, so a window calls it on another thread.
Judgement judgeClear(const Game& game, const Level& level, const Clear& clear, const std::stop_token& stop = {});

/// Returns the clear of the match's current round, if that is a mission which has been won and recorded whole. It wins
/// in as many ticks when it is played again. Its players take the first seats, in the order of their starts.
std::optional<Clear> clearOf(const Match& match);

} // namespace gridfire
