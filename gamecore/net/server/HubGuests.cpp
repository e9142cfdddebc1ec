#include "gamecore/net/server/MatchHost.h"
#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>

namespace gridfire::net {

std::string newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex().toStdString();
}

/// Nothing is told of the seats before this has admitted the link, and no name takes a seat without it.
void MatchHost::judge(Link& link) {
    const Hello& hello = *link.hello;
    const QHostAddress address = link.connection->address();
    if (hello.version != protocolVersion) {
        drop(link, Reason::OtherVersion);
    } else if (!hello.returnToken.empty() || isSameSecret(hello.hostToken, m_hostToken)) {
        greet(link);
    } else if (m_admission.turnOf(address, hello) <= now()) {
        const Granted<Admission::Verdict> verdict = m_admission.judge(address, hello);
        if (verdict == Admission::Verdict::LetIn) {
            greet(link);
        } else if (const Granted<> asked = verdict ? askHost(link) : std::unexpected(verdict.error()); !asked) {
            drop(link, asked.error());
        }
    }
}

Granted<> MatchHost::askHost(Link& link) {
    auto waiting = m_links | std::views::values | std::views::filter(&Link::isApplicant);
    const auto addressOf = [](const Link& each) { return each.connection->address(); };
    if (std::ranges::distance(waiting) >= maxApplicants ||
        std::ranges::count(waiting, addressOf(link), addressOf) >= maxApplicantsPerAddress) {
        return std::unexpected(Reason::TooManyApplicants);
    }
    link.isApplicant = true;
    link.answerBy = now() + answerTime;
    link.connection->send(packetOf(AskingHost()));
    return {};
}

bool MatchHost::greet(Link& link) {
    const Hello hello = *std::exchange(link.hello, std::nullopt);
    link.isApplicant = false;
    const bool isHost = isSameSecret(hello.hostToken, m_hostToken);
    const int lastKnown = m_lastComputer;
    const Granted<ComputerId> id = findPlace(link, hello, isHost);
    if (!id) {
        drop(link, id.error());
        return false;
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

    send(link, packetOf(Welcome{*id, computer.returnToken, m_game.info().id,
                                isFresh ? static_cast<int>(m_levels.size()) : 0}));
    for (const Packet& level : std::span(m_levels).first(isFresh ? m_levels.size() : 0)) {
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
    return true;
}

Granted<ComputerId> MatchHost::findPlace(const Link& link, const Hello& hello, bool isHost) {
    if (!hello.returnToken.empty()) {
        const auto known = std::ranges::find_if(
            m_computers, [&](const auto& each) { return isSameSecret(hello.returnToken, each.second.returnToken); });
        return known == m_computers.end() ? Granted<ComputerId>(std::unexpect, Reason::ConnectionLost) : known->first;
    }
    // A program that was started again has no token. Among rivals a name alone would let anybody see an absent
    // player's secrets, but a friend may come back hours later, and from another address.
    if (const ComputerId absent = m_roster.absentComputerOf(hello.people);
        absent != ComputerId::None && (m_computers.at(absent).address == link.connection->address() ||
                                       (m_waiting.isCooperativeMatchOn() && absent != m_host))) {
        m_roster.takeControls(hello.people);
        return absent;
    }
    const ComputerId id{m_lastComputer + 1};
    Granted<> room;
    if (hello.people.empty()) {
        room = isHost && m_host == ComputerId::None ? Granted<>() : checkRoomToWatch();
    } else if (m_table) {
        if (!m_roster.claimAwaitedSeats(hello.people, id)) {
            room = std::unexpected(m_roster.isFull() ? Reason::GameFull : Reason::TooLate);
        }
    } else {
        room = m_roster.addPeople(hello.people, id);
    }
    if (!room) {
        return std::unexpected(room.error());
    }
    ++m_lastComputer;
    return id;
}

Granted<> MatchHost::checkRoomToWatch() const {
    const auto watches = [this](ComputerId id) { return m_roster.seatsAt(id).empty(); };
    return std::ranges::count_if(m_computers | std::views::keys, watches) < maxSpectators
               ? Granted<>()
               : std::unexpected(Reason::GameFull);
}

/// Its seats wait for it, whatever the reason.
void MatchHost::drop(Link& link, Reason reason) {
    if (link.isClosing) {
        return;
    }
    const ComputerId id = link.computer;
    if (reason != Reason::ConnectionLost) {
        const std::string name = id == ComputerId::None ? std::string() : nameOf(id);
        m_report([who = name.empty() ? link.connection->address().toString().toStdString() : name,
                  reason](Server& server) { Q_EMIT server.turnedAway(toQString(who), reason); });
    }
    close(link, reason);
    if (id == ComputerId::None) {
        return;
    }
    noteAbsence(id, Presence::Missing);
}

void MatchHost::noteAbsence(ComputerId id, Presence presence) {
    Computer& computer = m_computers.at(id);
    computer.link = nullptr;
    computer.absentSince = now();
    m_roster.setPresence(id, presence);
    if (!m_roster.seatsAt(id).empty()) {
        m_waiting.noteAbsence(presence);
    }
    if (m_table) {
        m_table->letGo(m_roster.seatsAt(id));
    }
    notifyOf(m_roster.seatsAt(id), presence == Presence::Missing ? Notice::Kind::Missing : Notice::Kind::Left);
}

std::optional<Time> MatchHost::endOfWait(ComputerId id) const {
    const Computer& computer = m_computers.at(id);
    if (computer.link != nullptr) {
        return std::nullopt;
    }
    return m_roster.seatsAt(id).empty() ? computer.absentSince + returnTime : m_waiting.endOfWait(computer.absentSince);
}

/// For good.
void MatchHost::dismiss(ComputerId id, Notice::Kind how) {
    if (Link* link = std::exchange(m_computers.at(id).link, nullptr)) {
        close(*link, how == Notice::Kind::Kicked ? Reason::Kicked : Reason::ConnectionLost);
    }
    // The others have heard of it when the players left.
    if (how == Notice::Kind::Kicked || (m_roster.seatsAt(id) & m_roster.seatsOf(Presence::Away)).empty()) {
        notifyOf(id, how);
    }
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

void MatchHost::notify(const Notice& notice) {
    broadcast(notice);
    m_report([notice](Server& server) { Q_EMIT server.noticed(notice); });
}

void MatchHost::notifyOf(SeatSet seats, Notice::Kind kind) {
    for (const Player& player : m_roster.players()) {
        if (seats.contains(player.seat)) {
            notify({kind, player.name, kind == Notice::Kind::Joined ? player.teamName : std::string()});
        }
    }
}

void MatchHost::notifyOf(ComputerId id, Notice::Kind kind) {
    if (const SeatSet seats = m_roster.seatsAt(id); seats.empty()) {
        notify({kind, nameOf(id)});
    } else {
        notifyOf(seats, kind);
    }
}

/// Its first player's. A spectator cannot speak under a player's name.
std::string MatchHost::nameOf(ComputerId id) const {
    const std::vector<Player>& players = m_roster.players();
    if (const auto first = std::ranges::find(players, id, &Player::computer); first != players.end()) {
        return first->name;
    }
    const std::string& name = m_computers.at(id).spectatorName;
    return std::ranges::count(players, name, &Player::name) > 0 ? std::string() : name;
}

} // namespace gridfire::net
