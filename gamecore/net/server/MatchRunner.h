#pragma once

#include "gamecore/net/server/GuestList.h"
#include "gamecore/net/server/PackSender.h"
#include "gamecore/net/server/Preparation.h"
#include "gamecore/net/server/ProgrammeSender.h"
#include "gamecore/net/server/SeatWaiting.h"
#include "gamecore/net/server/StartTimer.h"
#include "gamecore/net/server/Usher.h"

namespace gridfire::net {

/// Runs a server's lobby and matches as time passes, and keeps the guests up to date with both.
class MatchRunner {
public:
    /// All that it is given outlives it. `options.setup` is that of the saved match, if there is one.
    MatchRunner(Preparation prepared, ServerOptions& options, Roster& roster, GuestList& guests, Report report);

    const Game& game() const { return *m_game; }
    const MatchTerms& terms() const { return m_terms; }
    /// It is null in the lobby.
    HostedMatch* hostedMatch() { return m_hosted ? &*m_hosted : nullptr; }
    SeatWaiting& waiting() { return m_waiting; }
    std::optional<Match> copyOfMatch();
    std::optional<Replay> replay() const;

    const Lobby& lobby() const { return m_published; }
    Usher& usher() { return m_usher; }
    PackSender& packSender() { return m_packSender; }

    /// Gives up any match. The options take the programme's place.
    void changeProgramme(Programme programme, Preparation prepared);
    /// Works only in the lobby, and only for rules that suit the same levels and seats.
    Granted<> changeRules(MatchRules rules);
    /// Sends a link that has just been let in the programme, the lobby and any match. A guest that `isFresh` has no
    /// levels.
    void greet(Link& link, bool isFresh);
    void confirmProgramme(Link& link, int number);

    /// The match begins once its players have the levels.
    Granted<> startMatch();
    /// Returns false unless a start was waiting for them.
    bool cancelStart() { return std::exchange(m_beginBy, std::nullopt).has_value(); }
    Granted<> rematch();
    void startRound(HostedMatch::Onward onward = HostedMatch::Onward::Next);
    /// Returns why the roster cannot start a match.
    Reason shortage() const { return m_terms.hasOpenParty ? Reason::TooFewPlayers : Reason::TooFewTeams; }
    bool mayRetry(ComputerId computer) const;
    void endMatch();
    /// The next `run` returns MatchOver.
    void finish() { m_isFinished = true; }

    /// Gives up the seats that have waited long enough, and gives free ones to the people who wait.
    void meetDeadlines();
    /// Starts and plays whatever is due. Returns a reason if the server has finished.
    std::optional<Reason> run();
    std::optional<Time> nextDeadline() const;

    /// Sends the lobby to those who do not know it as it now is.
    void publishLobby();
    void showMatchTo(Link& link);

private:
    void announceProgramme(std::vector<Packet> levels);
    void showAllTo(Link& link);
    Roster withLateBots() const;
    bool isAnybodyHere() const;
    bool isAnyPlayerLoading() const;
    void beginMatch();
    std::optional<Reason> runLobby();
    std::optional<Reason> runMatch();
    /// Without a host: returns a reason if the server ends with the match, and else tells its owner.
    std::optional<Reason> conclude(Reason reason);
    Lobby describeLobby() const;
    void tick();
    void publishMatch(bool hasNewScene);
    Time now() const { return m_options.clock->now(); }

    const Game* m_game;
    ServerOptions& m_options;
    MatchTerms m_terms;
    Roster& m_roster;
    GuestList& m_guests;
    Report m_report;

    Usher m_usher{m_options, m_roster, m_guests, *this};
    ProgrammeSender m_programmeSender{m_guests};
    PackSender m_packSender{m_guests, *m_options.clock, m_report};
    Lobby m_published;
    std::optional<Time> m_publishedStart;
    std::optional<HostedMatch> m_hosted;
    SeatWaiting m_waiting{m_terms, m_options, m_roster, m_hosted};
    int m_matchNumber = 0;
    std::optional<Replay> m_lastReplay;
    StartTimer m_startTimer{m_options};
    /// It is set while a start waits for players who are receiving the levels.
    std::optional<Time> m_beginBy;
    std::optional<Time> m_tickAt;
    std::optional<Time> m_nextRoundAt;
    /// When the result of a match has been shown for long enough, at a server that serves on.
    std::optional<Time> m_concludeAt;
    /// The server's owner has been told that the match is finished, and has yet to say what follows.
    bool m_isConcluded = false;
    bool m_isFinished = false;
};

} // namespace gridfire::net
