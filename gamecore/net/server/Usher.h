#pragma once

#include "gamecore/net/server/GuestList.h"

namespace gridfire::net {

class MatchRunner;

/// Shows people to their seats, in the lobby or in a match, or else to the queue for one.
class Usher {
public:
    /// All of these outlive it.
    Usher(const ServerOptions& options, Roster& roster, GuestList& guests, MatchRunner& runner)
        : m_options(options), m_roster(roster), m_guests(guests), m_runner(runner) {}

    /// If these people `mayWait`, and the server plays more than one match, they queue for seats that are not there.
    Granted<> seat(const std::vector<Person>& people, ComputerId computer, bool mayWait);
    /// Does the same for one more person at a guest's computer, and tells everybody.
    Granted<> addPerson(const Person& person, ComputerId computer, bool mayWait);
    /// Gives the seats that have come free to the people who wait, and tells everybody.
    void seatWaiting();

private:
    Granted<> seatAtOnce(const std::vector<Person>& people, ComputerId computer);
    bool takesLatecomers() const;
    /// Brings the people whom the roster has just given these seats into the match, and forgets the guests who had left
    /// those seats.
    void admit(SeatSet seats, const std::vector<Player>& playersBefore);
    HostedMatch* hosted() const;

    const ServerOptions& m_options;
    Roster& m_roster;
    GuestList& m_guests;
    MatchRunner& m_runner;
};

} // namespace gridfire::net
