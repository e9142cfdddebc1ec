#pragma once

#include "gamecore/net/reach/HostReach.h"
#include "gamecore/net/reach/Pathfinder.h"
#include "gamecore/net/reach/relay/Relay.h"
#include "gamecore/net/reach/relay/RoomKeeper.h"
#include "tests/net/support/ManualClock.h"

/// Relays, hosts and guests that all live on the test's thread, and talk over loopback.
namespace gridfire::test::reach {

using namespace net;
using namespace std::chrono_literals;

inline constexpr RoomId someRoom{1, 2, 3, 4, 5, 6, 7, 8};
inline constexpr RoomId otherRoom{8, 7, 6, 5, 4, 3, 2, 1};

Endpoint at(const char* address, std::uint16_t port = 7777);
HostAndPort nameOf(const Endpoint& endpoint);

/// Returns once the datagrams that are under way have been read, and all that they cause.
void drain();
/// Lets the time pass in small steps, so that what each alarm sends is answered in time.
void pass(ManualClock& clock, Duration time, Duration step = 250ms);

/// A socket that keeps what it receives.
struct Peer {
    explicit Peer(const char* address = "127.0.0.1");

    Endpoint endpoint() const { return Endpoint::of(socket.address(), socket.port()); }
    /// Sends the datagram, and returns the answers.
    std::vector<std::string> ask(const Endpoint& other, std::string_view datagram);
    relay::Cookie cookieFrom(const Endpoint& relay);
    /// Asks to be carried, and returns the relay's objection if it has one.
    std::optional<relay::Denial> enter(const Endpoint& relay, const RoomId& room = someRoom);

    std::vector<std::string> received;
    Socket::Receiver onReceive;
    Socket socket;
};

struct TestRelay {
    explicit TestRelay(Clock& clock, const relay::Limits& limits = {}, const Endpoint& where = at("127.0.0.1", 0));

    std::string log;
    relay::Relay relay;
    Endpoint endpoint;
};

/// A host that keeps a room, and answers each datagram of the game with "!".
struct TestHost {
    TestHost(Clock& clock, const Endpoint& relay, const RoomId& room = someRoom, const char* address = "127.0.0.1");

    relay::RoomState state() const { return keeper->state(); }
    bool hasRoom() const { return state() == relay::RoomState::Nearby; }

    /// Without this it is as if behind a router that cannot be punched through.
    bool hearsGuestsDirectly = true;
    std::vector<std::pair<Endpoint, std::string>> carried;
    Peer peer;
    std::optional<relay::RoomKeeper> keeper;
};

/// A guest who settles on the first answer to a knock.
struct TestGuest {
    TestGuest(Clock& clock, const Ways& ways, const char* address = "127.0.0.1");

    static std::string knock() { return QByteArray(64, '?').toStdString(); }

    std::optional<Endpoint> way;
    Peer peer;
    std::optional<Pathfinder> pathfinder;
};

/// It stands between one computer and a relay as a router does, lets in nobody else, and hears all.
struct Tap {
    explicit Tap(const Endpoint& relay);

    /// From now on the relay sees the host at another port.
    void renumber();

    Endpoint relayEndpoint;
    Endpoint host;
    bool isCut = false;
    Peer inside;
    std::unique_ptr<Peer> outside;
};

} // namespace gridfire::test::reach
