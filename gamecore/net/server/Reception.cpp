#include "gamecore/net/server/Reception.h"

#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>
#include <QTcpSocket>

#include <ranges>

namespace gridfire::net {
namespace {

/// A client may be this many bytes behind, besides the levels.
constexpr std::size_t maxBacklogBytes = 1 << 20;
constexpr std::size_t slowBytesPerSecond = 64 << 10;
/// Links that are closing count too, since each has a thread.
constexpr int maxLinks = 2 * (maxSeats + maxSpectators + maxPending + maxApplicants);

} // namespace

std::string newToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex().toStdString();
}

std::size_t Reception::bytesOfLevels() const {
    std::size_t bytes = 0;
    for (const Packet& packet : m_levels) {
        bytes += packet->size();
    }
    return bytes;
}

void Reception::accept(qintptr descriptor, const std::function<void(int)>& onNews) {
    if (std::ssize(m_links) >= maxLinks) {
        // The socket closes the descriptor as it goes.
        QTcpSocket().setSocketDescriptor(descriptor);
        return;
    }
    auto pending = m_links | std::views::values | std::views::filter([](const Link& link) {
                       return link.computer == ComputerId::None && !link.isApplicant && !link.isClosing;
                   });
    if (std::ranges::distance(pending) >= maxPending) {
        drop(pending.front(), Reason::TimedOut);
    }
    const std::size_t maxBacklog = maxBacklogBytes + bytesOfLevels();
    const int number = ++m_lastLink;
    m_links[number] = {.connection = std::make_unique<Connection>(descriptor, *m_options.clock, maxBacklog,
                                                                  std::bind_front(onNews, number)),
                       .options = &m_options,
                       .answerBy = now() + handshakeTime};
}

void Reception::receive(Link& link, const ClientMessage& message) {
    if (const auto* hello = std::get_if<Hello>(&message); hello != nullptr && !link.hello) {
        link.hello = *hello;
        judge(link);
    } else {
        drop(link, link.hello && std::holds_alternative<Leave>(message) ? Reason::ConnectionLost : Reason::Rubbish);
    }
}

