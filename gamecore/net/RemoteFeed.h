#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/net/client/RemoteMatch.h"

namespace gridfire::net {

/// A match that runs on a server, from Client::makeFeed. Scenes wait here in the order of their arrival, each with its
/// status, and Client::sceneArrived tells of them. The server alone goes on to the next round: that shows as a scene
/// with another status().round, and perhaps another level().
class RemoteFeed final : public Feed {
public:
    /// A caller that falls further behind loses the oldest.
    static constexpr int maxWaiting = 10 * ticksPerSecond;

    explicit RemoteFeed(std::shared_ptr<RemoteMatch> match) : m_match(std::move(match)) {}

    const Game& game() const override { return *m_match->game; }
    /// It has people's names. Its seed is 0 unless the format shares it.
    const MatchSetup& setup() const override { return m_match->begins.setup; }
    const Level& level() const override { return setup().levels[m_match->shown.levelIndex]; }
    const MatchStatus& status() const override { return m_match->shown.status; }
    const Scene& scene() const override { return *m_match->shown.scene; }
    /// Returns Person::controls for the seats of this computer.
    std::optional<Seat> controlsOf(Seat seat) const override { return m_match->begins.controls[seat]; }

    /// Calls send, and then takeNext.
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
    /// countdown, only the status changes.
    bool takeNext();
    /// How many more times takeNext would move on now. A screen that sees more than one or two should catch up.
    int waiting() const { return static_cast<int>(m_match->waiting.size()); }

private:
    std::shared_ptr<RemoteMatch> m_match;
};

} // namespace gridfire::net
