#pragma once

#include "gamecore/net/client/RemoteMatch.h"
#include "gamecore/net/prediction/PredictedPlay.h"
#include "gamecore/net/server/HostedMatch.h"
#include "gamecore/net/server/SceneSender.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// A server's match and one predicting client, with a line between them that delays whole messages and keeps their
/// order, as the transport does. There are no sockets and no threads, so that a test decides on every millisecond.
class SlowMatch {
public:
    struct Options {
        net::Duration roundTrip = std::chrono::milliseconds(150);
        /// Each message takes up to this much more or less time.
        net::Duration jitter{};
        SeatSet own{seat1};
        int seats = 2;
        int countdownTicks = 0;
        bool skipsStillScenes = false;
        Seed seed = 1;
        /// A level for later rounds, which may have more starts.
        std::optional<Level> otherLevel;
    };

    SlowMatch(const Level& level, const Options& options);
    explicit SlowMatch(const Level& level) : SlowMatch(level, {}) {}

    /// Sends at once, as a screen does.
    void send(const Input& input, Seat seat = seat1);
    void hold(ActionSet keys, Seat seat = seat1) { send(Input::holding(keys, m_remote.held[seat]), seat); }
    /// Lets a tick pass for the server and the line, and then makes a frame. Returns whether its scene is new.
    bool frame();
    /// Calls `afterEach`, if it is set, after each frame.
    void frames(int count, const std::function<void()>& afterEach = {});
    /// Lets ticks pass in which the client makes no frames.
    void sleep(int ticks);

    /// Nothing that is sent in this time arrives before its end.
    void stallUplink(net::Duration time) { m_up.stalledUntil = m_now + time; }
    void stallDownlink(net::Duration time) { m_down.stalledUntil = m_now + time; }
    void setPaused(bool isPaused);
    void leaveRound(net::HostedMatch::Onward onward);

    const Scene& shown() const { return m_frame.scene; }
    const MatchStatus& status() const { return m_frame.status; }
    Scene truth() const { return hosted.match().simulation().scene({m_options.own}); }
    const net::PredictedPlay& play() const { return *m_play; }

    net::HostedMatch hosted;
    /// A test may change these at any time.
    net::Duration roundTrip;
    net::Duration serverTickTime = net::tickTime;
    bool isServerFrozen = false;

    /// These grow as the match goes on.
    std::vector<int> corrections;
    std::vector<int> spareTicks;
    std::vector<Event> eventsPlayed;
    std::vector<Event> eventsShown;
    int messagesToClient = 0;

private:
    struct Way {
        std::deque<std::pair<net::Time, std::function<void(net::Time)>>> deliveries;
        net::Time stalledUntil;
    };

    void post(Way& way, std::function<void(net::Time)> deliver);
    static void deliver(Way& way, net::Time until);
    void publish(bool hasNewScene);
    void sendStamped(const std::vector<net::SeatInput>& changes);
    void passTick();

    Options m_options;
    Random m_random;
    net::Time m_now;
    net::Time m_nextServerTick;
    Way m_up;
    Way m_down;
    net::SceneSender m_sender;
    net::RemoteMatch m_remote;
    bool m_isHalted = false;
    std::optional<net::PredictedPlay> m_play;
    net::PredictedPlay::Frame m_frame;
};

Point positionIn(const Scene& scene, Seat seat = seat1);

} // namespace gridfire::test