/// A link learns nothing of the seats before this has admitted it, and no name takes a seat without that.
void Reception::judge(Link& link) {
    const Hello& hello = *link.hello;
    const QHostAddress address = link.address();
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

Granted<> Reception::askHost(Link& link) {
    auto waiting = m_links | std::views::values | std::views::filter(&Link::isApplicant);
    const auto addressOf = [](const Link& each) { return each.address(); };
    if (std::ranges::distance(waiting) >= maxApplicants ||
        std::ranges::count(waiting, addressOf(link), addressOf) >= maxApplicantsPerAddress) {
        return std::unexpected(Reason::TooManyApplicants);
    }
    link.isApplicant = true;
    link.answerBy = now() + answerTime;
    link.connection->send(packetOf(AskingHost()));
    return {};
}

void Reception::answer(ApplicantId applicant, bool isLetIn) {
    // The applicant may have given up meanwhile.
    const auto found = m_links.find(static_cast<int>(applicant));
    if (found == m_links.end() || !found->second.isApplicant) {
        return;
    }
    Link& link = found->second;
    const std::vector<std::string> names = namesIn(*link.hello);
    // Somebody who is let in but finds no seat may come straight back to watch, without asking twice.
    if (!isLetIn || !greet(link)) {
        m_admission.rememberAnswer(link.address(), names, isLetIn);
        drop(link, Reason::Declined);
    }
}

bool Reception::greet(Link& link) {
    const Hello hello = *std::exchange(link.hello, std::nullopt);
    link.isApplicant = false;
    const bool isHost = isSameSecret(hello.hostToken, m_hostToken);
    const int lastKnown = m_lastComputer;
    const Granted<ComputerId> id = findPlace(link, hello, isHost);
    if (!id) {
        drop(link, id.error());
        return false;
    }
    Guest& guest = m_guests[*id];
    const bool wasConnected = guest.link != nullptr;
    if (wasConnected) {
        guest.link->close(Reason::Replaced);
    }
    const bool isFresh = hello.returnToken.empty();
    guest = {.returnToken = isFresh ? newToken() : hello.returnToken,
             .address = link.address(),
             .spectatorName = isFresh ? hello.spectatorName : guest.spectatorName,
             .skipsStillScenes = hello.skipsStillScenes,
             .link = &link};
    link.computer = *id;
    link.answerBy.reset();
    m_roster.setPresence(*id, Presence::Here);
    if (isHost || (isFresh && m_guests.host() == *id)) {
        m_guests.setHost(isHost ? *id : ComputerId::None);
    }

    link.send(packetOf(Welcome{*id, guest.returnToken, m_runner.game().info().id,
                               isFresh ? static_cast<int>(m_options.setup.levels.size()) : 0}));
    if (isFresh) {
        // A Ping would wait behind large levels and themes, and a guest on a slow line would seem to have stalled.
        link.nextPing = std::max(link.nextPing, now()) + std::chrono::seconds(bytesOfLevels() / slowBytesPerSecond);
        for (const Packet& packet : m_levels) {
            link.send(packet);
        }
    }
    m_runner.publishLobby();
    if (m_runner.hostedMatch() != nullptr) {
        m_runner.showMatchTo(link);
    }
    if (m_lastComputer != lastKnown) {
        m_guests.notifyOf(*id, hello.people.empty() ? Notice::Kind::Watches : Notice::Kind::Joined);
    } else if (!wasConnected) {
        m_guests.notifyOf(m_roster.seatsAt(*id), Notice::Kind::Returned);
    }
    return true;
}

Granted<ComputerId> Reception::findPlace(const Link& link, const Hello& hello, bool isHost) {
    if (!hello.returnToken.empty()) {
        const auto known = std::ranges::find_if(
            m_guests.all(), [&](const auto& each) { return isSameSecret(hello.returnToken, each.second.returnToken); });
        return known == m_guests.all().end() ? Granted<ComputerId>(std::unexpect, Reason::ConnectionLost)
                                             : known->first;
    }
    // A program that was started again has no token. Among rivals a name alone would let anybody see an absent
    // player's secrets, but a friend may come back hours later, and from another address.
    if (const ComputerId absent = m_roster.absentComputerOf(hello.people);
        absent != ComputerId::None && (m_guests[absent].address == link.address() ||
                                       (m_runner.waiting().doBotsStandIn() && absent != m_guests.host()))) {
        m_roster.takeControls(hello.people);
        return absent;
    }
    const ComputerId id{m_lastComputer + 1};
    if (const Granted<> room = makeRoom(hello, id, isHost); !room) {
        return std::unexpected(room.error());
    }
    ++m_lastComputer;
    return id;
}

Granted<> Reception::makeRoom(const Hello& hello, ComputerId id, bool isHost) {
    if (hello.people.empty()) {
        return isHost && m_guests.host() == ComputerId::None ? Granted<>() : m_guests.checkRoomToWatch();
    }
    if (m_runner.hostedMatch() == nullptr) {
        return m_roster.addPeople(hello.people, id);
    }
    if (m_roster.claimAwaitedSeats(hello.people, id)) {
        return {};
    }
    if (!m_runner.terms().hasOpenParty) {
        return std::unexpected(m_roster.isFull() ? Reason::GameFull : Reason::TooLate);
    }
    Granted<> added = m_roster.addLatecomers(hello.people, id);
    if (added) {
        m_runner.admit(id);
    }
    return added;
}

void Reception::drop(Link& link, Reason reason) {
    if (link.isClosing) {
        return;
    }
    const ComputerId id = link.computer;
    if (reason != Reason::ConnectionLost) {
        const std::string name = id == ComputerId::None ? std::string() : m_guests.nameOf(id);
        m_report([who = name.empty() ? link.address().toString().toStdString() : name, reason](Server& server) {
            Q_EMIT server.turnedAway(toQString(who), reason);
        });
    }
    link.close(reason);
    if (id != ComputerId::None) {
        noteAbsence(id, Presence::Missing);
    }
}

void Reception::letLeave(ComputerId id) {
    if (m_runner.waiting().doBotsStandIn() && !m_roster.seatsAt(id).empty()) {
        m_guests[id].link->close(Reason::ConnectionLost);
        noteAbsence(id, Presence::Away);
    } else {
        dismiss(id, Notice::Kind::Left);
    }
}

void Reception::kick(ComputerId id) {
    std::vector names{m_guests[id].spectatorName};
    for (const Player& player : m_roster.players()) {
        if (player.computer == id) {
            names.push_back(player.name);
        }
    }
    m_admission.noteKick(m_guests[id].address, names);
    dismiss(id, Notice::Kind::Kicked);
}

void Reception::noteAbsence(ComputerId id, Presence presence) {
    Guest& guest = m_guests[id];
    guest.link = nullptr;
    guest.absentSince = now();
    m_roster.setPresence(id, presence);
    if (!m_roster.seatsAt(id).empty()) {
        m_runner.waiting().noteAbsence(presence);
    }
    if (m_runner.hostedMatch() != nullptr) {
        m_runner.hostedMatch()->letGo(m_roster.seatsAt(id));
    }
    m_guests.notifyOf(m_roster.seatsAt(id), presence == Presence::Missing ? Notice::Kind::Missing : Notice::Kind::Left);
}

std::optional<Time> Reception::endOfWait(ComputerId id) const {
    const Guest& guest = m_guests[id];
    if (guest.link != nullptr) {
        return std::nullopt;
    }
    return m_roster.seatsAt(id).empty() ? guest.absentSince + returnTime
                                        : m_runner.waiting().endOfWait(guest.absentSince);
}

void Reception::dismiss(ComputerId id, Notice::Kind how) {
    if (Link* link = std::exchange(m_guests[id].link, nullptr)) {
        link->close(how == Notice::Kind::Kicked ? Reason::Kicked : Reason::ConnectionLost);
    }
    // The others have heard of it when the players left.
    if (how == Notice::Kind::Kicked || (m_roster.seatsAt(id) & m_roster.seatsOf(Presence::Away)).empty()) {
        m_guests.notifyOf(id, how);
    }
    if (m_runner.hostedMatch() != nullptr) {
        m_runner.hostedMatch()->leave(m_roster.seatsAt(id));
        m_roster.setPresence(id, Presence::Gone);
    }
    for (const Player& player : std::vector(m_roster.players())) {
        if (player.computer == id) {
            m_roster.remove(player.id);
        }
    }
    m_guests.remove(id);
}

void Reception::meetDeadlines() {
    const Time time = now();
    for (auto& [number, link] : m_links) {
        if (link.hello && !link.isApplicant) {
            judge(link);
        }
        if (link.answerBy && *link.answerBy <= time) {
            const Reason beforeGreeting = link.isApplicant ? Reason::Unanswered : Reason::TimedOut;
            drop(link, link.computer == ComputerId::None ? beforeGreeting : Reason::Stalled);
        }
    }
    for (auto next = m_guests.all().begin(); next != m_guests.all().end();) {
        const ComputerId id = (next++)->first;
        if (endOfWait(id).value_or(Time::max()) <= time) {
            dismiss(id, Notice::Kind::Left);
        }
    }
}

std::optional<Time> Reception::nextDeadline() const {
    std::optional<Time> first;
    for (const auto& [number, link] : m_links) {
        first = earliest({first, link.answerBy});
        if (link.hello && !link.isApplicant) {
            first = earliest({first, m_admission.turnOf(link.address(), *link.hello)});
        }
    }
    for (const auto& [id, guest] : m_guests.all()) {
        first = earliest({first, endOfWait(id)});
    }
    return first;
}

void Reception::publishApplicants() {
    Link* host = m_guests.host() == ComputerId::None ? nullptr : m_guests[m_guests.host()].link;
    if (host == nullptr) {
        return;
    }
    std::vector<Applicant> waiting;
    for (const auto& [number, link] : m_links) {
        if (link.isApplicant) {
            const QHostAddress address = link.address();
            waiting.push_back({.id = ApplicantId{number},
                               .names = namesIn(*link.hello),
                               .address = address.toString().toStdString(),
                               .wasKicked = m_admission.wasKicked(address)});
        }
    }
    if (std::exchange(host->knownApplicants, waiting) != waiting) {
        host->send(packetOf(Applicants{std::move(waiting)}));
    }
}

} // namespace gridfire::net
