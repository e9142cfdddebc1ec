#pragma once

#include "gamecore/net/Invitation.h"

namespace gridfire::net {

inline constexpr std::uint16_t usualRelayPort = 7778;

/// How far a server is to be reached from. By default nothing is sent to anybody before a guest knocks.
struct ReachOptions {
    /// The host invites over the internet, so the router is asked to open the port, by UPnP or NAT-PMP.
    bool asksRouter = false;
    /// It introduces guests for punching, and carries their packets if that fails.
    std::optional<HostAndPort> relay;

    bool operator==(const ReachOptions&) const = default;
};

/// What a server knows of whether friends can reach it.
struct Reach {
    enum class Verdict : std::uint8_t {
        /// The host has not invited over the internet.
        LocalOnly,
        /// The router or the relay has yet to answer, so the ways may still change. This lasts under ten seconds.
        Checking,
        Reachable,
        /// Some friends may get through, such as those with IPv6.
        Doubtful,
        Unreachable
    };

    Verdict verdict = Verdict::LocalOnly;
    Ways ways;
    /// These are whole sentences: whether friends can reach the server and how, and what to do if not. The advice is
    /// missing if there is nothing to do.
    Phrase summary;
    std::optional<Phrase> advice;

    bool operator==(const Reach&) const = default;
};

} // namespace gridfire::net
