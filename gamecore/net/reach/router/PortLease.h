#pragma once

#include "gamecore/net/reach/router/Router.h"

#include <functional>

namespace gridfire::net {

/// A port that a router has opened.
struct OpenPort {
    Endpoint outer;
    /// For so long it stays open unless it is renewed.
    std::chrono::seconds lease{};
};

using RouterAnswer = std::expected<OpenPort, RouterTrouble>;

/// Gets a port from the first of the routers that gives one. Its calls block.
class PortLease {
public:
    /// If the program is killed, the port closes after this.
    static constexpr std::chrono::minutes duration{10};

    /// `mayMap` is asked before each request for a port, and `isWanted` before and after each search for a router.
    struct Leave {
        std::function<bool()> isWanted;
        std::function<bool()> mayMap;
    };

    PortLease(Routers routers, std::uint16_t innerPort, Leave leave);

    /// Opens the port, or renews it with the same number if the router allows.
    RouterAnswer obtain();
    void release();
    bool isHeld() const { return m_holder != nullptr; }

private:
    RouterAnswer obtainFrom(Router& router);

    Routers m_routers;
    Leave m_leave;
    Router* m_holder = nullptr;
    Mapping m_mapping;
};

} // namespace gridfire::net
