#include "gamecore/net/server/Usher.h"

#include "gamecore/net/server/MatchRunner.h"

namespace gridfire::net {

Granted<> Usher::addPerson(const Person& person, ComputerId computer, bool mayWait) {
    const Granted<> added = seat({person}, computer, mayWait);
    for (const Player& each : added ? m_roster.people() : std::vector<Player>()) {
        if (each.computer == computer && each.name == person.name) {
            const bool waits = m_roster.find(each.id) == nullptr;
            m_guests.notify({waits ? Notice::Kind::Waits : Notice::Kind::Joined, each.name, m_roster.teamNameOf(each)});
        }
    }
    return added;
}

Granted<> Usher::seat(const std::vector<Person>& people, ComputerId computer, bool mayWait) {
    // Nobody goes ahead of those who are waiting already.
    seatWaiting();
    const bool isKnown = m_guests.all().contains(computer);
    if (!isKnown && std::ssize(m_guests.all()) >= maxSeats + maxSpectators) {
        return std::unexpected(Reason::GameFull);
    }
    const Granted<> seated = seatAtOnce(people, computer);
    const bool lacksRoom = !seated && (seated.error() == Reason::GameFull || seated.error() == Reason::TooLate);
    if (!lacksRoom || !mayWait || !(m_options.needsHost() || m_options.servesOn)) {
        return seated;
    }
    const Granted<> queued = m_roster.addToQueue(people, computer);
    if (hosted() == nullptr) {
        m_roster.seatWaiting();
    }
    if (queued && !isKnown && m_roster.seatsAt(computer).empty() && !m_guests.checkRoomToWatch()) {
        m_roster.endWaitAt(computer);
        return seated;
    }
    return queued;
}

Granted<> Usher::seatAtOnce(const std::vector<Person>& people, ComputerId computer) {
    if (hosted() == nullptr) {
        return m_roster.addPeople(people, computer);
    }
    const SeatSet before = m_roster.seatsAt(computer);
    if (!m_guests.all().contains(computer) && m_roster.claimAwaitedSeats(people, computer)) {
        return {};
    }
    if (!m_runner.terms().hasOpenParty) {
        return std::unexpected(m_roster.isFull() ? Reason::GameFull : Reason::TooLate);
    }
    const std::vector<Player> players = m_roster.players();
    const Granted<> added = m_roster.addLatecomers(people, computer);
    admit(m_roster.seatsAt(computer).without(before), players);
    return added;
}

bool Usher::takesLatecomers() const {
    return m_runner.terms().hasOpenParty && hosted()->status().phase != MatchStatus::Phase::MatchOver;
}

void Usher::seatWaiting() {
    if (m_roster.waiting().empty() || (hosted() != nullptr && !takesLatecomers())) {
        return;
    }
    const std::vector<Player> players = m_roster.players();
    const SeatSet seats = hosted() != nullptr ? m_roster.seatWaitingLatecomers() : m_roster.seatWaiting();
    if (hosted() != nullptr && !seats.empty()) {
        m_runner.publishLobby();
        admit(seats, players);
    }
    m_guests.notifyOf(seats, Notice::Kind::Seated);
}

void Usher::admit(SeatSet seats, const std::vector<Player>& playersBefore) {
    if (seats.empty()) {
        return;
    }
    for (const Player& player : playersBefore) {
        if (player.presence == Presence::Away && m_roster.seatsAt(player.computer).empty()) {
            m_guests.remove(player.computer);
        }
    }
    for (const Player& player : m_roster.players()) {
        if (seats.contains(player.seat)) {
            hosted()->admit(player.seat, player.name);
        }
    }
    for (Link* link : m_guests.links()) {
        m_runner.showMatchTo(*link);
    }
}

HostedMatch* Usher::hosted() const {
    return m_runner.hostedMatch();
}

} // namespace gridfire::net
