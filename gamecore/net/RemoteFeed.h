#pragma once

#include "gamecore/match/Feed.h"

namespace gridfire::net {

struct RemoteMatch;

/// A match that runs on a server, from Client::makeFeed. Scenes wait here in the order of their arrival, each with its
/// status, and Client::sceneArrived tells of them. The server alone goes on to the next round: that shows as a scene
/// with another status().round, and perhaps another level().
class RemoteFeed final : public Feed {
public:
    /// A caller that falls further behind loses the oldest.
    static constexpr int maxWaiting = 10 * ticksPerSecond;

    explicit RemoteFeed(std::shared_ptr<RemoteMatch> match);

    const Game& game() const override;
    /// With people's names, and without the seed.
    const MatchSetup& setup() const override;
    const Level& level() const override;
    const MatchStatus& status() const override;
    const Scene& scene() const override;
    /// Person::controls, for the seats of this computer.
    std::optional<Seat> controlsOf(Seat seat) const override;

    /// send, and then takeNext.
    bool advance(const Inputs& inputs) override;
    /// Client::nextRound for the host; nothing for the others.
    void proceed() override;

    /// Inputs by controlsOf(). It sends only if something is pressed or chosen, or what is held has changed; what is
    /// held stays so until the next call. A choice counts only if scene() is still the server's. `quits` resigns the
    /// round. More than 200 messages a second are a flood, so gather what comes together into one call.
    void send(const Inputs& inputs);

    /// Moves on by one of the server's ticks, if any is waiting. Returns whether that brought a new scene: in a
    /// countdown, only the status changes.
    bool takeNext();
    /// How many more times takeNext would move on now. A screen that sees more than one or two should catch up.
    int waiting() const;

private:
    std::shared_ptr<RemoteMatch> m_match;
};

} // namespace gridfire::net
