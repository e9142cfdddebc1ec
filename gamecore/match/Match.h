#pragma once

#include "gamecore/codec/Snapshot.h"
#include "gamecore/match/BotTeam.h"
#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Plays rounds of any game until its format says that the match is over.
class Match final : public Archivable {
public:
    static Result<Match> create(const Game& game, MatchSetup setup);

    /// Plays one tick, in which bots replace the inputs of their seats. Returns the inputs that the simulation stepped
    /// with, or none if it did not step: before and after a round, or in a turn-based game while nobody chooses.
    std::optional<Inputs> step(Inputs inputs);

    /// Plays one tick without asking the bots, whose inputs are among these.
    bool stepAsGiven(const Inputs& inputs);

    /// Begins the current round again, and takes back what it did to the score.
    void restartRound();

    /// Returns a separate round in the state of the current one.
    std::unique_ptr<Simulation> copyOfRound() const;

    /// Returns a new match with the same set-up and another seed.
    Match rematch(Seed seed) const;

    /// Does nothing unless a round is over and the match is not.
    void startNextRound();

    /// Visits the standings, the round and what the bots remember, but not the set-up.
    void fields(Archive& archive) override;

    /// The hash covers the current round alone.
    std::uint64_t hash() const { return hashOf(*m_simulation); }
    Snapshot snapshotOfRound() const { return takeSnapshot(*m_simulation); }

    const Game& game() const { return *m_game; }
    const MatchSetup& setup() const { return m_setup; }
    const MatchTerms& terms() const { return m_terms; }
    const MatchStatus& status() const { return m_status; }
    Seed roundSeed() const { return seedOfRound(m_setup.seed, m_status.round); }
    int levelIndex() const { return m_levelIndex; }
    const Level& level() const { return m_setup.levels[m_levelIndex]; }
    const Simulation& simulation() const { return *m_simulation; }

private:
    Match(const Game& game, MatchSetup setup);

    std::unique_ptr<Simulation> dealRound() const;
    void startRound();
    void finishRound();

    const Game* m_game;
    MatchSetup m_setup;
    MatchTerms m_terms;
    MatchStatus m_status;
    /// The standings when the current round began.
    PerSeat<int> m_winsBefore;
    int m_levelIndex = 0;
    std::unique_ptr<Simulation> m_simulation;
    BotTeam m_bots;
};

} // namespace gridfire
