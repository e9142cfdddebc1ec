#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/net/Clock.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"

#include <QObject>

namespace gridfire::net {

class RemoteFeed;

struct JoinRequest {
    /// A host name or an address.
    QString address;
    std::uint16_t port = usualPort;
    /// Empty for none: a host is then asked.
    std::string password;
    /// Server::hostToken, for the host alone.
    std::string hostToken;
    /// All get a seat, or the request is refused. With none, the client watches, and may also come in mid-match.
    /// Those for whom a seat waits get it by their names, also mid-match.
    std::vector<Person> people;
    /// What the client goes by while it has no player.
    std::string spectatorName;
    /// Leaves out the scenes in which only the tick differs and nothing is timed, so that a still match wakes nobody.
    bool skipsStillScenes = false;
};

/// "yard.example", "10.0.0.7:7000", "::1" or "[::1]:7000", as a request with only its address and port set.
Result<JoinRequest> parseAddress(const QString& text);

/// One computer's connection to a Server. It lives on events: it never blocks or polls, and runs a timer only while it
/// is joining or returning. Signals come from the event loop, never from within a call, and a slot may delete the
/// client only by deleteLater.
///
/// Commands are requests. Their effect shows in lobbyChanged, or else refused comes. They do nothing unless Joined.
class Client final : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Joining, AwaitingHost, Joined, Returning };

    /// The catalog and the clock outlive it.
    explicit Client(const Catalog& catalog, Clock& clock = realClock(), QObject* parent = nullptr);
    /// Leaves.
    ~Client() override;

    /// Leaves any other server. Either joined or ended follows, perhaps after awaitingHost.
    void join(JoinRequest request);
    /// This computer's seats quit at once, unless the match is cooperative: then they wait. No signal follows.
    void leave();

    State state() const;

    // These hold from joined on, and keep their last values after the end.
    const Game& game() const;
    /// In full, so that they can be kept. At least one. Their names and other texts are as their authors wrote them.
    const std::vector<Level>& levels() const;
    const Lobby& lobby() const;
    ComputerId computer() const;
    bool isHost() const;
    /// None unless the lobby is waiting for its time. No signal counts down: a screen that does has its own timer.
    std::optional<std::chrono::milliseconds> timeToStart() const;
    /// The same, rounded up.
    std::optional<int> secondsToStart() const;

    /// For the match that matchStarted told of; null before. Make one for each match. It may outlive the client.
    std::unique_ptr<RemoteFeed> makeFeed();

    void say(const std::string& text);
    /// This computer's players are out of the current round, and play again in the next.
    void resign();

    // In the lobby.
    /// For all the people at this computer.
    void setReady(bool isReady);
    void addPerson(const Person& person);
    /// One of this computer's people; for the host, also a bot.
    void removePlayer(PlayerId player);
    /// One of this computer's people; for the host, anybody.
    void changeTeam(PlayerId player, const TeamWish& team);

    // For the host.
    /// The oldest first.
    const std::vector<Applicant>& applicants() const;
    void answer(ApplicantId applicant, bool isLetIn);
    /// In the lobby.
    void addBot(Skill skill, const TeamWish& team = {});
    /// With all its players, at any time. They stay out.
    void kick(ComputerId computer);
    void start();
    void setPaused(bool isPaused);
    /// After a round that did not end the match.
    void nextRound();
    /// At any time in a match, which is then given up. Those who have gone lose their seats.
    void backToLobby();
    /// After the match: the same again at once, with those who are still there.
    void rematch();

Q_SIGNALS:
    /// The host is being asked whether this computer may come in.
    void awaitingHost();
    /// The lobby and the levels are there. If a match is going on, matchStarted follows.
    void joined();
    /// Also in a match: somebody is missing or back, or it is paused. When isPlaying goes off, the match is left.
    void lobbyChanged();
    void applicantsChanged();
    void noticed(const gridfire::net::Notice& notice);
    /// A command was refused. The connection goes on.
    void refused(gridfire::net::Reason reason);

    /// The first scene is there: time for makeFeed. It comes again for a rematch, but not after a return.
    void matchStarted();
    /// The feed has one or more new scenes or statuses waiting.
    void sceneArrived();

    /// The connection broke (ConnectionLost) or was dropped as Stalled, and the client tries to get back to its seats
    /// for as long as they may be waiting. Either returned or ended follows.
    void interrupted(gridfire::net::Reason reason);
    /// The same feed goes on, with a leap.
    void returned();
    /// It was not let in, or it is over. The client is Idle. A feed keeps the scenes that were waiting.
    void ended(gridfire::net::Reason reason);

private:
    class Session;

    std::unique_ptr<Session> m_session;
};

} // namespace gridfire::net
