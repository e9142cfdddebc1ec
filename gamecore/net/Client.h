#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/net/Clock.h"
#include "gamecore/net/JoinRequest.h"
#include "gamecore/net/Programme.h"
#include "gamecore/net/client/PackFetcher.h"
#include "gamecore/net/client/ProgrammeReceiver.h"
#include "gamecore/net/wire/Messages.h"

#include <QObject>

namespace gridfire::net {

class RemoteFeed;
class ServerLine;
class Ticket;
struct RemoteMatch;

/// One computer's connection to a Server. It lives on events, and never polls. Signals come from the event loop, never
/// from within a call, and a slot may delete the client only by deleteLater.
///
/// Commands are requests. Their effect shows in lobbyChanged, or else refused comes. They do nothing unless Joined.
class Client final : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Joining, AwaitingHost, Joined, Returning };

    /// The catalog and the clocks outlive it. The clocks are as in ServerOptions.
    explicit Client(const Catalog& catalog, Clock& clock = realClock(), Clock& lineClock = realClock());
    /// Leaves the server.
    ~Client() override;

    /// Leaves any other server. Either joined or ended follows, perhaps after awaitingHost.
    void join(JoinRequest request);
    /// This computer's seats quit at once, unless bots stand in for absent players. No signal follows.
    void leave();

    State state() const { return m_state; }

    // These hold from joined on, and keep their last values after the end. See also programmeChanged.
    const Game& game() const { return *m_known.game; }
    /// There is at least one. They are whole, so that they can be kept, and their texts have not been cleaned.
    const std::vector<Level>& levels() const { return m_known.levels; }
    /// The pack that the levels come from, if any, and where they lie in it.
    const std::optional<PackOffer>& offer() const { return m_known.offer; }
    const Stretch& stretch() const { return m_known.stretch; }
    const Lobby& lobby() const { return m_known.lobby; }
    MatchTerms terms() const { return termsOf(game().info(), lobby().rules, static_cast<int>(levels().size())); }
    ComputerId computer() const { return m_known.computer; }
    bool isHost() const { return computer() != ComputerId::None && lobby().host == computer(); }
    /// Returns nothing unless the lobby counts down. No signal tells of the count, so a screen needs its own timer.
    std::optional<std::chrono::milliseconds> timeToStart() const;
    /// Returns the same time, rounded up.
    std::optional<int> secondsToStart() const;

    /// Whether nothing has come from the server for a while: under a second in a match, and a few seconds outside one.
    bool isStalled() const { return m_isStalled; }
    /// Returns what the server says of a computer's line, or nothing if that computer is absent or not yet measured.
    std::optional<LineQuality> lineOf(ComputerId computer) const;

    /// Returns null until matchStarted. Make one feed for each match. It may outlive the client.
    std::unique_ptr<RemoteFeed> makeFeed();

    void say(const std::string& text) { send(Say{text}); }
    /// This computer's players are out of the current round, and play again in the next.
    void resign() { send(Resign{firstSeats(maxSeats)}); }

    /// Begins the round again, if mayRetry in Lobby.h allows this computer to.
    void retry() { send(HostCommand::Retry); }

    /// Asks for the offered pack, if there is one, in the lobby or in a match. Either packArrived or packFailed
    /// follows. It goes on after a return, and through a change of programme that keeps the pack.
    void fetchPack();
    /// No signal follows.
    void cancelPack();
    /// Returns nothing unless the pack is being fetched.
    std::optional<PackTransfer> packTransfer() const;

    /// Seats the person as soon as there is room, which may be after the match. removePlayer takes that back.
    void waitForSeat(const Person& person) { send(AddPerson{person, true}); }

    // These are for the lobby.
    /// Applies to all the people at this computer.
    void setReady(bool isReady) { send(SetReady{isReady}); }
    void addPerson(const Person& person) { send(AddPerson{person}); }
    /// Removes one of this computer's people. The host may also remove a bot.
    void removePlayer(PlayerId player) { send(RemovePlayer{player}); }
    /// Moves one of this computer's people. The host may move anybody.
    void changeTeam(PlayerId player, const TeamWish& team) { send(ChangeTeam{player, team}); }
    /// Chooses for one of this computer's people. The host may also choose for a bot.
    void setCharacter(PlayerId player, const std::string& character) { send(SetCharacter{player, character}); }

    // These are for the host.
    /// The oldest applicant comes first.
    const std::vector<Applicant>& applicants() const { return m_known.applicants; }
    void answer(ApplicantId applicant, bool isLetIn) { send(AnswerApplicant{applicant, isLetIn}); }
    /// Works only in the lobby.
    void addBot(Skill skill, const TeamWish& team = {}) { send(AddBot{skill, team}); }
    /// These four work only in the lobby too, and not for a saved match. Without a player, all bots get the skill.
    void setSkill(Skill skill, std::optional<PlayerId> bot = {}) { send(SetSkill{skill, bot}); }
    void setHandicap(PlayerId player, int handicap) { send(SetHandicap{player, handicap}); }
    /// Gives everybody a free team at once, by seat. A seat with 0 is on its own, or in the team that the levels give
    /// it.
    void setTeams(const PerSeat<int>& teams) { send(SetTeams{teams}); }
    /// Everybody keeps their seat, and no levels are sent again. A change between a run and other formats needs
    /// Server::setProgramme.
    void setRules(const MatchRules& rules) { send(SetRules{rules}); }
    /// Removes a computer with all its players, at any time. They stay out.
    void kick(ComputerId computer) { send(Kick{computer}); }
    void start() { send(HostCommand::Start); }
    void setPaused(bool isPaused) { send(isPaused ? HostCommand::Pause : HostCommand::Resume); }
    /// Works only after a round that did not end the match.
    void nextRound() { send(HostCommand::NextRound); }
    /// Goes on after a lost mission, in place of another try.
    void skipRound() { send(HostCommand::Skip); }
    /// Gives the match up, at any time. Those who have gone lose their seats.
    void backToLobby() { send(HostCommand::BackToLobby); }
    /// After a match, starts the same one again at once, with those who are still there.
    void rematch() { send(HostCommand::Rematch); }

