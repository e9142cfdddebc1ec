#pragma once

#include "gamecore/present/BattleModel.h"
#include "gamecore/present/MissionModel.h"

namespace gridfire {

/// Offers to speed a round up once only bots are left in it, since nobody should have to watch them finish.
class FastForward {
public:
    static bool areOnlyBotsLeft(const Feed& feed) {
        const auto living = [&](bool isBot) {
            return std::ranges::count_if(feed.scene().seats, [&](const SeatState& seat) {
                return (seat.alive || secondsToComeback(feed.scene(), seat.seat) ||
                        (!isBot && isRiding(feed.scene(), seat))) &&
                       feed.setup().bots[seat.seat].has_value() == isBot;
            });
        };
        return feed.status().phase == MatchStatus::Phase::Playing && living(false) == 0 &&
               living(true) >= (feed.terms().hasRivals ? 2 : 1);
    }

    /// Call this once a tick. `isPressed` says whether somebody has pressed the key that switches it on and off.
    void update(bool isAvailable, bool isPressed) {
        const bool wasAvailable = std::exchange(m_isAvailable, isAvailable);
        m_isOn = isAvailable && m_isOn != isPressed;
        // The offer lies over the board, so it goes once there has been time to read it.
        const int offerTicks = 4 * ticksPerSecond * speedPercent() / 100;
        const int ticksLeft = isPressed || !wasAvailable ? offerTicks : m_offerTicksLeft - 1;
        m_offerTicksLeft = isAvailable ? std::max(ticksLeft, 0) : 0;
    }

    bool isOn() const { return m_isOn; }
    int speedPercent() const { return m_isOn ? 600 : 100; }
    bool showsOffer() const { return m_offerTicksLeft > 0; }

private:
    bool m_isAvailable = false;
    bool m_isOn = false;
    int m_offerTicksLeft = 0;
};

} // namespace gridfire
