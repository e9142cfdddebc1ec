#pragma once

#include "gamecore/match/BotThread.h"
#include "gamecore/match/Feed.h"
#include "gamecore/match/clears/Ghost.h"
#include "gamecore/match/replay/Replay.h"

namespace gridfire {

/// A match that runs on this computer, and is recorded as it goes.
class LocalFeed final : public Feed, private TurnAids {
public:
    /// How the bots of a turn-based game move: after thinking on another thread and letting the last move be seen,
    /// or within the tick.
    enum class Bots : std::uint8_t { TakeTheirTime, MoveAtOnce };

    explicit LocalFeed(Match match, Bots bots = Bots::TakeTheirTime);

    const Game& game() const override { return m_match.game(); }
    const MatchSetup& setup() const override { return m_match.setup(); }
    const Level& level() const override { return m_match.level(); }
    const MatchStatus& status() const override { return m_match.status(); }
    const Scene& scene() const override { return m_scene; }
    std::optional<Seat> controlsOf(Seat seat) const override;
    TurnAids* aids() override { return isTurnBased() ? this : nullptr; }
    bool advance(const Inputs& byControls) override;
    void proceed() override { proceedWithout({}); }
    bool canRetry() const override { return canRetryRound(m_match.terms(), status()); }
    void retry() override { retryWithout({}); }
    bool canSkip() const override { return canSkipRound(m_match.terms(), status()); }
    void skip() override { skipWithout({}); }
    /// In each of these, the `absent` are the first to sit out.
    void proceedWithout(SeatSet absent);
    void retryWithout(SeatSet absent);
    void skipWithout(SeatSet absent);
    /// As Match::admit. In the replay, the seat has sat out all that went before.
    void admit(Seat seat, std::string name);

    /// Shows the players of a winning clear of the current level faintly, whenever that level is played. The rules,
    /// saves and replays know nothing of them. Without a clear, the ghost goes.
    void setGhost(std::optional<Clear> clear);
    /// Returns null unless a ghost is raced on the current level.
    const Clear* ghost() const { return m_ghost && m_ghostLevel == m_match.levelIndex() ? &m_ghost->clear() : nullptr; }

    Match& match() { return m_match; }
    const Match& match() const { return m_match; }
    Replay replay() const { return m_recorder.replay(m_match); }

private:
    void skipShow() override { m_ticksToWait = 0; }
    bool isBotThinking() const override { return m_bot && m_bot->isThinking(); }
    void hurryBot() override;
    bool canTakeBack() const override;
    void takeBack() override;
    bool canHint() const override;
    void askForHint() override;
    bool isHintComing() const override { return m_adviser && m_adviser->isThinking(); }
    std::optional<ChoiceId> hint() const override;

    bool isTurnBased() const { return game().info().isTurnBased(); }
    /// Puts in the move of a bot that has had its time, and none for the others.
    Inputs withBotsTurn(Inputs inputs);
    /// Runs the clock, if there is one, and puts in the time that a move has taken.
    Inputs withClock(Inputs inputs);
    /// Plays the current round from its start, so that no game has to know how to undo a move.
    void playAgain(const std::vector<PastMove>& moves);
    void beginRound();
    void record(const Inputs& inputs);
    /// Call this after the match has changed, with the scene that a spectator would see.
    void show(Scene spectatorScene);

    Match m_match;
    Bots m_bots;
    Recorder m_recorder;
    Scene m_scene;
    std::optional<Ghost> m_ghost;
    int m_ghostLevel = 0;
    int m_ticksToWait = 0;
    /// The last step was no move: somebody resigned, or ran out of time.
    bool m_wasLastStepAQuit = false;
    std::optional<Seat> m_mover;
    std::unique_ptr<BotThread> m_bot;
    std::unique_ptr<BotThread> m_adviser;
};

} // namespace gridfire
