#pragma once

#include "gamecore/codec/Snapshot.h"
#include "gamecore/match/clears/ClearRecorder.h"
#include "gamecore/match/seating/SeatedRound.h"

namespace gridfire {

/// Plays rounds of any game until its format says that the match is over.
class Match final : public Archivable {
public:
    /// Some seats may have to sit out some of the levels: see seating/Seating.h. Missions get their own format,
    /// whatever the set-up's rules say.
    static Result<Match> create(const Game& game, MatchSetup setup);

    /// Plays one tick, in which bots replace the inputs of their seats. Returns the inputs that the simulation stepped
    /// with, or none if it did not step: before and after a round, or in a turn-based game while nobody chooses.
    std::optional<Inputs> step(Inputs inputs);

    /// Plays one tick without asking the bots, whose inputs are among these.
    bool stepAsGiven(const Inputs& inputs);

    /// Begins the current round again, and takes back what it did to the score.
    void restartRound();

    /// Counts one tick of thought for the seat to move, which had `ticksLeft` when its turn began.
    void runClock(int ticksLeft);
    /// Returns the ticks that have been counted since the last step.
    int ticksThought() const { return m_ticksThought; }

    void noteHint() { m_status.hasHadHint = true; }
    void noteTakeBack() { m_status.hasTakenBack = true; }

    /// Returns a separate round in the state of the current one.
    std::unique_ptr<SeatedRound> copyOfRound() const;

    /// Returns a new match with the same set-up and another seed.
    Match rematch(Seed seed) const;

    /// Does nothing unless a round is over and the match is not. The `absent` are the first to sit out. Where losses
    /// are retried, what follows a loss is another try.
    void startNextRound(SeatSet absent = {});
    /// Begins another try at the current round, at any time, and takes back what the last did to the score.
    void retryRound(SeatSet absent = {});
    /// Goes on to the next round in place of another try. Does nothing unless canSkipRound.
    void skipRound(SeatSet absent = {});

    /// Gives a free seat to a person, who sits out the current try. The terms have an open party.
    void admit(Seat seat, std::string name);

    /// Visits the standings, the round and what the bots remember, but not the set-up.
    void fields(Archive& archive) override;

    /// The hash covers the current round alone.
    std::uint64_t hash() const { return hashOf(*m_simulation); }
    Snapshot snapshotOfRound() const { return takeSnapshot(*m_simulation); }

    const Game& game() const { return *m_game; }
    const MatchSetup& setup() const { return m_setup; }
    const MatchTerms& terms() const { return m_terms; }
    const MatchStatus& status() const { return m_status; }
    Seed roundSeed() const { return seedOfRound(seedOfRound(m_setup.seed, m_status.round), m_status.attempt); }
    int levelIndex() const { return m_levelIndex; }
    const Level& level() const { return m_setup.levels[m_levelIndex]; }
    const SeatedRound& simulation() const { return *m_simulation; }
    /// Counts the rounds before the current one, in this match and in the earlier ones of its pack.
    const PerSeat<int>& roundsSatOut() const { return m_roundsSatOut; }
    /// Only the round of a mission has one. `clearOf` in clears/ClearPlayer.h makes a clear of it.
    const std::optional<ClearRecorder>& clearRecorder() const { return m_clearRecorder; }

private:
    Match(const Game& game, MatchSetup setup);

    std::unique_ptr<SeatedRound> dealRound() const;
    void chooseLevelAndLineup(SeatSet absent = {});
    void advanceRound(SeatSet absent);
    int countdownTicks() const;
    void startRound();
    void finishRound();
    void tallyRound();

    const Game* m_game;
    MatchSetup m_setup;
    MatchTerms m_terms;
    MatchStatus m_status;
    /// The standings when the current round began.
    PerSeat<int> m_winsBefore;
    PerSeat<std::vector<Stat>> m_talliesBefore;
    PerSeat<int> m_roundsSatOut;
    int m_levelIndex = 0;
    int m_ticksThought = 0;
    std::unique_ptr<SeatedRound> m_simulation;
    BotTeam m_bots;
    std::optional<ClearRecorder> m_clearRecorder;
};

/// Whether the round is over, and is to be tried again.
inline bool awaitsRetry(const MatchTerms& terms, const MatchStatus& status) {
    return terms.retriesLosses && status.isRoundOver() && status.outcome.state != Outcome::State::Won;
}

/// Whether there is a next round to go on to in place of that try.
inline bool canSkipRound(const MatchTerms& terms, const MatchStatus& status) {
    return awaitsRetry(terms, status) && status.round < terms.lastRound;
}

/// A round that has counted stays as it is, unless only its stars are at stake. A run is no round to do over.
inline bool canRetryRound(const MatchTerms& terms, const MatchStatus& status) {
    return terms.retriesLosses || (!status.isRoundOver() && !terms.dealsFromAllLevels);
}

} // namespace gridfire
