#pragma once

#include "gamecore/net/server/GuestList.h"
#include "gamecore/net/server/SeatWaiting.h"

namespace gridfire::net {

/// Runs a server's lobby and matches as time passes, and keeps the guests up to date with both.
class MatchRunner {
public:
    /// All that it is given outlives it. `options.setup` is that of the saved match, if there is one.
    MatchRunner(const Game& game, ServerOptions& options, Roster& roster, GuestList& guests, Report report);

    const Game& game() const { return m_game; }
    const MatchTerms& terms() const { return m_terms; }
    /// It is null in the lobby.
    HostedMatch* hostedMatch() { return m_hosted ? &*m_hosted : nullptr; }
    SeatWaiting& waiting() { return m_waiting; }
    std::optional<Match> copyOfMatch();
    std::optional<Replay> replay() const;

    Granted<> startMatch();
    void startRound(HostedMatch::Onward onward = HostedMatch::Onward::Next);
    /// Brings the players of this computer, whom the roster has just seated, into the match.
    void admit(ComputerId computer);
    /// Returns why the roster cannot start a match.
    Reason shortage() const { return m_terms.hasOpenParty ? Reason::TooFewPlayers : Reason::TooFewTeams; }
    bool mayRetry(ComputerId computer) const;
    void endMatch();

    /// Gives up the seats that have waited long enough.
    void meetDeadlines();
    /// Starts and plays whatever is due. Returns a reason if the server has finished.
    std::optional<Reason> run();
    std::optional<Time> nextDeadline() const;

    /// Sends the lobby to those who do not know it as it now is.
    void publishLobby();
    void showMatchTo(Link& link);

private:
    std::optional<Reason> runLobby();
    std::optional<Reason> runMatch();
    void tick();
    void publishMatch(bool hasNewScene);
    Time now() const { return m_options.clock->now(); }

    const Game& m_game;
    ServerOptions& m_options;
    MatchTerms m_terms;
    Roster& m_roster;
    GuestList& m_guests;
    Report m_report;

    Lobby m_published;
    std::optional<HostedMatch> m_hosted;
    SeatWaiting m_waiting{m_game.info(), m_terms, m_options, m_roster, m_hosted};
    int m_matchNumber = 0;
    std::optional<Replay> m_lastReplay;
    std::optional<Time> m_startAt;
    std::optional<Time> m_tickAt;
    std::optional<Time> m_nextRoundAt;
};

} // namespace gridfire::net
