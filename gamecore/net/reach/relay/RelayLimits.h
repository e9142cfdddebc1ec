#pragma once

#ifndef Q_MOC_RUN // the moc of Qt 6.4 cannot parse it
#include <chrono>
#endif

namespace gridfire::net::relay {

/// What a relay's owner is willing to give. An address is an IPv4 address or an IPv6 /64 network.
struct Limits {
    /// No rate may be lower, since half a second of it must hold the longest datagram.
    static constexpr int minRate = 8;

    int rooms = 100;
    int roomsPerAddress = 8;
    /// Those whose datagrams are carried, in each room. With none, the relay only introduces.
    int guests = 64;
    /// These are in KiB a second, with the headers of IP and UDP.
    int guestRate = 1024;
    int roomRate = 4096;
    int totalRate = 16'384;
};

/// A host claims its room so often, which also keeps its router open.
inline constexpr std::chrono::seconds claimGap{5};
/// A room or a guest that has been silent for so long is forgotten.
inline constexpr std::chrono::seconds forgetTime{30};

} // namespace gridfire::net::relay
