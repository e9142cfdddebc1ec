#include "gamecore/net/reach/relay/Carrier.h"

namespace gridfire::net::relay {
namespace {

/// Those of IPv6 and UDP. They count, so that a flood of tiny datagrams costs what it costs the line.
constexpr std::int64_t headerBytes = 48;
/// In KiB a second. A guest sends only keys and acknowledgements, and must not be able to fill the host's line.
constexpr int maxRateToHost = 128;
/// Play is so many KiB a second at most, in datagrams of so many bytes at most.
constexpr int playRate = 16;
constexpr std::size_t playBytes = 640;
/// A connection sends each second, so after this silence its place can go to somebody who needs it.
constexpr std::chrono::seconds yieldTime{5};

RateLimit kibPerSecond(int rate) {
    return RateLimit(std::int64_t{rate} * 1024);
}

} // namespace

Carrier::Carrier(const Limits& limits) : m_limits(limits), m_total(kibPerSecond(limits.totalRate)) {}

std::expected<void, Denial> Carrier::admit(const Path& guest, const RoomId& room, Time now) {
    if (m_limits.guests == 0) {
        return std::unexpected(Denial::DoesNotCarry);
    }
    const auto isSilent = [&](const Guest& each) { return now - each.heardAt >= yieldTime; };
    if (const auto known = m_guests.find(guest.peer); known != m_guests.end()) {
        if (known->second.room == room) {
            known->second.heardAt = now;
            return {};
        }
        // Else whoever had overheard a guest's cookie could move that guest out of the game.
        if (!isSilent(known->second)) {
            return std::unexpected(Denial::Full);
        }
        m_guests.erase(known);
    }
    if (!hasPlaceFor(guest.peer, room)) {
        std::erase_if(m_guests, [&](const auto& each) { return each.second.room == room && isSilent(each.second); });
        if (!hasPlaceFor(guest.peer, room)) {
            return std::unexpected(Denial::Full);
        }
    }
    const RateLimit play = kibPerSecond(playRate);
    m_guests.emplace(guest.peer, Guest{.path = guest,
                                       .room = room,
                                       .heardAt = now,
                                       .toHost = {kibPerSecond(std::min(m_limits.guestRate, maxRateToHost)), play},
                                       .toGuest = {kibPerSecond(m_limits.guestRate), play}});
    m_traffic.try_emplace(room, Traffic{kibPerSecond(m_limits.roomRate)});
    return {};
}

// One address gets half of the places at most, so that one stranger cannot keep everybody else out.
bool Carrier::hasPlaceFor(const Endpoint& guest, const RoomId& room) const {
    int inRoom = 0;
    int fromAddress = 0;
    for (const auto& [endpoint, each] : m_guests) {
        if (each.room == room) {
            ++inRoom;
            fromAddress += endpoint.source() == guest.source() ? 1 : 0;
        }
    }
    return inRoom < m_limits.guests && 2 * fromAddress < m_limits.guests;
}

std::optional<RoomId> Carrier::passToHost(const Endpoint& guest, std::size_t bytes, Time now) {
    const auto found = m_guests.find(guest);
    if (found == m_guests.end()) {
        return std::nullopt;
    }
    Guest& sender = found->second;
    sender.heardAt = now;
    return pass(sender.toHost, sender.room, bytes + relayHeaderBytes, now) ? std::optional(sender.room) : std::nullopt;
}

std::optional<Path> Carrier::passToGuest(const RoomId& room, const Endpoint& guest, std::size_t bytes, Time now) {
    const auto found = m_guests.find(guest);
    if (found == m_guests.end() || found->second.room != room || !pass(found->second.toGuest, room, bytes, now)) {
        return std::nullopt;
    }
    return found->second.path;
}

bool Carrier::pass(Flow& flow, const RoomId& room, std::size_t bytes, Time now) {
    Traffic& traffic = m_traffic.at(room);
    const std::int64_t cost = static_cast<std::int64_t>(bytes) + headerBytes;
    const bool isPlay = bytes <= playBytes && flow.play.spend(cost, now);
    const std::array limits{&flow.all, &traffic.limit, &m_total};
    const auto allows = [&](const RateLimit* limit) {
        return isPlay ? limit->allows(cost, now) : limit->canSpare(cost, now);
    };
    if (!std::ranges::all_of(limits, allows)) {
        traffic.tally.droppedBytes += cost;
        return false;
    }
    for (RateLimit* limit : limits) {
        limit->spend(cost, now);
    }
    traffic.tally.carriedBytes += cost;
    return true;
}

void Carrier::forgetSilentGuests(Time now) {
    std::erase_if(m_guests, [&](const auto& each) { return now - each.second.heardAt >= forgetTime; });
}

Carrier::Tally Carrier::close(const RoomId& room) {
    std::erase_if(m_guests, [&](const auto& each) { return each.second.room == room; });
    const auto traffic = m_traffic.extract(room);
    return traffic ? traffic.mapped().tally : Tally{};
}

} // namespace gridfire::net::relay
