#include "gamecore/net/server/GuestList.h"

#include <ranges>

namespace gridfire::net {

std::vector<Link*> GuestList::links() const {
    std::vector<Link*> links;
    for (const auto& [id, guest] : m_guests) {
        if (guest.link != nullptr && !guest.isBehind) {
            links.push_back(guest.link);
        }
    }
    return links;
}

SeatSet GuestList::silentSeats() const {
    SeatSet seats;
    for (const auto& [id, guest] : m_guests) {
        if (guest.link != nullptr && guest.link->isSilent) {
            seats = seats | m_roster.seatsAt(id);
        }
    }
    return seats;
}

void GuestList::remove(ComputerId id) {
    m_guests.erase(id);
    m_roster.endWaitAt(id);
    m_host = m_host == id ? ComputerId::None : m_host;
}

Granted<> GuestList::checkRoomToWatch() const {
    const auto watches = [this](ComputerId id) { return m_roster.seatsAt(id).empty(); };
    return std::ranges::count_if(m_guests | std::views::keys, watches) < maxSpectators
               ? Granted<>()
               : std::unexpected(Reason::GameFull);
}

std::string GuestList::nameOf(ComputerId id) const {
    const std::vector<Player> players = m_roster.people();
    if (const auto first = std::ranges::find(players, id, &Player::computer); first != players.end()) {
        return first->name;
    }
    const std::string& name = m_guests.at(id).spectatorName;
    const auto hasIt = [&](const Player& player) { return isSameName(player.name, name); };
    return std::ranges::any_of(players, hasIt) ? std::string() : name;
}

void GuestList::notify(const Notice& notice) const {
    const Packet packet = packetOf(notice);
    for (const auto& [id, guest] : m_guests) {
        if (guest.link != nullptr) {
            guest.link->send(packet);
        }
    }
    m_report([notice](Server& server) { Q_EMIT server.noticed(notice); });
}

void GuestList::notifyOf(SeatSet seats, Notice::Kind kind) const {
    for (const Player& player : m_roster.players()) {
        if (seats.contains(player.seat)) {
            notify({kind, player.name, kind == Notice::Kind::Joined ? m_roster.teamNameOf(player) : std::string()});
        }
    }
}

void GuestList::notifyOf(ComputerId id, Notice::Kind kind) const {
    const SeatSet seats = m_roster.seatsAt(id);
    notifyOf(seats, kind);
    if (kind == Notice::Kind::Joined) {
        for (const Player& person : m_roster.waiting()) {
            if (person.computer == id) {
                notify({Notice::Kind::Waits, person.name});
            }
        }
    } else if (seats.empty()) {
        notify({kind, nameOf(id)});
    }
}

} // namespace gridfire::net
