#pragma once

#include "gamecore/net/server/Admission.h"
#include "gamecore/net/server/MatchRunner.h"

namespace gridfire::net {

/// Makes a random token that cannot be guessed.
std::string newToken();

/// Handles who comes and goes. It owns the links, takes each from its Hello to a place among the guests, and decides
/// what becomes of a guest whose link breaks.
class Reception {
public:
    /// What it is given by reference outlives it.
    Reception(const ServerOptions& options, std::string hostToken, Roster& roster, GuestList& guests,
              MatchRunner& runner, Report report)
        : m_options(options), m_hostToken(std::move(hostToken)), m_roster(roster), m_guests(guests), m_runner(runner),
          m_report(std::move(report)) {}

    /// `onNews` is called on the connection's own thread, with the link's number.
    void accept(std::shared_ptr<Conduit> conduit, const std::function<void(int)>& onNews);
    /// The links by their numbers. An applicant's id is its link's number.
    std::map<int, Link>& links() { return m_links; }

    /// Takes a message from a link that has not been let in yet.
    void receive(Link& link, const ClientMessage& message);
    void answer(ApplicantId applicant, bool isLetIn);
    /// Closes the link. The guest's seats wait for it, whatever the reason.
    void drop(Link& link, Reason reason);
    /// The guest has chosen to go. Its seats wait only if bots stand in for absent players.
    void letLeave(ComputerId id);
    void kick(ComputerId id);
    const Admission& admission() const { return m_admission; }

    void meetDeadlines();
    std::optional<Time> nextDeadline() const;
    void publishApplicants();

private:
    void makeRoomAmongPending();
    void judge(Link& link);
    /// A program that was killed and started again would find its seats taken by its own dead connection. This asks
    /// such a guest whether it is there, and returns whether the link has to wait for that.
    bool callRoll(Link& link);
    Link* namesakeOf(const Link& link) const;
    Granted<> askHost(Link& link);
    /// Finds a place for a link that has been admitted, or else drops it.
    bool greet(Link& link);
    Granted<ComputerId> findPlace(const Visitor& visitor, const Hello& hello, bool isHost);
    /// Seats the people of a new guest, or else checks that it can watch.
    Granted<> makeRoom(const Hello& hello, ComputerId id, bool isHost);
    void noteAbsence(ComputerId id, Presence presence);
    /// Returns when an absent guest is given up. There is no such time while its seats wait without limit.
    std::optional<Time> endOfWait(ComputerId id) const;
    /// Removes the guest for good.
    void dismiss(ComputerId id, Notice::Kind how);
    Time now() const { return m_options.clock->now(); }

    const ServerOptions& m_options;
    std::string m_hostToken;
    Roster& m_roster;
    GuestList& m_guests;
    MatchRunner& m_runner;
    Report m_report;
    Admission m_admission{m_options};
    std::map<int, Link> m_links;
    int m_lastLink = 0;
    int m_lastComputer = 0;
};

} // namespace gridfire::net
