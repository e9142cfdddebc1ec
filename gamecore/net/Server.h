#pragma once

#include "gamecore/match/replay/Replay.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/net/Addresses.h"
#include "gamecore/net/Clock.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/net/Programme.h"
#include "gamecore/net/Reach.h"
#include "gamecore/net/Reason.h"

#include <QObject>

#include <atomic>

namespace gridfire::net {

class LoopThread;
class MatchHost;

struct ServerOptions {
    /// The levels and the rules. Its bots are in the lobby from the beginning; its other seats and its
    /// names are ignored. The seed is the first match's. Unless the format shares it, it is a secret, so make it a
    /// random one.
    MatchSetup setup;
    /// A loaded save, to go on with in place of `setup`. People take its people's seats, by name where that matches.
    /// Seats that are still empty at the start wait like those of players whose connection broke.
    std::optional<Match> saved;
    /// Guests are offered this. Server::setProgramme changes it later, and the two above.
    std::optional<HostedPack> pack;

    /// The name that the lobby and a search show.
    std::string title;
    QHostAddress address = QHostAddress::Any;
    /// Port 0 takes any that is free.
    std::uint16_t port = usualPort;
    /// Lets in somebody from another computer, who otherwise needs the host's yes. It may be empty.
    std::string password;
    /// Server::setReachOptions changes these later.
    ReachOptions reach;
    /// Lets in anybody who has not been kicked.
    bool isOpen = false;
    /// A client at such an address needs nothing. It is called on the simulating thread.
    std::function<bool(const QHostAddress&)> isOwnComputer = isOfThisComputer;
    /// Searches from the network of `address` are answered on this port. Without one, the server is hidden.
    std::optional<std::uint16_t> searchPort;

    /// With this, the server needs no host. It starts when the time is up or the level is full, goes from round to
    /// round by itself, and finishes after one match. Without it, the host decides all that.
    std::optional<std::chrono::seconds> lobbyTime;
    /// So many bots take seats that are still free when the lobby's time is up.
    int lateBots = 0;
    Skill lateBotSkill = Skill::Normal;
    /// As Programme::seatPlan.
    SeatPlan seatPlan;
    /// A server without a host does not finish by itself. It waits for as long as too few have come, and leaves what
    /// follows a match to its owner: see Server::matchFinished.
    bool servesOn = false;

    /// The clocks outlive the server. The first is that of lobbies, matches and seats, and the second that of the
    /// lines.
    Clock* clock = &realClock();
    Clock* lineClock = &realClock();
    /// For tests and benchmarks: called on the simulating thread with each new state of a round, before it is sent.
    std::function<void(const Match&)> observer;

    bool needsHost() const { return !lobbyTime; }
};

/// Makes a password that cannot be guessed, and is easy to read out and to type: "k7mq-2xfd-9hte-w4ra".
std::string newPassword();

/// The one place where a match across computers is decided. It runs on threads of its own: one simulates, one has
/// the port, and one for each connection reads and writes. Use it from the thread that made it, where its signals come
/// too.
///
/// A host plays and commands like anybody else, through a Client whose JoinRequest has hostToken().
class Server final : public QObject {
    Q_OBJECT

public:
    /// It is listening on return. Fails if a level cannot be played, or the port cannot be had. The catalog outlives
    /// it.
    static Result<std::unique_ptr<Server>> open(const Catalog& catalog, ServerOptions options);

    /// Tells the clients that the host has gone, and waits a second at most for those that do not read.
    ~Server() override;

    std::uint16_t port() const { return m_port; }
    /// Where a client on this computer finds it.
    QHostAddress localAddress() const { return m_localAddress; }
    /// Returns nothing if the server is hidden, or could not have the port.
    std::optional<std::uint16_t> searchPort() const { return m_searchPort; }
    /// A secret that gives the host's rights, and stands in for the password.
    std::string hostToken() const { return m_hostToken; }

    /// Its secret stays the same while the server runs, and its ways are those of `reach`.
    Invitation invitation() const { return {m_secret, m_reach.ways}; }
    const Reach& reach() const { return m_reach; }
    /// Begins or ends inviting over the internet. Nobody who is connected directly notices.
    void setReachOptions(const ReachOptions& options);

    /// Changes what is played, and sends nobody away. A match that is going on is given up, so save it first. People
    /// keep their seats and teams as far as there is room, the others wait for a seat, and nobody is ready. It fails
    /// as `open` does for a level, and then changes nothing.
    Result<> setProgramme(Programme programme);

    // These are for whoever runs a server that has no host.
    Lobby lobby() const;
    /// Ends the lobby's time.
    Granted<> start();
    /// These two work only in the lobby, as the Client's do for a host.
    Granted<> changeTeam(PlayerId player, const TeamWish& team);
    Granted<> setHandicap(PlayerId player, int handicap);
    /// Returns false if that computer is not there.
    bool kick(ComputerId computer);
    void say(const std::string& text);
    /// Tells the clients that the match is over. `finished` follows.
    void finish();

    /// Returns the match between two ticks, with people's names, for saveMatch. There is none in the lobby.
    std::optional<Match> copyOfMatch() const;
    /// Returns the replay of the match that is going on, or else of the last one, if a step was played. The host's
    /// Client hears of a match's end after this has it.
    std::optional<Replay> replay() const;

Q_SIGNALS:
    /// The reach has changed, and perhaps the invitation with it.
    void reachChanged();
    void lobbyChanged(const gridfire::net::Lobby& lobby);
    void noticed(const gridfire::net::Notice& notice);
    /// A connection was refused or dropped. `who` is its players' names, or else its address.
    void turnedAway(const QString& who, gridfire::net::Reason reason);
    /// A guest has asked for the pack, and its zip could not be made.
    void packFailed(const gridfire::Phrase& cause);
    void roundStarted(int round);
    void roundEnded(const gridfire::net::Lobby& lobby, const gridfire::MatchStatus& status);
    /// It comes only with servesOn, for Abandoned, or for MatchOver once the result has been shown for a while. The
    /// match stays as it is until setProgramme or finish is called.
    void matchFinished(gridfire::net::Reason reason);
    /// It comes only with a lobbyTime, for MatchOver, too few teams or players, or Abandoned. The clients have been
    /// told the same.
    void finished(gridfire::net::Reason reason);

private:
    friend class MatchHost;

    Server();

    /// Runs `job` on the simulating thread, between two ticks, and waits for its result.
    template <typename Job>
    auto ask(Job job) const;
    /// Other threads call this to have `job` run on the server's own thread.
    void report(std::function<void(Server&)> job);
    void noteReach(const Reach& reach);

    const Catalog* m_catalog = nullptr;
    std::string m_hostToken;
    Invitation::Secret m_secret{};
    Reach m_reach;
    QHostAddress m_localAddress;
    std::uint16_t m_port = 0;
    std::optional<std::uint16_t> m_searchPort;
    std::atomic<int> m_reportsWaiting = 0;
    /// Only the simulating thread uses it.
    std::unique_ptr<MatchHost> m_host;
    std::unique_ptr<LoopThread> m_thread;
};

} // namespace gridfire::net
