#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/match/replay/Replay.h"

namespace gridfire {

/// Plays a replay from its scenes alone, so it works whatever has become of the rules.
class ReplayFeed final : public Feed {
public:
    /// Reads every scene once, so that damage is found before anybody watches.
    static Result<std::unique_ptr<ReplayFeed>> open(Replay replay, const Game& game);

    ReplayFeed(const ReplayFeed&) = delete;
    ReplayFeed& operator=(const ReplayFeed&) = delete;

    const Game& game() const override { return m_game; }
    const MatchSetup& setup() const override { return m_replay.setup; }
    const Level& level() const override { return setup().levels[round().levelIndex]; }
    const MatchStatus& status() const override { return m_status; }
    const Scene& scene() const override { return m_scene; }
    std::optional<Seat> controlsOf(Seat /*seat*/) const override { return std::nullopt; }
    /// Takes no notice of input.
    bool advance(const Inputs& inputs) override;
    void proceed() override;

    /// Positions count the scenes of all rounds, from 0 to lastPosition().
    int position() const { return startOf(m_roundIndex) + m_step; }
    int lastPosition() const { return startOf(m_replay.rounds.size()) - 1; }
    void seek(int position);

private:
    ReplayFeed(Replay replay, const Game& game) : m_replay(std::move(replay)), m_game(game) {}

    const RecordedRound& round() const { return m_replay.rounds[m_roundIndex]; }
    int startOf(std::size_t roundIndex) const;
    /// Returns whether the scene there is sound.
    bool goTo(std::size_t roundIndex, int step);

    Replay m_replay;
    const Game& m_game;
    std::size_t m_roundIndex = 0;
    int m_step = -1;
    /// Until the next scene is due.
    int m_ticksToWait = 0;
    ByteReader m_bytes;
    SceneDecoder m_decoder;
    Scene m_scene;
    MatchStatus m_status;
};

} // namespace gridfire
