#pragma once

#include "gamecore/net/Endpoint.h"

#include <chrono>
#include <expected>
#include <memory>
#include <vector>

namespace gridfire::net {

/// Why a router has opened no port, from the vaguest cause to the most telling.
enum class RouterTrouble : std::uint8_t {
    Silent,
    /// Another computer has that outer port.
    PortTaken,
    Refused,
    /// The router is itself behind another one, or is offline.
    NoPublicAddress
};

/// A UDP port of the router that leads to one of this computer.
struct Mapping {
    std::uint16_t innerPort = 0;
    std::uint16_t outerPort = 0;
    std::chrono::seconds lease{};
};

/// The home's router, as one protocol shows it. Each call blocks, usually for a few seconds at most.
class Router {
public:
    virtual ~Router() = default;

    /// Finds the router, and returns its address on the far side, with port 0. The other calls need this one first.
    virtual std::expected<Endpoint, RouterTrouble> find() = 0;
    /// Makes or renews a mapping. What is granted may have another outer port, and another lease.
    virtual std::expected<Mapping, RouterTrouble> map(const Mapping& wish) = 0;
    virtual void unmap(const Mapping& mapping) = 0;
};

using Routers = std::vector<std::unique_ptr<Router>>;

/// These send nothing before they are used. The address is the IPv4 one that the server is bound to, if it is.
std::unique_ptr<Router> makeNatPmpRouter(const std::optional<Endpoint>& bound);
std::unique_ptr<Router> makeUpnpRouter(const std::optional<Endpoint>& bound);

} // namespace gridfire::net
