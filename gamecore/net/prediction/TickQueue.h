#pragma once

#include "gamecore/match/MatchStatus.h"
#include "gamecore/model/parts/Prediction.h"
#include "gamecore/net/Clock.h"
#include "gamecore/net/prediction/InputQueue.h"

namespace gridfire::net {

/// All that a client knows of one of the server's ticks. What has not changed is carried over from the tick before.
struct ReceivedTick {
    /// It counts what has been received. Two ticks may have one `serverTick`, as when a round ends and the next begins.
    std::int64_t serial = 0;
    Time arrivedAt;
    int serverTick = 0;
    MatchStatus status;
    int levelIndex = 0;
    std::shared_ptr<const Scene> scene;
    /// A countdown brings none.
    bool hasNewScene = false;
    /// Until the next tick that is received, only time passes.
    bool isStill = false;
    Motions motions;
    PerSeat<Receipt> receipts;
};

/// The ticks that have come, in their order.
struct TickQueue {
    const ReceivedTick& newest() const { return waiting.empty() ? taken : waiting.back(); }

    void takeNext() {
        taken = std::move(waiting.front());
        waiting.pop_front();
    }

    /// It has a scene once anything has been received.
    ReceivedTick taken;
    std::deque<ReceivedTick> waiting;
};

/// Returns a time in ticks, with their fractions.
inline double inTicks(Duration time) {
    return std::chrono::duration<double>(time) / tickTime;
}

} // namespace gridfire::net
