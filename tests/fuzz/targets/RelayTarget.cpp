// Datagrams for a real relay on loopback, as in Steps.h.
#include "gamecore/net/reach/relay/Relay.h"
#include "tests/fuzz/targets/Steps.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/net/support/ManualClock.h"

namespace gridfire::fuzz {
namespace {

namespace relay = net::relay;

/// The bits of a step's first byte.
constexpr unsigned visitorBits = 1;
/// The step's bytes are a host's message, which is sent under real keys.
constexpr unsigned asHostBit = 2;

/// A host or a guest. Where it leaves zeros for a cookie or a guest's address, the right one is put in.
class Visitor {
public:
    explicit Visitor(std::uint16_t relayPort)
        : m_path{net::Endpoint::of(QHostAddress::LocalHost, relayPort)},
          m_socket([this](const net::Path& /*from*/, std::string_view datagram) { hear(datagram); }) {
        test::must(m_socket.bind(QHostAddress::LocalHost, 0));
        sync();
    }

    net::Endpoint endpoint() const { return net::Endpoint::of(QHostAddress::LocalHost, m_socket.port()); }
    int carried() const { return m_carried; }

    void send(const std::string& datagram) {
        std::optional<relay::Message> message = relay::decode(datagram);
        if (!message) {
            m_socket.send(m_path, datagram);
            return;
        }
        const std::string again = relay::encode(*message);
        require(relay::decode(again).transform(relay::encode) == again, "a relay's datagram can be passed on");
        if (auto* seek = std::get_if<relay::Seek>(&*message); seek != nullptr && seek->cookie == relay::Cookie()) {
            seek->cookie = m_cookie;
        }
        m_socket.send(m_path, relay::encode(*message));
    }

    void sendAsHost(const std::string& plain, const net::Endpoint& guest) {
        std::optional<relay::SealedMessage> message = relay::decodeSealed(plain);
        if (!message || !(m_link || shakeHands())) {
            return;
        }
        if (auto* content = std::get_if<relay::Carried>(&*message);
            content != nullptr && content->guest.bytes == net::Endpoint().bytes) {
            content->guest = guest;
        }
        m_link->send(*message);
    }

    /// Waits until the relay has dealt with all that was sent, by a greeting after it, which is always answered.
    void sync() {
        m_nonce = net::randomBytes<relay::Nonce>();
        m_isAnswered = false;
        m_socket.send(m_path, relay::encode(relay::Greeting{m_nonce}));
        test::waitUntil([this] { return m_isAnswered; });
    }

private:
    bool shakeHands() {
        m_exchange.emplace(net::CPace::Role::Initiator, relay::HostLink::handshakeInputs(m_nonce));
        m_socket.send(m_path, relay::encode(relay::HostShare{m_nonce, m_cookie, m_exchange->share()}));
        sync();
        m_exchange.reset();
        return m_link.has_value();
    }

    void hear(std::string_view datagram) {
        if (relay::isOfGame(datagram)) {
            ++m_carried;
            return;
        }
        const std::optional<relay::Message> message = relay::decode(datagram);
        require(message.has_value(), "a relay's answers make sense");
        const auto* challenge = std::get_if<relay::Challenge>(&*message);
        if (challenge != nullptr && challenge->nonce == m_nonce) {
            m_cookie = challenge->cookie;
            m_isAnswered = true;
        }
        if (const auto* share = std::get_if<relay::RelayShare>(&*message); share != nullptr && m_exchange) {
            const std::optional<net::CPace::Outcome> keys = m_exchange->finish(share->share);
            require(keys.has_value(), "a relay's share is a point");
            m_link.emplace(m_socket, m_path, *keys, net::CPace::Role::Initiator);
        }
    }

    net::Path m_path;
    net::Socket m_socket;
    relay::Nonce m_nonce{};
    relay::Cookie m_cookie{};
    bool m_isAnswered = false;
    int m_carried = 0;
    std::optional<net::CPace> m_exchange;
    std::optional<relay::HostLink> m_link;
};

/// An input is accepted if the relay has carried a datagram to a guest.
bool runRelay(const QByteArray& input) {
    test::ManualClock clock;
    relay::Relay server({.rooms = 2, .roomsPerAddress = 2, .guests = 1}, clock, tell);
    test::must(server.listen(QHostAddress::LocalHost, 0));
    std::array visitors{Visitor(server.port()), Visitor(server.port())};
    for (const Step& step : stepsIn(input, std::chrono::minutes(3))) {
        clock.advance(step.pause);
        const unsigned who = step.how & visitorBits;
        if ((step.how & asHostBit) != 0) {
            visitors[who].sendAsHost(step.datagram, visitors[1 - who].endpoint());
        } else {
            visitors[who].send(step.datagram);
        }
        visitors[who].sync();
        visitors[1 - who].sync();
    }
    return visitors[0].carried() + visitors[1].carried() > 0;
}

QByteArrayList relaySeeds() {
    const auto host = [](relay::SealedMessage message) {
        return Step::of(asHostBit, relay::encodeSealed(std::move(message)));
    };
    const auto guest = [](relay::Message message) { return Step::of(1, relay::encode(std::move(message))); };
    const net::RoomId room{1};
    const net::Endpoint anybody{.port = 1};
    const QCborArray play{host(relay::Claim{room}),
                          guest(relay::Greeting{}),
                          guest(relay::Seek{.room = room}),
                          guest(relay::Seek{.room = room, .stage = relay::Stage::Carry}),
                          Step::of(1, "\x10 question"),
                          host(relay::Carried{anybody, "\x10 answer"}),
                          6000,
                          Step::of(1 | asHostBit, relay::encodeSealed(relay::Claim{room, {1}})),
                          host(relay::Close()),
                          40'000};
    // A relay ignores these, but its hosts and guests read them with the same code.
    QCborArray all = play;
    all << guest(relay::Denied()) << guest(relay::Challenge()) << guest(relay::HostShare())
        << guest(relay::RelayShare()) << guest(relay::Sealed{"noise"}) << guest(relay::Found{.host = anybody})
        << guest(relay::Punch()) << host(relay::Claimed{anybody}) << host(relay::Unclaimed())
        << host(relay::Introduction{anybody});
    return {play.toCborValue().toCbor(), all.toCborValue().toCbor()};
}

} // namespace

Target relayTarget() {
    return {"relay", runRelay, relaySeeds, mutateCbor};
}

} // namespace gridfire::fuzz
