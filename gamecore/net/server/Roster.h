#pragma once

#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"

namespace gridfire::net {

template <typename T = void>
using Granted = std::expected<T, Reason>;

/// Who sits where, and in which team. A refusal changes nothing.
class Roster {
public:
    /// Empty but for the set-up's bots. It has at least one level.
    Roster(const Game& game, const MatchSetup& setup);
    /// The seats of a saved match, whose people are awaited.
    static Roster resuming(const Game& game, const MatchSetup& saved);

    /// By seat.
    const std::vector<Player>& players() const { return m_players; }
    const Player* find(PlayerId id) const;
    SeatSet seatsAt(ComputerId computer) const;

    bool isResuming() const { return m_savedNames.has_value(); }
    bool hasTeams() const { return m_hasTeams; }
    int capacity() const;
    /// Every seat has a bot, or a person who is here.
    bool isFull() const;
    bool canStart() const;

    Granted<> addPeople(const std::vector<Person>& people, ComputerId computer);
    Granted<> addBot(Skill skill, const TeamWish& team);
    Granted<> changeTeam(PlayerId id, const TeamWish& team);
    /// In the lobby.
    void remove(PlayerId id);

    void setReady(ComputerId computer, bool isReady);
    void setPresence(ComputerId computer, Presence presence);

    /// The computer whose players are all missing and have just these names; else None.
    ComputerId missingComputerOf(const std::vector<Person>& people) const;
    /// Those people may have other controls than before.
    void takeControls(const std::vector<Person>& people);

    /// Gives `setup` the seats, bots and names. Those who are still awaited have gone.
    void beginMatch(MatchSetup& setup);
    /// Frees the seats of those who have gone, and nobody is ready.
    void endMatch();

private:
    Granted<> addPerson(const Person& person, ComputerId computer);
    Granted<> claimSavedSeat(Player player);
    Granted<> place(Player player, const TeamWish& team);
    Granted<int> teamFor(const std::string& name) const;
    void put(Player player, Seat seat);
    void await(Seat seat);
    SeatSet freeSeats() const;

    PerSeat<int> m_teamOf;
    SeatSet m_usable;
    bool m_hasTeams = false;
    int m_leastPlayers;
    std::size_t m_leastTeams;
    std::vector<Player> m_players;
    std::optional<PerSeat<std::string>> m_savedNames;
    int m_lastId = 0;
};

} // namespace gridfire::net