Q_SIGNALS:
    /// The host is being asked whether this computer may come in.
    void awaitingHost();
    /// This computer is let in, and the levels are on their way. With looks of their own, that may take a while.
    void admitted();
    /// The lobby and the levels are there. If a match is going on, matchStarted follows.
    void joined();
    /// It also comes in a match, when somebody is missing or back, or on a pause. The match is left when isPlaying
    /// ends.
    void lobbyChanged();
    /// The game, the levels, the rules, the offer or the stretch may be others, and references to the old ones are
    /// void. Any match is over. The lobby is already the new one, and lobbyChanged follows.
    void programmeChanged();
    /// packTransfer has changed.
    void packProgressed();
    /// Its size and hash are right, and nothing else is checked: read it with deliveryOf in PackHosting.h.
    void packArrived(const QByteArray& zip);
    /// It does not come when the connection ends.
    void packFailed(gridfire::net::Reason reason);
    void applicantsChanged();
    /// isStalled, or the lineOf some computer, has changed.
    void linesChanged();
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
    /// The same feed goes on, with a jump in its scenes.
    void returned();
    /// It was not let in, or it is over. The client is Idle. A feed keeps the scenes that were waiting.
    void ended(gridfire::net::Reason reason);

private:
    friend class RemoteFeed;

    /// All that is known of the server.
    struct Known {
        const Game* game = nullptr;
        std::vector<Level> levels;
        Lobby lobby;
        std::vector<Applicant> applicants;
        std::vector<LineQuality> lines;
        ComputerId computer = ComputerId::None;
        std::optional<Time> startAt;
        std::shared_ptr<RemoteMatch> match;
        std::optional<PackOffer> offer;
        Stretch stretch;
        int programmeNumber = 0;
    };

    /// How far the present line has come.
    struct Greeting {
        bool hasConnected = false;
        std::size_t bytesReceived = 0;
        std::optional<Welcome> welcome;
        ProgrammeReceiver programme;
    };

    Time now() const { return m_clock.now(); }
    /// Does nothing unless the client has joined.
    void send(ClientMessage message);
    void onAlarm();
    void dial();
    void followLine();
    void read();
    void lose(Reason reason);
    bool maySeatsWaitLong() const;
    void hangUp();
    void becomeIdle();
    void end(Reason reason);
    void forgetMatch();

    /// Each of these returns the reason to end, if there is one.
    using Trouble = std::optional<Reason>;
    Trouble receive(const ServerMessage& message);
    Trouble take(Bye bye);
    Trouble take(const Welcome& welcome);
    Trouble take(const ProgrammeBegins& begins);
    Trouble take(const ThemeFiles& files);
    Trouble take(const LevelFile& file);
    Trouble take(const LobbyState& state);
    Trouble take(const Notice& notice);
    Trouble take(Refusal refusal);
    Trouble take(const MatchBegins& begins);
    Trouble take(const Update& update);
    Trouble take(const NextScene& next);
    Trouble take(const TickNews& news);
    static Trouble take(Ping ping);
    Trouble take(const Lines& lines);
    Trouble take(AskingHost asking);
    Trouble take(const Applicants& applicants);
    Trouble take(const PackBegins& begins);
    Trouble take(const PackPiece& piece);
    Trouble take(NoPack refusal);
    /// Takes up the programme that has come ahead of this lobby. Returns whether it is another than before.
    Granted<bool> adoptProgramme(const Lobby& lobby);
    void announceScenes();

    const Catalog& m_catalog;
    Clock& m_clock;
    Clock& m_lineClock;
    std::unique_ptr<Alarm> m_alarm;

    State m_state = State::Idle;
    std::unique_ptr<Ticket> m_ticket;
    std::shared_ptr<ServerLine> m_line;
    Greeting m_greeting;
    Known m_known;
    std::optional<PackFetcher> m_fetcher;
    int m_packRequests = 0;
    bool m_hasNewScenes = false;
    bool m_isStalled = false;

    Reason m_interruption = Reason::ConnectionLost;
    Time m_giveUpAt;
};

} // namespace gridfire::net
