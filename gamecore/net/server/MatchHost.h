#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/server/Admission.h"
#include "gamecore/net/server/Connection.h"
#include "gamecore/net/server/Listener.h"
#include "gamecore/net/server/Roster.h"
#include "gamecore/net/server/SceneSender.h"
#include "gamecore/net/server/SeatWaiting.h"
#include "gamecore/net/server/Table.h"

namespace gridfire::net {

/// A random one, that cannot be guessed.
std::string newToken();

/// A Server's simulating thread: all that is decided, is decided here. Hub.cpp has the connections and the time,
/// HubGuests.cpp who comes and goes, HubCommands.cpp what they ask for, and HubMatch.cpp the match.
class MatchHost {
public:
    /// Hands a job to the thread that the Server belongs to.
    using Report = std::function<void(std::function<void(Server&)>)>;

    /// `options.setup` is that of the saved match, if there is one. `levels` are its LevelFiles.
    MatchHost(const Game& game, ServerOptions options, std::vector<Packet> levels, std::string hostToken,
              LoopThread& thread, Report report);
    ~MatchHost();

    Result<> open();
    const Listener& listener() const { return m_listener; }
    std::optional<Match> copyOfMatch();
    std::optional<Replay> replay() const;

private:
    /// A connection, from its first byte until it is closed.
    struct Link {
        std::unique_ptr<Connection> connection;
        /// None until it is let in, and once it is closing.
        ComputerId computer = ComputerId::None;
        bool isClosing = false;
        /// From its arrival until it is let in or refused.
        std::optional<Hello> hello;
        /// It waits for the host's answer. Its ApplicantId is the link's number.
        bool isApplicant = false;
        /// For its Hello, the host's answer, or its Pong.
        std::optional<Time> answerBy;
        Time nextPing;
        bool knowsLobby = false;
        std::optional<std::vector<Applicant>> knownApplicants;
        std::optional<SceneSender> scenes;
    };

    /// One that was let in. It outlasts a broken connection.
    struct Computer {
        std::string returnToken;
        QHostAddress address;
        std::string spectatorName;
        bool skipsStillScenes = false;
        /// Null while it is absent.
        Link* link = nullptr;
        Time absentSince;
    };

    // Hub.cpp
    void accept(qintptr descriptor);
    void takeNews(int linkNumber);
    void send(Link& link, const Packet& packet);
    void broadcast(ServerMessage message);
    static void close(Link& link, Reason reason);
    /// After anything has happened: does what is due, tells what has changed, and sets the alarm.
    void settle();
    void meetDeadlines();
    std::optional<Time> nextDeadline() const;
    void publishLobby();
    void publishApplicants();
    void finish(Reason reason);
    FoundServer describeSelf() const;

    // HubGuests.cpp
    void judge(Link& link);
    Granted<> askHost(Link& link);
    /// Seats one that has been admitted, or else drops it.
    bool greet(Link& link);
    Granted<ComputerId> findPlace(const Link& link, const Hello& hello, bool isHost);
    Granted<> checkRoomToWatch() const;
    void drop(Link& link, Reason reason);
    void noteAbsence(ComputerId id, Presence presence);
    /// When an absent computer is given up. There is none while it is here, or while its seats wait without limit.
    std::optional<Time> endOfWait(ComputerId id) const;
    void dismiss(ComputerId id, Notice::Kind how);
    void notify(const Notice& notice);
    void notifyOf(SeatSet seats, Notice::Kind kind);
    void notifyOf(ComputerId id, Notice::Kind kind);
    std::string nameOf(ComputerId id) const;

    // HubCommands.cpp
    void receive(Link& link, const ClientMessage& message);
    static Granted<> obey(ComputerId from, const Hello& hello);
    Granted<> obey(ComputerId from, const Controls& controls);
    Granted<> obey(ComputerId from, const Choose& choose);
    Granted<> obey(ComputerId from, Pong pong);
    Granted<> obey(ComputerId from, Leave leave);
    Granted<> obey(ComputerId from, Resign resign);
    Granted<> obey(ComputerId from, const Say& say);
    Granted<> obey(ComputerId from, SetReady ready);
    Granted<> obey(ComputerId from, const AddPerson& add);
    Granted<> obey(ComputerId from, RemovePlayer remove);
    Granted<> obey(ComputerId from, const ChangeTeam& change);
    Granted<> obey(ComputerId from, const AddBot& add);
    Granted<> obey(ComputerId from, Kick kick);
    Granted<> obey(ComputerId from, HostCommand command);
    Granted<> obey(ComputerId from, AnswerApplicant answer);

    // HubMatch.cpp
    Granted<> startMatch();
    void endMatch();
    void startRound();
    void runLobby();
    void runMatch();
    void tick();
    void showMatchTo(Link& link);
    /// Tells everybody where the match stands.
    void publishMatch(bool hasNewScene);
    void sendScene(Link& link, const Scene* scene);

    Time now() const { return m_options.clock->now(); }

    const Game& m_game;
    ServerOptions m_options;
    std::vector<Packet> m_levels;
    std::string m_hostToken;
    LoopThread& m_thread;
    Report m_report;
    /// Tells jobs that are still in the thread's mailbox whether there is a hub.
    std::shared_ptr<bool> m_life = std::make_shared<bool>();
    Listener m_listener;
    Admission m_admission{m_options};
    std::unique_ptr<Alarm> m_alarm;

    std::map<int, Link> m_links;
    int m_lastLink = 0;
    std::map<ComputerId, Computer> m_computers;
    int m_lastComputer = 0;
    ComputerId m_host = ComputerId::None;
    Roster m_roster;
    Lobby m_published;

    std::optional<Table> m_table;
    int m_matchNumber = 0;
    SeatWaiting m_waiting{m_game.info(), m_options, m_roster, m_table};
    std::optional<Replay> m_lastReplay;
    std::optional<Time> m_startAt;
    std::optional<Time> m_tickAt;
    std::optional<Time> m_nextRoundAt;
    std::optional<Reason> m_ending;
};

} // namespace gridfire::net
