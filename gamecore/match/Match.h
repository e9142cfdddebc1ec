#pragma once

#include "gamecore/codec/Snapshot.h"
#include "gamecore/match/BotTeam.h"

namespace gridfire {

inline constexpr int maxWinsNeeded = 99;
inline constexpr int usualCountdownTicks = 3 * ticksPerSecond;

/// A board game is long enough by itself. A match of a cooperative game takes no notice of this.
inline int usualWinsOf(const GameInfo& game) {
    return game.pacing == Pacing::OnInput ? 1 : 3;
}

struct MatchSetup {
    /// Played in turn, one a round.
    std::vector<Level> levels;
    SeatSet seats;
    /// The seats that bots play. People play the others.
    PerSeat<std::optional<Skill>> bots;
    int winsNeeded = 3;
    Seed seed = 0;
    Switches switchedOff;
    /// The levels come in a new order each time that all have been played.
    bool shuffled = false;
    /// The 3-2-1 before each round of a real-time game.
    int countdownTicks = usualCountdownTicks;
    /// Unless this is 0, the match ends with this round, and those with the most wins take it.
    int lastRound = 0;
    /// What people have called themselves. A seat without a name goes by its number.
    PerSeat<std::string> names;

    /// Empty, or one of GameInfo::modes: the match is then one round, dealt from all the levels.
    std::string mode;

    SeatSet people() const;
    /// It refers to this set-up.
    RoundSetup roundOn(int levelIndex, Seed roundSeed) const;
    /// Sets the seed, to the chosen one if there is one. With a mode a random one is cut short, since players read it
    /// out to each other.
    void dealFrom(Seed random, std::optional<Seed> chosen = {});
    /// With a mode or in a cooperative game, the match has so many rounds, whatever `winsNeeded` says.
    std::optional<int> fixedRounds(const GameInfo& game) const;
    /// People in the first seats, and normal bots after them.
    void seat(int peopleCount, int botCount);
};

/// What the match goes by: its mode, or else this one of its levels.
Phrase titleOf(std::string_view modeId, const Level& level, const GameInfo& game);

/// Round 1 has the match's own seed, so that `gridfire-cli simulate` can repeat it.
Seed seedOfRound(Seed matchSeed, int round);

/// Says why these seats cannot play this level, if they cannot.
Result<> checkPlayable(const Game& game, const Level& level, SeatSet seats);

struct MatchStatus {
    enum class Phase : std::uint8_t { Countdown, Playing, RoundOver, MatchOver };

    Phase phase = Phase::Countdown;
    int countdownTicksLeft = 0;
    /// From 1.
    int round = 1;
    PerSeat<int> wins;
    /// Of the current round.
    Outcome outcome;

    bool isRoundOver() const { return phase == Phase::RoundOver || phase == Phase::MatchOver; }
    bool operator==(const MatchStatus&) const = default;
};

/// Those who have taken the match; nobody while it goes on, or if no round was won.
SeatSet championsOf(const MatchSetup& setup, const MatchStatus& status);

/// Rounds of any game until a seat has the wins needed.
class Match final : public Archivable {
public:
    static Result<Match> create(const Game& game, MatchSetup setup);

    /// One tick, in which bots replace the inputs of their seats. Gives the inputs that the simulation stepped with,
    /// or none if it did not step: before and after a round, or in a turn-based game while nobody chooses.
    std::optional<Inputs> step(Inputs inputs);

    /// The same, but the bots are not asked: their inputs are among these.
    bool stepAsGiven(const Inputs& inputs);

    /// Begins the current round again, and takes back what it did to the score.
    void restartRound();

    /// A round of its own, in the state of the current one.
    std::unique_ptr<Simulation> copyOfRound() const;

    /// The same set-up from the beginning, dealt anew.
    Match rematch(Seed seed) const;

    /// Does nothing unless a round is over and the match is not.
    void startNextRound();

    /// The score, the round and the bots' minds. The set-up is not among them.
    void fields(Archive& archive) override;

    /// Of the current round alone.
    std::uint64_t hash() const { return hashOf(*m_simulation); }
    Snapshot snapshotOfRound() const { return takeSnapshot(*m_simulation); }

    const Game& game() const { return *m_game; }
    const MatchSetup& setup() const { return m_setup; }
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
    MatchStatus m_status;
    int m_levelIndex = 0;
    std::unique_ptr<Simulation> m_simulation;
    BotTeam m_bots;
};

} // namespace gridfire
