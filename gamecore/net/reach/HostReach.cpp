#include "gamecore/net/reach/HostReach.h"

#include "gamecore/net/Addresses.h"
#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/reach/Findings.h"
#include "gamecore/net/reach/OwnAddresses.h"
#include "gamecore/net/reach/router/PortMapper.h"
#include "gamecore/net/wire/LoopThread.h"

namespace gridfire::net {

Surroundings Surroundings::real() {
    const auto endpoints = [](const Socket& socket) {
        return endpointsAt(socket.address(), socket.port(), OwnAddress::all());
    };
    const auto routers = [](const Socket& socket) {
        const auto bound =
            isWildcard(socket.address()) ? std::nullopt : std::optional(Endpoint::of(socket.address(), 0));
        Routers all;
        // It goes first because a router that has it answers at once, and UPnP's search always takes a second.
        all.push_back(makeNatPmpRouter(bound));
        all.push_back(makeUpnpRouter(bound));
        return all;
    };
    return {endpoints, routers};
}

HostReach::HostReach(Socket& socket, Clock& clock, const RoomId& room, Handlers handlers, Surroundings surroundings)
    : m_socket(socket), m_clock(clock), m_room(room), m_ownerSecret(randomBytes<Bytes<16>>()),
      m_handlers(std::move(handlers)), m_surroundings(std::move(surroundings)),
      m_reach(Findings{.own = m_surroundings.endpoints(socket)}.reach()),
      m_reviewAlarm(clock.makeAlarm([this] { review(); })) {}

HostReach::~HostReach() = default;

void HostReach::setOptions(const ReachOptions& options) {
    if (options.relay != m_options.relay) {
        m_keeper.reset();
    }
    m_options = options;
    if (options.relay && !m_keeper) {
        // Each relay gets a key of its own, so that none can take the room at another.
        const relay::Claim claim{m_room, keyedHash(viewOf(m_ownerSecret), options.relay->text())};
        m_keeper =
            std::make_unique<relay::RoomKeeper>(m_socket, m_clock, *options.relay, claim,
                                                relay::RoomKeeper::Handlers{[this] { review(); }, m_handlers.received});
    }
    review();
}

void HostReach::receive(const Path& from, std::string_view datagram) {
    if (m_keeper) {
        m_keeper->receive(from, datagram);
    }
}

void HostReach::sendRelayed(const Path& to, std::string_view datagram) {
    if (m_keeper) {
        m_keeper->carry(to.peer, datagram);
    }
}

// The addresses are read each time, since the computer may have come online, or gone to another network.
void HostReach::review() {
    constexpr std::chrono::seconds reviewGap{30};
    if (m_options == ReachOptions()) {
        m_reviewAlarm->cancel();
    } else {
        m_reviewAlarm->setFor(m_clock.now() + reviewGap);
    }
    Findings findings{.options = m_options, .own = m_surroundings.endpoints(m_socket)};
    if (findings.asksRouter() && !m_mapper) {
        m_mapper = std::make_unique<PortMapper>(m_surroundings.routers(m_socket), m_socket.port(), m_clock,
                                                [this] { review(); });
    }
    if (m_mapper) {
        m_mapper->setWanted(findings.asksRouter());
        findings.router = m_mapper->answer();
    }
    if (m_keeper) {
        findings.room = m_keeper->state();
    }
    if (Reach reach = findings.reach(); reach != m_reach) {
        m_reach = std::move(reach);
        post(m_receiver, m_handlers.changed);
    }
}

} // namespace gridfire::net
