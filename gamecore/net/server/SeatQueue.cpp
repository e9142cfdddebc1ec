#include "gamecore/net/server/SeatQueue.h"

namespace gridfire::net {

bool SeatQueue::comesBefore(const Player& one, const Player& other) const {
    return std::pair(-recordOf(one.id).matchesWatched, one.id) <
           std::pair(-recordOf(other.id).matchesWatched, other.id);
}

void SeatQueue::add(Player person) {
    person.isReady = false;
    const auto place = std::ranges::upper_bound(m_people, person, std::bind_front(&SeatQueue::comesBefore, this));
    m_people.insert(place, std::move(person));
}

void SeatQueue::setPresence(ComputerId computer, Presence presence) {
    for (Player& person : m_people) {
        person.presence = person.computer == computer ? presence : person.presence;
    }
}

void SeatQueue::noteEndOfMatch() {
    for (const Player& person : m_people) {
        ++m_records[person.id].matchesWatched;
    }
}

void SeatQueue::forgetAllBut(const std::vector<Player>& seated) {
    std::erase_if(m_records, [&](const auto& record) {
        return std::ranges::count(seated, record.first, &Player::id) == 0 &&
               std::ranges::count(m_people, record.first, &Player::id) == 0;
    });
}

SeatQueue::Record SeatQueue::recordOf(PlayerId id) const {
    const auto found = m_records.find(id);
    return found == m_records.end() ? Record() : found->second;
}

} // namespace gridfire::net
