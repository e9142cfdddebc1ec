#include "gamecore/net/reach/router/Router.h"

#include <QScopeGuard>
#include <QtEndian>

#include <natpmp.h>

namespace gridfire::net {
namespace {

/// The protocol would go on for a minute. This is time for three tries, and a router answers the first at once.
constexpr std::chrono::milliseconds natPmpPatience{1000};

Endpoint endpointOf(const in_addr& address) {
    return Endpoint::of(QHostAddress(qFromBigEndian<quint32>(address.s_addr)), 0);
}

/// On Windows, FD_SETSIZE is how many sockets a set holds, and says nothing of their numbers.
bool canAwait([[maybe_unused]] const natpmp_t& session) {
#ifdef Q_OS_WIN
    return true;
#else
    return session.s < FD_SETSIZE;
#endif
}

class NatPmpRouter final : public Router {
public:
    explicit NatPmpRouter(const std::optional<Endpoint>& bound) : m_bound(bound) {}

    std::expected<Endpoint, RouterTrouble> find() override {
        m_gateway.reset();
        const Answer answer = ask(sendpublicaddressrequest, NATPMP_RESPTYPE_PUBLICADDRESS);
        if (!answer) {
            return std::unexpected(answer.error());
        }
        return endpointOf(answer->pnu.publicaddress.addr);
    }

    std::expected<Mapping, RouterTrouble> map(const Mapping& wish) override {
        const auto request = [&](natpmp_t* session) {
            return sendnewportmappingrequest(session, NATPMP_PROTOCOL_UDP, wish.innerPort, wish.outerPort,
                                             static_cast<std::uint32_t>(wish.lease.count()));
        };
        const Answer answer = ask(request, NATPMP_RESPTYPE_UDPPORTMAPPING);
        if (!answer) {
            return std::unexpected(answer.error());
        }
        const auto& granted = answer->pnu.newportmapping;
        return Mapping{wish.innerPort, granted.mappedpublicport, std::chrono::seconds(granted.lifetime)};
    }

    // A mapping is ended by asking for it with no outer port and no lease.
    void unmap(const Mapping& mapping) override { std::ignore = map({.innerPort = mapping.innerPort}); }

private:
    using Answer = std::expected<natpmpresp_t, RouterTrouble>;

    Answer ask(const std::function<int(natpmp_t*)>& request, std::uint16_t answerType) {
        natpmp_t session{.s = -1};
        const auto closing = qScopeGuard([&] { closenatpmp(&session); });
        if (initnatpmp(&session, m_gateway ? 1 : 0, m_gateway.value_or(0)) != 0 || !canAwait(session) ||
            !asksFromBoundAddress(session) || request(&session) < 0) {
            return std::unexpected(RouterTrouble::Silent);
        }
        m_gateway = session.gateway;
        natpmpresp_t answer{};
        switch (await(session, answer)) {
        case 0:
            return answer.type == answerType ? Answer(answer) : std::unexpected(RouterTrouble::Silent);
        case NATPMP_ERR_NETWORKFAILURE:
            return std::unexpected(RouterTrouble::NoPublicAddress);
        case NATPMP_ERR_NOTAUTHORIZED:
        case NATPMP_ERR_OUTOFRESOURCES:
            return std::unexpected(RouterTrouble::Refused);
        default:
            return std::unexpected(RouterTrouble::Silent);
        }
    }

    /// The router opens the port for the address that asks, which is of no use if the server listens on another.
    bool asksFromBoundAddress(const natpmp_t& session) const {
        sockaddr_in own{};
        socklen_t size = sizeof own;
        return !m_bound || (getsockname(session.s, reinterpret_cast<sockaddr*>(&own), &size) == 0 &&
                            endpointOf(own.sin_addr) == m_bound->source());
    }

    /// The library repeats the request, and says how long to sleep until then.
    static int await(natpmp_t& session, natpmpresp_t& answer) {
        using namespace std::chrono;
        const auto deadline = steady_clock::now() + natPmpPatience;
        int status = NATPMP_TRYAGAIN;
        while (status == NATPMP_TRYAGAIN && steady_clock::now() < deadline) {
            timeval wait{};
            getnatpmprequesttimeout(&session, &wait);
            const auto left = ceil<microseconds>(deadline - steady_clock::now());
            const microseconds untilRetry = seconds(wait.tv_sec) + microseconds(wait.tv_usec);
            wait = {0, static_cast<int>(std::clamp<microseconds>(std::min(left, untilRetry), 1ms, 999ms).count())};
            fd_set readable;
            FD_ZERO(&readable);
            FD_SET(session.s, &readable);
            select(session.s + 1, &readable, nullptr, nullptr, &wait);
            status = readnatpmpresponseorretry(&session, &answer);
        }
        return status;
    }

    std::optional<Endpoint> m_bound;
    std::optional<decltype(natpmp_t::gateway)> m_gateway;
};

} // namespace

std::unique_ptr<Router> makeNatPmpRouter(const std::optional<Endpoint>& bound) {
    return std::make_unique<NatPmpRouter>(bound);
}

} // namespace gridfire::net
