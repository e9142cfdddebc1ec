#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/server/HostedMatch.h"
#include "gamecore/net/server/Roster.h"

namespace gridfire::net {

/// The rules of how long seats wait for absent players, and of what the match does meanwhile. It reads the roster and
/// the match and names deadlines, but changes neither.
class SeatWaiting {
public:
    /// All of these outlive it. The match is empty in the lobby.
    SeatWaiting(const MatchTerms& terms, const ServerOptions& options, const Roster& roster,
                const std::optional<HostedMatch>& hosted)
        : m_terms(terms), m_options(options), m_roster(roster), m_hosted(hosted) {}

    /// Call this after anything has happened to the roster or the match.
    void update();
    void noteStartOfMatch() { m_countingSince = now(); }
    void noteAbsence(Presence presence);
    /// Call this after somebody who has a seat has resigned.
    void noteGivingUp();

    /// Whether a match is going on in which bots stand in for absent players.
    bool doBotsStandIn() const;
    /// Whether the match stands still: it is paused, or bots would have to stand in for all who still play.
    bool isHalted() const;

    /// When the seats of somebody who has been absent since then are given up. There is none while they wait without
    /// limit.
    std::optional<Time> endOfWait(Time absentSince) const;
    /// When the seats of a resumed match that nobody has come for are given up.
    std::optional<Time> endOfWaitForLatecomers() const;
    /// When the absent players give up too, because all the others have. Otherwise a party could not end a match that
    /// one of them has long since gone from.
    std::optional<Time> timeToGiveUp() const { return m_giveUpAt; }
    /// When a server without a host ends its match. There is none while somebody is here, or may be trying to get back.
    std::optional<Time> timeOfAbandonment() const;

private:
    bool areAllWhoPlayAbsent() const;
    /// Whether absent players' seats wait without limit for now.
    bool holdsSeats() const;
    Time now() const { return m_options.clock->now(); }

    const MatchTerms& m_terms;
    const ServerOptions& m_options;
    const Roster& m_roster;
    const std::optional<HostedMatch>& m_hosted;

    /// Since when the time has counted against absent players. It is empty while holdsSeats.
    std::optional<Time> m_countingSince = Time::min();
    Time m_lastAbsenceAt = Time::min();
    /// When somebody last chose to leave a match that keeps their seat.
    Time m_lastLeftAt;
    std::optional<Time> m_giveUpAt;
};

} // namespace gridfire::net
