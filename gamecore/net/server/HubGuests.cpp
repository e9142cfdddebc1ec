#include "gamecore/net/server/Hub.h"
#include "gamecore/store/Translate.h"

#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// By their digests, so that the time taken tells nothing of the secret.
bool isSameSecret(const std::string& given, const std::string& secret) {
    return digestOf(given) == digestOf(secret);
}

} // namespace

std::string newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex().toStdString();
}

void Hub::greet(Link& link, const Hello& hello) {
    const bool isHost = isSameSecret(hello.hostToken, m_hostToken);
    const int lastKnown = m_lastComputer;
    const Granted<ComputerId> id = admit(link, hello, isHost);
    if (!id) {
        drop(link, id.error());
        return;
    }
    Computer& computer = m_computers[*id];
    const bool wasConnected = computer.link != nullptr;
    if (wasConnected) {
        close(*computer.link, Reason::Replaced);
    }
    const bool isFresh = hello.returnToken.empty();
    computer = {.returnToken = isFresh ? newToken() : hello.returnToken,
                .address = link.connection->address(),
                .spectatorName = isFresh ? hello.spectatorName : computer.spectatorName,
                .skipsStillScenes = hello.skipsStillScenes,
                .link = &link};
    link.computer = *id;
    link.answerBy.reset();
    m_roster.setPresence(*id, Presence::Here);
    if (isHost || (isFresh && m_host == *id)) {
        m_host = isHost ? *id : ComputerId::None;
    }

    send(link, parcelOf(Welcome{*id, computer.returnToken, m_game.info().id,
                                isFresh ? static_cast<int>(m_levels.size()) : 0}));
    for (const Parcel& level : std::span(m_levels).first(isFresh ? m_levels.size() : 0)) {
        send(link, level);
    }
    publishLobby();
    if (m_table) {
        showMatchTo(link);
    }
    if (m_lastComputer != lastKnown) {
        notifyOf(*id, hello.people.empty() ? Notice::Kind::Watches : Notice::Kind::Joined);
    } else if (!wasConnected) {
        notifyOf(m_roster.seatsAt(*id), Notice::Kind::Returned);
    }
}

Granted<ComputerId> Hub::admit(const Link& link, const Hello& hello, bool isHost) {
    if (hello.version != protocolVersion) {
        return std::unexpected(Reason::OtherVersion);
    }
    if (!hello.returnToken.empty()) {
        const auto known = std::ranges::find_if(
            m_computers, [&](const auto& each) { return isSameSecret(hello.returnToken, each.second.returnToken); });
        return known == m_computers.end() ? Granted<ComputerId>(std::unexpect, Reason::ConnectionLost) : known->first;
    }
    if (!isHost && !m_options.password.empty() && !isSameSecret(hello.password, digestOf(m_options.password))) {
        return std::unexpected(Reason::WrongPassword);
    }
    // A program that was started again has no token. A name alone would let anybody see a missing player's secrets.
    if (const ComputerId missing = m_roster.missingComputerOf(hello.people);
        missing != ComputerId::None && m_computers.at(missing).address == link.connection->address()) {
        m_roster.takeControls(hello.people);
        return missing;
    }
    const ComputerId id{m_lastComputer + 1};
    Granted<> room;
    if (hello.people.empty()) {
        room = isHost && m_host == ComputerId::None ? Granted<>() : checkRoomToWatch();
    } else if (m_table) {
        room = std::unexpected(m_roster.isFull() ? Reason::GameFull : Reason::TooLate);
    } else {
        room = m_roster.addPeople(hello.people, id);
    }
    if (!room) {
        return std::unexpected(room.error());
    }
    ++m_lastComputer;
    return id;
}

Granted<> Hub::checkRoomToWatch() const {
    const auto watches = [this](ComputerId id) { return m_roster.seatsAt(id).empty(); };
    return std::ranges::count_if(m_computers | std::views::keys, watches) < mostSpectators
               ? Granted<>()
               : std::unexpected(Reason::GameFull);
}

/// Its seats wait for it, whatever the reason.
void Hub::drop(Link& link, Reason reason) {
    if (link.isClosing) {
        return;
    }
    const ComputerId id = link.computer;
    if (reason != Reason::ConnectionLost) {
        const std::string name = id == ComputerId::None ? std::string() : nameOf(id);
        m_report([who = name.empty() ? link.connection->address() : name, reason](Server& server) {
            Q_EMIT server.turnedAway(toQString(who), reason);
        });
    }
    close(link, reason);
    if (id == ComputerId::None) {
        return;
    }
    Computer& computer = m_computers.at(id);
    computer.link = nullptr;
    computer.awaitedUntil = now() + returnTime;
    m_roster.setPresence(id, Presence::Missing);
    if (m_table) {
        m_table->letGo(m_roster.seatsAt(id));
    }
    notifyOf(m_roster.seatsAt(id), Notice::Kind::Missing);
}

/// For good.
void Hub::dismiss(ComputerId id, Notice::Kind how) {
    if (Link* link = std::exchange(m_computers.at(id).link, nullptr)) {
        close(*link, how == Notice::Kind::Kicked ? Reason::Kicked : Reason::ConnectionLost);
    }
    notifyOf(id, how);
    if (m_table) {
        m_table->leave(m_roster.seatsAt(id));
        m_roster.setPresence(id, Presence::Gone);
    }
    for (const Player& player : std::vector(m_roster.players())) {
        if (player.computer == id) {
            m_roster.remove(player.id);
        }
    }
    m_host = m_host == id ? ComputerId::None : m_host;
    m_computers.erase(id);
}

void Hub::notify(const Notice& notice) {
    broadcast(notice);
    m_report([notice](Server& server) { Q_EMIT server.noticed(notice); });
}

void Hub::notifyOf(SeatSet seats, Notice::Kind kind) {
    for (const Player& player : m_roster.players()) {
        if (seats.contains(player.seat)) {
            notify({kind, player.name, kind == Notice::Kind::Joined ? player.teamName : std::string()});
        }
    }
}

void Hub::notifyOf(ComputerId id, Notice::Kind kind) {
    if (const SeatSet seats = m_roster.seatsAt(id); seats.empty()) {
        notify({kind, nameOf(id)});
    } else {
        notifyOf(seats, kind);
    }
}

/// Its first player's. A spectator cannot speak under a player's name.
std::string Hub::nameOf(ComputerId id) const {
    const std::vector<Player>& players = m_roster.players();
    if (const auto first = std::ranges::find(players, id, &Player::computer); first != players.end()) {
        return first->name;
    }
    const std::string& name = m_computers.at(id).spectatorName;
    return std::ranges::count(players, name, &Player::name) > 0 ? std::string() : name;
}

} // namespace gridfire::net
