#pragma once

#include "gamecore/net/prediction/Foresight.h"
#include "gamecore/net/prediction/InputStamper.h"
#include "gamecore/net/prediction/Playout.h"

namespace gridfire::net {

/// Makes the frames of a real-time match on a slow line. Each shows this computer's characters ahead of the server, and
/// all else a little behind what has arrived. It has no clock and no connection of its own.
class PredictedPlay {
public:
    /// The characters get this much further ahead than usual when nothing comes, and then they stand.
    static constexpr int maxOverrunTicks = ticksPerSecond / 4;

    /// What is on show.
    struct Frame {
        Scene scene;
        MatchStatus status;
    };

    /// The present, as the client knows it.
    struct Moment {
        Time time;
        /// The server has said that the match stands still.
        bool isHalted = false;
    };

    /// The queue outlives it, and nothing else takes from it meanwhile.
    PredictedPlay(TickQueue& queue, std::unique_ptr<Predictor> predictor, const InputStamper::Start& start);

    /// Returns what is to be sent. Call this when keys change, and also before each frame.
    std::vector<SeatInput> stamp(const std::vector<SeatInput>& changes, Moment now);
    /// Brings the frame up to date, about once in a tick. Returns whether its scene is new, and so its events are.
    bool advance(Frame& frame, Moment now);
    /// Whether more frames would show anything before a key is pressed or a tick arrives.
    bool needsFrames(bool isHalted) const;

    const InputStamper& stamper() const { return m_stamper; }
    const Foresight& foresight() const { return m_foresight; }
    /// Returns how many ticks this computer's characters are ahead of the others in the last frame.
    int ticksAhead() const { return m_foreseenTick - m_playout.tick(); }

private:
    void listen(bool isHalted);
    Playout::Taken playOut(Time now);
    const ReceivedTick& base() const;
    Foresight::Span spanFrom(const ReceivedTick& base) const;
    MatchStatus statusAfter(const MatchStatus& before) const;

    TickQueue& m_queue;
    SeatSet m_seats;
    double m_spareBuffer;
    ServerClock m_clock;
    Playout m_playout;
    InputStamper m_stamper;
    Foresight m_foresight;
    std::int64_t m_lastHeard = -1;
    int m_foreseenTick = 0;
};

} // namespace gridfire::net
