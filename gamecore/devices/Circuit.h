#pragma once

#include <array>
#include <cstdint>

namespace gridfire::devices {

inline constexpr int maxChannel = 99;

/// What joins sources to receivers. Channels are numbered from 1.
enum class Channel : std::uint8_t { None };

/// How something follows the sources of a channel.
struct Receiver {
    Channel channel = Channel::None;
    bool needsAll = false;
    bool isInverted = false;

    bool isWired() const { return channel != Channel::None; }
};

/// Counts the sources of each channel in one tick. Asking it costs the same however many there are.
class Circuit {
public:
    void addSource(Channel channel, bool isOn) {
        Tally& tally = m_tallies[static_cast<std::size_t>(channel)];
        tally.hasOn = tally.hasOn || isOn;
        tally.hasOff = tally.hasOff || !isOn;
    }

    /// A channel without sources is off, even for a receiver that needs all.
    bool isOn(const Receiver& receiver) const {
        const Tally& tally = m_tallies[static_cast<std::size_t>(receiver.channel)];
        return (receiver.isWired() && tally.hasOn && !(receiver.needsAll && tally.hasOff)) != receiver.isInverted;
    }

private:
    struct Tally {
        bool hasOn = false;
        bool hasOff = false;
    };

    std::array<Tally, maxChannel + 1> m_tallies{};
};

} // namespace gridfire::devices
