#pragma once

#include "gamecore/net/prediction/InputLog.h"
#include "gamecore/net/prediction/Lead.h"
#include "gamecore/net/prediction/Pacer.h"
#include "gamecore/net/prediction/ServerClock.h"

namespace gridfire::net {

/// Keeps the tick at which this computer's players are, which is ahead of the server's, and stamps their inputs by it.
class InputStamper {
public:
    /// How things stand when stamping begins.
    struct Start {
        SeatSet seats;
        std::optional<Action> stopAction;
        PerSeat<ActionSet> held;
        Duration roundTrip{};
        /// The numbers of the stamps go on from this one.
        int lastNumber = 0;
    };

    explicit InputStamper(const Start& start);

    /// Returns what is to be sent now. While the clock stands, changes are kept back, and presses are forgotten as a
    /// server forgets them in a pause. An idle player's keys are repeated now and then, to keep the line measured.
    std::vector<SeatInput> stamp(const std::vector<SeatInput>& changes, const ReceivedTick& newest,
                                 const ServerClock& clock, Time now);
    void confirm(const PerSeat<Receipt>& receipts);
    /// Call this once in each frame.
    void advance(const ServerClock& clock, Time now);

    /// Returns the last tick that a frame has played.
    int tick() const { return m_tick; }
    double lead() const { return m_lead.ticks(); }
    int lastNumber() const { return m_lastNumber; }
    const PerSeat<InputLog>& logs() const { return m_logs; }
    /// Returns the first tick that has an input for which no receipt has come.
    std::optional<int> firstOpenTick() const;
    bool hasKeptBack() const { return !m_keptSeats.empty(); }

private:
    void keepBack(const SeatInput& change);
    bool isProbeDue(const ReceivedTick& newest, Time now) const;
    double targetAt(const ServerClock& clock, Time time) const;

    SeatSet m_seats;
    std::optional<Action> m_stopAction;
    Lead m_lead;
    Pacer m_pacer{0.5, 1.3};
    PerSeat<InputLog> m_logs;
    int m_lastNumber;
    int m_tick = 0;
    std::optional<Time> m_lastFrame;
    std::optional<Time> m_lastSent;
    SeatSet m_keptSeats;
    Inputs m_kept;
};

} // namespace gridfire::net
