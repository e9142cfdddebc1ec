#pragma once

#include "gamecore/net/Reach.h"
#include "gamecore/net/reach/relay/RoomKeeper.h"
#include "gamecore/net/reach/router/PortLease.h"

namespace gridfire::net {

/// All that a server has found out about the ways to it.
struct Findings {
    ReachOptions options;
    /// Its own endpoints, the likeliest first. There is at least one.
    std::vector<Endpoint> own;
    /// There is none while the router has not answered, or if it is not asked.
    std::optional<RouterAnswer> router;
    /// It matters only if the options name a relay.
    relay::RoomState room = relay::RoomState::Asking;

    /// Whether a router is to be asked. That needs the host's wish, and an address in a home's network.
    bool asksRouter() const;
    /// Chooses the invitation's ways, and says in plain words what they are worth.
    Reach reach() const;
};

} // namespace gridfire::net
