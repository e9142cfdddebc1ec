#pragma once

#include "tests/net/support/Party.h"

namespace gridfire::test {

/// Plays a guest's first seat as a person might, and measures what its frames show.
class Gauge {
public:
    Gauge(Guest& guest, const net::Clock& clock, Seed seed) : m_guest(guest), m_clock(clock), m_random(seed) {}

    /// Call this at each step of a tick. It walks, turns, stops, and now and then puts a bomb or fires.
    void play();
    /// Call this after each frame.
    void watch();

    /// Prints the figures. Returns whether all keep within their limits.
    bool report(const std::string& what) const;

private:
    /// What shows of a character's answer to a direction.
    struct Stance {
        Point position;
        std::vector<std::pair<std::optional<Direction>, bool>> facings;

        bool operator==(const Stance&) const = default;
    };
    struct FrameRecord {
        std::vector<int> corrections;
        /// The character is down, or somebody or something else that moves is near it.
        bool isDisturbed = false;
        /// It is set if this frame answers a key.
        std::optional<net::Duration> answer;
    };

    void changeKeys();
    std::optional<net::Duration> watchStance(const Scene& scene, const SeatState& seat);
    void watchFreezes();
    std::vector<FrameRecord> undisturbedFrames() const;

    Guest& m_guest;
    const net::Clock& m_clock;
    Random m_random;
    ActionSet m_held;
    net::Time m_changeAt;

    Stance m_stance;
    int m_framesAtRest = 0;
    std::optional<net::Time> m_pressedAt;
    std::vector<FrameRecord> m_frames;
    int m_shownTick = 0;
    int m_framesFrozen = 0;
    int m_longestFreeze = 0;
    std::vector<int> m_ticksAhead;
};

} // namespace gridfire::test
