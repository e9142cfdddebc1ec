#pragma once

#include "gamecore/net/server/Admission.h"
#include "gamecore/net/server/Link.h"
#include "gamecore/net/server/Roster.h"

namespace gridfire::net {

/// Hands a job to the thread that the Server belongs to.
using Report = std::function<void(std::function<void(Server&)>)>;

/// A computer that was let in. It outlasts a broken connection.
struct Guest {
    std::string returnToken;
    /// Who it was when it last came.
    Visitor visitor;
    std::string spectatorName;
    bool skipsStillScenes = false;
    /// It is null while the guest is absent.
    Link* link = nullptr;
    Time absentSince;
    /// It is still receiving the levels of an earlier programme, and so is shown neither the lobby nor the match.
    bool isBehind = false;
};

/// The computers that were let in, the host's among them. It tells them all what is said and what happens.
class GuestList {
public:
    GuestList(Roster& roster, Report report) : m_roster(roster), m_report(std::move(report)) {}

    const std::map<ComputerId, Guest>& all() const { return m_guests; }
    /// Adds the guest if the id is new.
    Guest& operator[](ComputerId id) { return m_guests[id]; }
    /// Returns the links of the guests who are here, and are not behind.
    std::vector<Link*> links() const;
    /// Returns the seats of those of them whose line is silent.
    SeatSet silentSeats() const;
    /// Its people no longer wait for seats.
    void remove(ComputerId id);
    void clear() { m_guests.clear(); }

    ComputerId host() const { return m_host; }
    void setHost(ComputerId id) { m_host = id; }

    Granted<> checkRoomToWatch() const;
    /// Returns the name of the guest's first person, or else its spectator's name unless a player has that too.
    std::string nameOf(ComputerId id) const;

    void notify(const Notice& notice) const;
    /// Makes a notice for the player in each of these seats.
    void notifyOf(SeatSet seats, Notice::Kind kind) const;
    /// Makes a notice for each of the guest's players, or one for a spectator. Those of its people who have joined
    /// without a seat are said to wait.
    void notifyOf(ComputerId id, Notice::Kind kind) const;

private:
    Roster& m_roster;
    Report m_report;
    std::map<ComputerId, Guest> m_guests;
    ComputerId m_host = ComputerId::None;
};

} // namespace gridfire::net
