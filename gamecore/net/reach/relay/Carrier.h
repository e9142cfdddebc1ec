#pragma once

#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/RateLimit.h"
#include "gamecore/net/reach/relay/RelayLimits.h"
#include "gamecore/net/reach/relay/RelayMessages.h"

#include <expected>
#include <map>

namespace gridfire::net::relay {

/// Knows the guests whose datagrams a relay carries, and decides which datagrams its limits allow.
///
/// Play is a trickle of short datagrams. Anything beyond that, such as a download or a flood, gets only what the limits
/// can spare, so that it costs the players nothing.
class Carrier {
public:
    struct Tally {
        std::int64_t carriedBytes = 0;
        std::int64_t droppedBytes = 0;
    };

    explicit Carrier(const Limits& limits);

    /// The guest has proved its address, and the room is open.
    std::expected<void, Denial> admit(const Path& guest, const RoomId& room, Time now);

    /// Returns the room whose host is to get this datagram of a guest's, if any is.
    std::optional<RoomId> passToHost(const Endpoint& guest, std::size_t bytes, Time now);
    /// Returns the path for this datagram of a host's, if it is to be sent.
    std::optional<Path> passToGuest(const RoomId& room, const Endpoint& guest, std::size_t bytes, Time now);

    void forgetSilentGuests(Time now);
    /// Forgets the room's guests, and returns what has passed through it.
    Tally close(const RoomId& room);

private:
    /// One direction of a guest's datagrams.
    struct Flow {
        RateLimit all;
        RateLimit play;
    };
    struct Guest {
        Path path;
        RoomId room{};
        Time heardAt;
        Flow toHost;
        Flow toGuest;
    };
    struct Traffic {
        RateLimit limit;
        Tally tally;
    };

    bool hasPlaceFor(const Endpoint& guest, const RoomId& room) const;
    bool pass(Flow& flow, const RoomId& room, std::size_t bytes, Time now);

    Limits m_limits;
    RateLimit m_total;
    std::map<Endpoint, Guest> m_guests;
    std::map<RoomId, Traffic> m_traffic;
};

} // namespace gridfire::net::relay
