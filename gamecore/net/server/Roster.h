#pragma once

#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"

namespace gridfire::net {

/// Who sits where, and in which team. A refusal changes nothing.
class Roster {
public:
    /// The roster begins with only the set-up's bots. The set-up has at least one level.
    Roster(const Game& game, const MatchSetup& setup);
    /// The seats of a saved match, whose people are awaited.
    static Roster resuming(const Game& game, const MatchSetup& saved);

    /// The players are in the order of their seats.
    const std::vector<Player>& players() const { return m_players; }
    const Player* find(PlayerId id) const;
    SeatSet seatsAt(ComputerId computer) const;

    bool isResuming() const { return m_savedNames.has_value(); }
    bool hasTeams() const { return m_hasTeams; }
    int capacity() const;
    /// Whether every seat has a bot, or a person who is here.
    bool isFull() const;
    bool canStart() const;

    Granted<> addPeople(const std::vector<Person>& people, ComputerId computer);
    /// In a match with an open party, resumed or not: gives these people seats that nobody has had.
    Granted<> addLatecomers(const std::vector<Person>& people, ComputerId computer);
    Granted<> addBot(Skill skill, const TeamWish& team);
    Granted<> changeTeam(PlayerId id, const TeamWish& team);
    /// Call this only in the lobby.
    void remove(PlayerId id);

    void setReady(ComputerId computer, bool isReady);
    void setPresence(ComputerId computer, Presence presence);

    /// The seats of the people who have this presence. Bots do not count.
    SeatSet seatsOf(Presence presence) const;
    /// The seats that wait for their people.
    SeatSet absentSeats() const;

    /// The computer whose players are absent, and have these names among theirs; else None.
    ComputerId absentComputerOf(const std::vector<Person>& people) const;
    /// In a resumed match that has begun: gives these people the awaited seats of their names, if each has one.
    bool claimAwaitedSeats(const std::vector<Person>& people, ComputerId computer);
    /// In a match: those who are still awaited have gone.
    void giveUpAwaited();
    /// Those people may have other controls than before.
    void takeControls(const std::vector<Person>& people);

    /// Gives `setup` the seats, bots and names.
    void beginMatch(MatchSetup& setup) const;
    /// Frees the seats of those who have left or never came, and nobody is ready.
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
    int m_minPlayers;
    std::size_t m_minTeams;
    std::vector<Player> m_players;
    std::optional<PerSeat<std::string>> m_savedNames;
    int m_lastId = 0;
};

} // namespace gridfire::net
