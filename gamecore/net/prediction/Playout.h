#pragma once

#include "gamecore/net/prediction/Pacer.h"
#include "gamecore/net/prediction/TickQueue.h"

namespace gridfire::net {

/// Takes ticks from the queue at an even pace, however unevenly they have come.
class Playout {
public:
    /// What the ticks of one frame have brought.
    struct Taken {
        bool hasNewScene = false;
        std::vector<Event> events;
    };

    explicit Playout(int serverTick) : m_tick(serverTick) {}

    /// Call this once in each frame, with the tick that should be on show. After a stall it takes several. The end of a
    /// round, a new try and another room each get a frame of their own.
    Taken advance(TickQueue& queue, double target);
    /// What is shown stands still anyway, so it waits until the buffer has filled.
    void refill(const TickQueue& queue);

    /// It is ahead of the tick that was last taken only while that is still.
    int tick() const { return m_tick; }

private:
    int stepTowards(double target);

    int m_tick;
    bool m_isRefilling = false;
    Pacer m_pacer{1.4, 0.2};
};

/// Whether the later tick does not go on from the earlier one, but shows another try or another room.
bool isCut(const ReceivedTick& earlier, const ReceivedTick& later);

} // namespace gridfire::net
