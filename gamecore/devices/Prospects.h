#pragma once

#include "gamecore/devices/Terminals.h"

namespace gridfire::devices {

/// Which receivers of a level could ever be on. It knows nothing of timing, so it errs towards saying that they could.
/// It counts on the timers, and on every set that comes being killed. The game tells it of plates and switches.
class Prospects {
public:
    explicit Prospects(const Level& level);

    /// Says that one more source of this channel can be on.
    void work(Channel channel);

    /// Sources begin off, so an inverted receiver always can.
    bool canBeOn(const Receiver& receiver) const;
    /// This is for a nest or a set, which needs no call if it has no channel.
    bool canBeCalled(const Receiver& receiver) const { return !receiver.isWired() || canBeOn(receiver); }

private:
    struct Line {
        int sources = 0;
        int working = 0;
        /// The channels of the relays and sets that follow this one, by how many of its sources they need.
        std::vector<Channel> afterAny;
        std::vector<Channel> afterAll;
    };

    Line& lineOf(Channel channel) { return m_lines[static_cast<std::size_t>(channel)]; }

    std::array<Line, maxChannel + 1> m_lines;
};

} // namespace gridfire::devices
