#include "gamecore/net/server/Reception.h"

#include "gamecore/store/text/Translate.h"

#include <ranges>

namespace gridfire::net {
namespace {

/// Links that are closing count too, since each has a thread.
constexpr int maxLinks = 2 * (maxSeats + maxSpectators + maxPending + maxApplicants);

Visitor visitorOn(const Link& link) {
    return {link.address(), link.connection->path().isRelayed, link.connection->credential(), link.hello->computerMark,
            namesIn(*link.hello)};
}

} // namespace

std::string newToken() {
    return std::string(viewOf(randomBytes<Bytes<16>>()));
}

void Reception::accept(std::shared_ptr<Conduit> conduit, const std::function<void(int)>& onNews) {
    if (std::ssize(m_links) >= maxLinks) {
        const auto closing = std::ranges::find_if(m_links, [](const auto& each) { return each.second.isClosing; });
        if (closing == m_links.end()) {
            conduit->close();
            return;
        }
        closing->second.connection->abort();
        m_links.erase(closing);
    }
    makeRoomAmongPending();
    const int number = ++m_lastLink;
    m_links[number] = {.connection = std::make_unique<Connection>(std::move(conduit), *m_options.lineClock,
                                                                  *m_options.clock, std::bind_front(onNews, number)),
                       .answerBy = now() + handshakeTime};
}

// Strangers go first, and the oldest from the address that has the most, so that a flood displaces only itself.
void Reception::makeRoomAmongPending() {
    std::vector<Link*> pending;
    std::map<Endpoint, int> counts;
    for (auto& [number, link] : m_links) {
        if (link.computer == ComputerId::None && !link.isApplicant && !link.isClosing) {
            pending.push_back(&link);
            ++counts[link.source()];
        }
    }
    const auto rankOf = [&](const Link* link) {
        return std::pair(link->connection->credential() == Credential::None, counts[link->source()]);
    };
    if (std::ssize(pending) >= maxPending) {
        drop(**std::ranges::max_element(pending, {}, rankOf), Reason::TimedOut);
    }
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
    if (!hello.returnToken.empty() || isSameSecret(hello.hostToken, m_hostToken)) {
        greet(link);
        return;
    }
    const Granted<Admission::Verdict> verdict = m_admission.judge(visitorOn(link));
    if (verdict == Admission::Verdict::LetIn) {
        if (!callRoll(link)) {
            greet(link);
        }
    } else if (const Granted<> asked = verdict ? askHost(link) : std::unexpected(verdict.error()); !asked) {
        drop(link, asked.error());
    }
}

Link* Reception::namesakeOf(const Link& link) const {
    for (const Player& player : m_roster.players()) {
        const auto guest = m_guests.all().find(player.computer);
        const auto hasName = [&](const Person& person) { return isSameName(person.name, player.name); };
        if (guest != m_guests.all().end() && player.computer != m_guests.host() &&
            std::ranges::any_of(link.hello->people, hasName) && guest->second.visitor.isAt(visitorOn(link))) {
            return guest->second.link;
        }
    }
    return nullptr;
}

bool Reception::callRoll(Link& link) {
    Link* namesake = namesakeOf(link);
    if (namesake != nullptr && !namesake->answerBy) {
        namesake->send(packetOf(Ping()));
        namesake->answerBy = now() + rollCallTime;
    }
    link.awaitsRollCall = namesake != nullptr;
    return link.awaitsRollCall;
}

Granted<> Reception::askHost(Link& link) {
    auto waiting = m_links | std::views::values | std::views::filter(&Link::isApplicant);
    if (std::ranges::distance(waiting) >= maxApplicants ||
        std::ranges::count(waiting, link.source(), &Link::source) >= maxApplicantsPerAddress) {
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
    const Visitor visitor = visitorOn(link);
    // Somebody who is let in but finds no seat may come straight back to watch, without asking twice.
    if (!isLetIn || !greet(link)) {
        m_admission.rememberAnswer(visitor, isLetIn);
        drop(link, Reason::Declined);
    }
}

bool Reception::greet(Link& link) {
    const Visitor visitor = visitorOn(link);
    const Hello hello = *std::exchange(link.hello, std::nullopt);
    link.isApplicant = false;
    const bool isHost = isSameSecret(hello.hostToken, m_hostToken);
    const int lastKnown = m_lastComputer;
    const Granted<ComputerId> id = findPlace(visitor, hello, isHost);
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
             .visitor = visitor,
             .spectatorName = isFresh ? hello.spectatorName : guest.spectatorName,
             .skipsStillScenes = hello.skipsStillScenes,
             .link = &link};
    link.computer = *id;
    link.connection->trust();
    link.answerBy.reset();
    m_roster.setPresence(*id, Presence::Here);
    if (isHost || (isFresh && m_guests.host() == *id)) {
        m_guests.setHost(isHost ? *id : ComputerId::None);
    }

    link.send(packetOf(Welcome{*id, guest.returnToken}));
    m_runner.greet(link, isFresh);
    if (m_lastComputer != lastKnown) {
        m_guests.notifyOf(*id, hello.people.empty() ? Notice::Kind::Watches : Notice::Kind::Joined);
    } else if (!wasConnected) {
        m_guests.notifyOf(m_roster.seatsAt(*id), Notice::Kind::Returned);
    }
    return true;
}

Granted<ComputerId> Reception::findPlace(const Visitor& visitor, const Hello& hello, bool isHost) {
    if (!hello.returnToken.empty()) {
        const auto known = std::ranges::find_if(
            m_guests.all(), [&](const auto& each) { return isSameSecret(hello.returnToken, each.second.returnToken); });
        return known == m_guests.all().end() ? Granted<ComputerId>(std::unexpect, Reason::ConnectionLost)
                                             : known->first;
    }
    // A program that was started again has no token. Among rivals a name alone would let anybody see an absent
    // player's secrets, but a friend may come back hours later, and from another address.
    if (const ComputerId absent = m_roster.absentComputerOf(hello.people);
        absent != ComputerId::None &&
        (m_guests[absent].visitor.isAt(visitor) || (m_runner.waiting().doBotsStandIn() && absent != m_guests.host()))) {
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
    return m_runner.usher().seat(hello.people, id, hello.mayWait);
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
    Visitor kicked = m_guests[id].visitor;
    for (const Player& player : m_roster.people()) {
        if (player.computer == id) {
            kicked.names.push_back(player.name);
        } else {
            // A spectator can give a player's name, and that player must not be kept out for it.
            std::erase_if(kicked.names, [&](const std::string& name) { return isSameName(name, player.name); });
        }
    }
    m_admission.noteKick(kicked);
    dismiss(id, Notice::Kind::Kicked);
    // These were admitted before the kick, and would now find the seat free.
    for (auto& [number, link] : m_links) {
        if (link.hello && link.awaitsRollCall && kicked.isAt(visitorOn(link))) {
            link.awaitsRollCall = false;
            judge(link);
        }
    }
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
        if (link.answerBy && *link.answerBy <= time) {
            const Reason beforeGreeting = link.isApplicant ? Reason::Unanswered : Reason::TimedOut;
            drop(link, link.computer == ComputerId::None ? beforeGreeting : Reason::ConnectionLost);
        }
    }
    for (auto& [number, link] : m_links) {
        if (link.hello && link.awaitsRollCall) {
            if (const Link* namesake = namesakeOf(link); namesake == nullptr || !namesake->answerBy) {
                greet(link);
            }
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
            const Visitor visitor = visitorOn(link);
            waiting.push_back({.id = ApplicantId{number},
                               .names = visitor.names,
                               .address = visitor.address.toString().toStdString(),
                               .wasKicked = m_admission.wasKicked(visitor)});
        }
    }
    if (std::exchange(host->knownApplicants, waiting) != waiting) {
        host->send(packetOf(Applicants{std::move(waiting)}));
    }
}

} // namespace gridfire::net
