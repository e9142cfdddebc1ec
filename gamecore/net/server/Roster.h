#pragma once

#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/server/SeatQueue.h"
#include "gamecore/net/server/SeatTable.h"

namespace gridfire::net {

/// Who sits where, in which team, and who waits for a seat. A refusal changes nothing.
class Roster {
public:
    /// The roster begins with only the set-up's bots. The set-up has at least one level.
    Roster(const Game& game, const MatchSetup& setup, const SeatPlan& plan = {});
    /// The seats of a saved match, whose people are awaited.
    static Roster resuming(const Game& game, const MatchSetup& saved);
    /// Gives a new roster the people of the one before, the host first, with their seats and teams as far as it can.
    /// Those who do not fit wait. Bots get what is left: its own if it has any, or else the old ones if it `keepsBots`.
    void takeOver(const Roster& before, ComputerId host, bool keepsBots);

    /// The players are in the order of their seats.
    const std::vector<Player>& players() const { return m_table.players; }
    /// The same, as they would start. A terminal must give some name for a team, so one that all share makes none.
    std::vector<Player> playersAsShown() const;
    /// The first gets the next seat.
    const std::vector<Player>& waiting() const { return m_queue.people(); }
    /// Returns all who are at a computer: those with seats, and then those who wait.
    std::vector<Player> people() const;
    /// Finds only those who have a seat.
    const Player* find(PlayerId id) const;
    SeatSet seatsAt(ComputerId computer) const;

    bool isResuming() const { return m_savedNames.has_value(); }
    bool hasTeams() const { return m_table.hasTeams(); }
    bool hasFreeTeams() const { return m_table.hasFreeTeams(); }
    /// Returns the name of the player's team. A free team has none to tell unless it has a mate and a rival.
    std::string teamNameOf(const Player& player) const;
    int capacity() const;
    /// Whether every seat has a bot, or a person who is here.
    bool isFull() const;
    bool canStart() const;

    Granted<> addPeople(const std::vector<Person>& people, ComputerId computer);
    /// In a match with an open party, resumed or not: gives these people seats that nobody has had, or else seats that
    /// others have left.
    Granted<> addLatecomers(const std::vector<Person>& people, ComputerId computer);
    Granted<> addToQueue(const std::vector<Person>& people, ComputerId computer);
    /// These two seat those who wait and are here, while there is room, and return their seats. In the lobby, bots make
    /// way for them. The second is for a match with an open party.
    SeatSet seatWaiting();
    SeatSet seatWaitingLatecomers();
    void endWaitAt(ComputerId computer);
    Granted<> addBot(Skill skill, const TeamWish& team);
    Granted<> changeTeam(PlayerId id, const TeamWish& team);
    Granted<> setTeams(const PerSeat<int>& teams);
    Granted<> setHandicap(PlayerId id, int handicap);
    /// Without a bot, it is for them all.
    Granted<> setSkill(Skill skill, std::optional<PlayerId> bot);
    void setCharacter(PlayerId id, const std::string& character);
    /// In a match, call this only for somebody who waits.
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

    /// Gives `setup` the seats, and all that is known of their players.
    void beginMatch(MatchSetup& setup);
    /// Frees the seats of those who have left or never came, and nobody is ready.
    void endMatch();

private:
    using Seater = Granted<> (Roster::*)(const Player&);

    /// Either all are added or none is.
    Granted<> addEach(const std::vector<Person>& people, ComputerId computer, Seater seat);
    Granted<Player> enrol(const Person& person, ComputerId computer);
    Granted<> seatInLobby(const Player& person);
    Granted<> seatInPlaceOfBot(const Player& person);
    /// Takes a free seat, in the player's own team if that has one.
    Granted<> seatAnywhere(const Player& player);
    Granted<> seatLatecomer(const Player& person);
    Granted<> enqueue(const Player& person);
    SeatSet seatFromQueue(Seater seat);
    /// Seats as many of these as it can, each as nearly where they were as it can.
    void reseat(std::vector<Player> players, bool hadTeams);
    bool rejoinTeam(const Player& player);
    Granted<> claimSavedSeat(Player player);
    void await(Seat seat);
    bool hasRivalTeams(SeatSet seats) const;
    /// Whether free teams come from more than the names that people gave when they joined.
    bool areTeamsMeant() const;

    const GameInfo* m_game;
    SeatTable m_table;
    int m_minPlayers;
    std::size_t m_minTeams;
    std::optional<PerSeat<std::string>> m_savedNames;
    SeatQueue m_queue;
    int m_lastId = 0;
};

} // namespace gridfire::net
