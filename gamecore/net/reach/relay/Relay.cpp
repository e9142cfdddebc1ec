#include "gamecore/net/reach/relay/Relay.h"

#include "gamecore/net/crypto/Secrets.h"

namespace gridfire::net::relay {
namespace {

/// A further handshake displaces the oldest.
constexpr std::size_t maxHandshakes = 256;
constexpr int handshakeCost = 20;
constexpr std::chrono::seconds sweepGap{5};
constexpr int logLinesPerSecond = 20;

} // namespace

Relay::Relay(const Limits& limits, Clock& clock, Log log)
    : m_limits(limits), m_clock(clock), m_log(std::move(log)), m_logLimit(logLinesPerSecond),
      m_socket(std::bind_front(&Relay::receive, this)), m_carrier(limits),
      m_sweepAlarm(clock.makeAlarm([this] { sweep(); })) {}

void Relay::receive(const Path& from, std::string_view datagram) {
    if (isOfGame(datagram)) {
        if (const std::optional<RoomId> id = m_carrier.passToHost(from.peer, datagram.size(), m_clock.now())) {
            m_rooms.at(*id).link->send(Carried{from.peer, std::string(datagram)});
        }
    } else if (const std::optional<Message> message = decode(datagram)) {
        std::visit([&](const auto& content) { take(from, content); }, *message);
    }
}

void Relay::take(const Path& from, const Greeting& greeting) {
    m_socket.send(from, greeting.speaks == version
                            ? encode(Challenge{greeting.nonce, m_doorkeeper.cookieFor(from.peer, m_clock.now())})
                            : encode(Denied{greeting.nonce, Denial::OtherVersion}));
}

void Relay::take(const Path& from, const HostShare& share) {
    const Time now = m_clock.now();
    if (!m_doorkeeper.admits(from.peer, share.cookie, handshakeCost, now)) {
        return;
    }
    if (const auto known = m_handshakes.find(from.peer);
        known == m_handshakes.end() || known->second.hostShare != share.share) {
        const CPace exchange(CPace::Role::Responder, HostLink::handshakeInputs(share.nonce));
        const std::optional<CPace::Outcome> keys = exchange.finish(share.share);
        if (!keys) {
            return;
        }
        if (m_handshakes.size() == maxHandshakes) {
            m_handshakes.erase(
                std::ranges::min_element(m_handshakes, {}, [](const auto& each) { return each.second.begunAt; }));
        }
        m_handshakes[from.peer] = {.hostShare = share.share,
                                   .answer = {share.nonce, exchange.share()},
                                   .link = std::make_unique<HostLink>(m_socket, from, *keys, CPace::Role::Responder),
                                   .begunAt = now};
    }
    m_socket.send(from, encode(m_handshakes.at(from.peer).answer));
    if (!std::exchange(m_isSweepDue, true)) {
        m_sweepAlarm->setFor(now + sweepGap);
    }
}

void Relay::take(const Path& from, const Seek& seek) {
    if (!m_doorkeeper.admits(from.peer, seek.cookie, 1, m_clock.now())) {
        return;
    }
    const auto room = m_rooms.find(seek.room);
    if (room == m_rooms.end()) {
        m_socket.send(from, encode(Denied{seek.nonce, Denial::NoSuchRoom}));
        return;
    }
    HostLink& host = *room->second.link;
    if (seek.stage != Stage::Carry) {
        host.send(Introduction{from.peer, seek.nonce, seek.stage});
    } else if (const auto admitted = m_carrier.admit(from, seek.room, m_clock.now()); !admitted) {
        m_socket.send(from, encode(Denied{seek.nonce, admitted.error()}));
        return;
    }
    m_socket.send(from, encode(Found{seek.nonce, host.peer(), seek.stage}));
}

void Relay::take(const Path& from, const Sealed& sealed) {
    for (auto [each, end] = m_roomsByHost.equal_range(from.peer); each != end; ++each) {
        if (const std::optional<SealedMessage> message = m_rooms.at(each->second).link->open(from.peer, sealed)) {
            obeyHost(each->second, *message);
            return;
        }
    }
    if (const auto handshake = m_handshakes.find(from.peer); handshake != m_handshakes.end()) {
        const std::optional<SealedMessage> message = handshake->second.link->open(from.peer, sealed);
        if (message && std::holds_alternative<Claim>(*message)) {
            claim(handshake->second, std::get<Claim>(*message));
            m_handshakes.erase(handshake);
            return;
        }
    }
    m_socket.send(from, encode(Forgotten{}));
}

void Relay::obeyHost(RoomId id, const SealedMessage& message) {
    Room& room = m_rooms.at(id);
    room.heardAt = m_clock.now();
    if (const auto* carried = std::get_if<Carried>(&message)) {
        if (const auto path = m_carrier.passToGuest(id, carried->guest, carried->datagram.size(), room.heardAt)) {
            m_socket.send(*path, carried->datagram);
        }
    } else if (std::holds_alternative<Claim>(message)) {
        confirm(room);
    } else if (std::holds_alternative<Close>(message)) {
        close(id, phrase("Relay", "%1 has closed its room, after %2 KiB carried and %3 KiB dropped. Rooms: %4"));
    }
}

void Relay::claim(Handshake& handshake, const Claim& claim) {
    const Endpoint host = handshake.link->peer();
    if (const std::optional<Denial> objection = objectionTo(host, claim)) {
        handshake.link->send(Unclaimed{*objection});
        note((*objection == Denial::RoomTaken ? phrase("Relay", "%1 was refused a room that is another's")
              : *objection == Denial::Full    ? phrase("Relay", "%1 was refused a room: all are in use")
                                              : phrase("Relay", "%1 was refused a room: its address has too many"))
                 .arg(host.text()));
        return;
    }
    const bool isNew = !m_rooms.contains(claim.room);
    if (!isNew) {
        unlist(claim.room);
    }
    Room& room = m_rooms[claim.room];
    room = {claim.key, std::move(handshake.link), m_clock.now()};
    m_roomsByHost.emplace(host, claim.room);
    confirm(room);
    if (isNew) {
        note(phrase("Relay", "%1 has opened a room. Rooms: %2").arg(host.text()).arg(roomCount()));
    }
}

std::optional<Denial> Relay::objectionTo(const Endpoint& host, const Claim& claim) const {
    if (const auto room = m_rooms.find(claim.room); room != m_rooms.end()) {
        if (!isSameSecret(viewOf(claim.key), viewOf(room->second.key))) {
            return Denial::RoomTaken;
        }
    } else if (roomCount() >= m_limits.rooms) {
        return Denial::Full;
    }
    const auto isOtherOfAddress = [&](const auto& each) {
        return each.first.source() == host.source() && each.second != claim.room;
    };
    if (std::ranges::count_if(m_roomsByHost, isOtherOfAddress) >= m_limits.roomsPerAddress) {
        return Denial::TooManyRooms;
    }
    return std::nullopt;
}

void Relay::confirm(const Room& room) const {
    room.link->send(Claimed{room.link->peer(), m_limits.guests > 0});
}

void Relay::unlist(const RoomId& id) {
    std::erase_if(m_roomsByHost, [&](const auto& each) { return each.second == id; });
}

void Relay::close(RoomId id, const Phrase& how) {
    const std::string host = m_rooms.at(id).link->peer().text();
    const Carrier::Tally tally = m_carrier.close(id);
    unlist(id);
    m_rooms.erase(id);
    note(how.arg(host).arg(tally.carriedBytes / 1024).arg(tally.droppedBytes / 1024).arg(roomCount()));
}

void Relay::sweep() {
    const Time now = m_clock.now();
    std::erase_if(m_handshakes, [&](const auto& each) { return now - each.second.begunAt >= sweepGap; });
    m_carrier.forgetSilentGuests(now);
    for (auto next = m_rooms.begin(); next != m_rooms.end();) {
        if (const auto room = next++; now - room->second.heardAt >= forgetTime) {
            close(room->first,
                  phrase("Relay", "%1 has fallen silent, after %2 KiB carried and %3 KiB dropped. Rooms: %4"));
        }
    }
    m_isSweepDue = !m_rooms.empty() || !m_handshakes.empty();
    if (m_isSweepDue) {
        m_sweepAlarm->setFor(now + sweepGap);
    }
}

void Relay::note(const Phrase& line) {
    if (m_logLimit.spend(1, m_clock.now())) {
        m_log(line);
    }
}

} // namespace gridfire::net::relay
