#include "tests/net/reach/ReachSupport.h"

#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire::test::reach {

Endpoint at(const char* address, std::uint16_t port) {
    return Endpoint::of(QHostAddress(address), port);
}

HostAndPort nameOf(const Endpoint& endpoint) {
    return {endpoint.address().toString().toStdString(), endpoint.port};
}

// Loopback keeps the order of one thread's datagrams, so each lap lets every other socket read at least once.
void drain() {
    constexpr std::size_t laps = 30;
    Peer runner;
    for (std::size_t lap = 1; lap <= laps; ++lap) {
        runner.socket.send({runner.endpoint()}, "lap");
        waitUntil([&] { return runner.received.size() == lap; });
    }
}

void pass(ManualClock& clock, Duration time, Duration step) {
    drain();
    for (; time > Duration(); time -= step) {
        clock.advance(std::min(time, step));
        drain();
    }
}

Peer::Peer(const char* address)
    : socket([this](const Path& from, std::string_view datagram) {
          received.emplace_back(datagram);
          if (onReceive) {
              onReceive(from, datagram);
          }
      }) {
    socket.bind(QHostAddress(address), 0).value();
}

std::vector<std::string> Peer::ask(const Endpoint& other, std::string_view datagram) {
    received.clear();
    socket.send({other}, datagram);
    drain();
    return std::exchange(received, {});
}

relay::Cookie Peer::cookieFrom(const Endpoint& relay) {
    return std::get<relay::Challenge>(relay::decode(ask(relay, encode(relay::Greeting{})).at(0)).value()).cookie;
}

std::optional<relay::Denial> Peer::enter(const Endpoint& relay, const RoomId& room) {
    const relay::Seek seek{{}, cookieFrom(relay), room, relay::Stage::Carry};
    const relay::Message answer = relay::decode(ask(relay, encode(seek)).at(0)).value();
    const auto* denied = std::get_if<relay::Denied>(&answer);
    return denied != nullptr ? std::optional(denied->cause) : std::nullopt;
}

TestRelay::TestRelay(Clock& clock, const relay::Limits& limits, const Endpoint& where)
    : relay(limits, clock, [this](const Phrase& line) { log += translate(line).toStdString() + '\n'; }) {
    relay.listen(where.address(), where.port).value();
    endpoint = Endpoint::of(where.address(), relay.port());
}

TestHost::TestHost(Clock& clock, const Endpoint& relay, const RoomId& room, const char* address) : peer(address) {
    peer.onReceive = [this](const Path& from, std::string_view datagram) {
        if (!relay::isOfGame(datagram) && keeper) {
            keeper->receive(from, datagram);
        } else if (hearsGuestsDirectly) {
            peer.socket.send(from, "!");
        }
    };
    const auto answer = [this](const Path& from, std::string_view datagram) {
        carried.emplace_back(from.peer, datagram);
        keeper->carry(from.peer, "!");
    };
    keeper.emplace(peer.socket, clock, nameOf(relay), relay::Claim{room, randomBytes<relay::OwnerKey>()},
                   relay::RoomKeeper::Handlers{[] {}, answer});
    drain();
}

TestGuest::TestGuest(Clock& clock, const Ways& ways, const char* address) : peer(address) {
    peer.onReceive = [this](const Path& from, std::string_view datagram) {
        if (!relay::isOfGame(datagram)) {
            pathfinder->receive(from, datagram);
        } else if (!way) {
            way = from.peer;
            pathfinder->settleOn(from.peer);
        }
    };
    pathfinder.emplace(peer.socket, clock, ways, someRoom, knock());
    drain();
}

Tap::Tap(const Endpoint& relay) : relayEndpoint(relay) {
    inside.onReceive = [this](const Path& from, std::string_view datagram) {
        host = from.peer;
        if (!isCut) {
            outside->socket.send({relayEndpoint}, datagram);
        }
    };
    renumber();
}

void Tap::renumber() {
    outside = std::make_unique<Peer>();
    outside->onReceive = [this](const Path& from, std::string_view datagram) {
        if (!isCut && from.peer == relayEndpoint) {
            inside.socket.send({host}, datagram);
        }
    };
}

} // namespace gridfire::test::reach
