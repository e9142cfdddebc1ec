#pragma once

#include "gamecore/net/prediction/InputLog.h"
#include "gamecore/net/prediction/Smoother.h"
#include "gamecore/net/prediction/TickQueue.h"

namespace gridfire::net {

/// Plays this computer's characters on from the newest tick in each frame, and smooths what turns out otherwise than it
/// was foreseen in the frame before.
class Foresight {
public:
    /// The ticks that a frame plays.
    struct Span {
        /// It is the base's own tick, or a later one if the base is still.
        int from = 0;
        int to = 0;
        /// Whether time passes for the characters, so that a frame should move them by one tick.
        bool isMoving = false;
    };

    Foresight(std::unique_ptr<Predictor> predictor, SeatSet seats)
        : m_predictor(std::move(predictor)), m_seats(seats) {}

    /// Lays the outcome over `shown`, which is of the same round and room as the base.
    void layOver(Scene& shown, const ReceivedTick& base, Span span, const PerSeat<InputLog>& logs);
    /// The next frame does not go on from the last.
    void cut();

    bool isGliding() const;
    /// Returns by how many units the last frame's newer base has moved each character from where it was foreseen.
    const std::vector<int>& corrections() const { return m_corrections; }

private:
    using Places = PerSeat<std::optional<Point>>;

    std::vector<Places> play(const ReceivedTick& base, Span span, const PerSeat<InputLog>& logs);
    Places places() const;
    void measure(const Places& now);

    std::unique_ptr<Predictor> m_predictor;
    SeatSet m_seats;
    PerSeat<Smoother> m_smoothers;
    Span m_lastSpan;
    Places m_lastPlaces;
    SeatSet m_living;
    std::vector<int> m_corrections;
};

} // namespace gridfire::net
