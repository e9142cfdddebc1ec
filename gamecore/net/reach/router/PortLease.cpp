#include "gamecore/net/reach/router/PortLease.h"

#include "gamecore/net/reach/OwnAddresses.h"

#include <QRandomGenerator>

namespace gridfire::net {
namespace {

constexpr int portsToTry = 5;

/// Routers keep the low ports to themselves, and give out the high ones for their own NAT.
std::uint16_t anotherPort() {
    return static_cast<std::uint16_t>(QRandomGenerator::system()->bounded(10'000, 30'000));
}

} // namespace

PortLease::PortLease(Routers routers, std::uint16_t innerPort, Leave leave)
    : m_routers(std::move(routers)), m_leave(std::move(leave)), m_mapping{innerPort, innerPort} {}

RouterAnswer PortLease::obtain() {
    std::ranges::stable_partition(m_routers, [&](const auto& router) { return router.get() == m_holder; });
    RouterTrouble trouble = RouterTrouble::Silent;
    for (const std::unique_ptr<Router>& router : m_routers) {
        if (!m_leave.isWanted()) {
            break;
        }
        const RouterAnswer answer = obtainFrom(*router);
        if (answer) {
            return answer;
        }
        trouble = std::max(trouble, answer.error());
    }
    return std::unexpected(trouble);
}

RouterAnswer PortLease::obtainFrom(Router& router) {
    const std::expected<Endpoint, RouterTrouble> outer = router.find();
    if (!outer) {
        return std::unexpected(outer.error());
    }
    // The search may have taken so long that the program is ending by now.
    if (!m_leave.isWanted()) {
        return std::unexpected(RouterTrouble::Silent);
    }
    if (scopeOf(*outer) != Scope::Internet) {
        return std::unexpected(RouterTrouble::NoPublicAddress);
    }
    Mapping wish{m_mapping.innerPort, m_mapping.outerPort, duration};
    for (int tries = 0; tries < portsToTry && m_leave.mayMap(); ++tries) {
        const std::expected<Mapping, RouterTrouble> granted = router.map(wish);
        if (granted && granted->outerPort != 0) {
            // The two protocols are usually one router, in which the same port is the same mapping.
            if (m_holder != &router && granted->outerPort != m_mapping.outerPort) {
                release();
            }
            m_holder = &router;
            m_mapping = *granted;
            return OpenPort{{outer->bytes, granted->outerPort}, granted->lease};
        }
        // Some routers refuse only certain ports, and some do not say that a port is taken.
        if (!granted && granted.error() != RouterTrouble::PortTaken && granted.error() != RouterTrouble::Refused) {
            return std::unexpected(granted.error());
        }
        wish.outerPort = anotherPort();
    }
    return std::unexpected(RouterTrouble::Refused);
}

void PortLease::release() {
    if (Router* holder = std::exchange(m_holder, nullptr)) {
        holder->unmap(m_mapping);
    }
}

} // namespace gridfire::net
