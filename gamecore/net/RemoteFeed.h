#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/net/client/RemoteMatch.h"
#include "gamecore/net/prediction/PredictedPlay.h"

namespace gridfire::net {

/// A match that runs on a server, from Client::makeFeed. Scenes wait here in the order of their arrival, each with its
/// status, and Client::sceneArrived tells of them. The server alone goes on to the next round: that shows as a scene
/// with another status().round, and perhaps another level().
///
/// It shows the server's exact scenes, one for each call of showNext, until it isPredicting.
class RemoteFeed final : public Feed {
public:
    /// A caller that falls further behind loses the oldest.
    static constexpr int maxWaiting = 10 * ticksPerSecond;

    /// The match has a scene. The clock is that of its client.
    RemoteFeed(std::shared_ptr<RemoteMatch> match, const Clock& clock);

    const Game& game() const override { return *m_match->game; }
    /// It has people's names. Its seed is 0 unless the format shares it.
    const MatchSetup& setup() const override { return m_match->begins.setup; }
    const Level& level() const override { return setup().levels[m_match->ticks.taken.levelIndex]; }
    const MatchStatus& status() const override { return m_frame.status; }
    const Scene& scene() const override { return m_frame.scene; }
    /// Returns Person::controls for the seats of this computer.
    std::optional<Seat> controlsOf(Seat seat) const override { return m_match->begins.controls[seat]; }

    /// Calls send, and then showNext.
    bool advance(const Inputs& inputs) override;
    /// Calls Client::nextRound for the host, and does nothing for the others.
    void proceed() override;
    bool canRetry() const override;
    void retry() override;
    bool canSkip() const override;
    void skip() override;

    /// Inputs by controlsOf(). It sends only if something is pressed or chosen, or what is held has changed; what is
    /// held stays so until the next call. A choice counts only if scene() is still the server's. `quits` resigns the
    /// round. More than 200 messages a second are a flood, so gather what comes together into one call.
    void send(const Inputs& inputs);

    /// Moves on by one of the server's ticks, if any is waiting. Returns whether that brought a new scene: in a
    /// countdown, only the status changes. Whoever has allowed prediction calls showNext instead.
    bool takeNext();
    /// How many more times takeNext would move on now. A screen that sees more than one or two should catch up.
    int waiting() const { return static_cast<int>(m_match->ticks.waiting.size()); }

    /// Lets showNext begin to predict if the line is slow. On a fast line nothing is gained, and so nothing changes.
    void allowPrediction() { m_mayPredict = true; }
    /// While this holds, call showNext once in every tick of your own clock, whatever is waiting.
    bool isPredicting() const { return m_predicted != nullptr; }
    /// Makes the next frame while it is predicting, and is takeNext otherwise. Returns whether the scene is new.
    bool showNext();
    /// Whether it is predicting, and something moves. If not, a caller may sleep until a key or a scene comes.
    bool needsFrames() const { return isPredicting() && m_predicted->needsFrames(isHalted()); }
    /// Says that the next so many calls of showNext come together, for the ticks that have just passed.
    void expectFrames(int count) { m_framesDue = count; }
    /// It is null unless it is predicting.
    const PredictedPlay* prediction() const { return m_predicted.get(); }

private:
    void sendInputs(std::vector<SeatInput> changes);
    void followLine();
    bool isHalted() const;

    std::shared_ptr<RemoteMatch> m_match;
    const Clock& m_clock;
    PredictedPlay::Frame m_frame;
    bool m_mayPredict = false;
    std::unique_ptr<PredictedPlay> m_predicted;
    int m_lastStampNumber = 0;
    int m_framesDue = 0;
};

} // namespace gridfire::net
