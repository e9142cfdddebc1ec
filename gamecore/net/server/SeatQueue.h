#pragma once

#include "gamecore/net/Lobby.h"

#include <map>

namespace gridfire::net {

/// The people who wait for a seat, and the order in which people deserve one: whoever has watched more matches comes
/// first, and then whoever came earlier.
class SeatQueue {
public:
    /// They are in that order. Their seats and teams mean nothing.
    const std::vector<Player>& people() const { return m_people; }
    bool comesBefore(const Player& one, const Player& other) const;

    void add(Player person);
    void removeIf(const std::function<bool(const Player&)>& goes) { std::erase_if(m_people, goes); }
    void setPresence(ComputerId computer, Presence presence);
    /// Those who are waiting have watched one more match.
    void noteEndOfMatch();

    /// A person's team outlasts a wait, and a game that has no teams.
    TeamWish teamOf(PlayerId id) const { return recordOf(id).team; }
    void rememberTeam(PlayerId id, TeamWish team) { m_records[id].team = std::move(team); }
    /// Forgets everybody who neither waits nor is among these.
    void forgetAllBut(const std::vector<Player>& seated);

private:
    struct Record {
        int matchesWatched = 0;
        TeamWish team;
    };

    Record recordOf(PlayerId id) const;

    std::vector<Player> m_people;
    std::map<PlayerId, Record> m_records;
};

} // namespace gridfire::net
