#pragma once

#include "gamecore/net/Client.h"
#include "gamecore/net/client/RemoteMatch.h"
#include "gamecore/net/wire/Frames.h"

#include <QTcpSocket>

namespace gridfire::net {

/// A Client's work. Session.cpp keeps the connection, and SessionMessages.cpp takes in what comes by it.
class Client::Session {
public:
    /// All that is known of the server.
    struct Known {
        const Game* game = nullptr;
        std::vector<Level> levels;
        Lobby lobby;
        std::vector<Applicant> applicants;
        ComputerId computer = ComputerId::None;
        std::optional<Time> startAt;
        std::shared_ptr<RemoteMatch> match;
    };

    Session(Client& client, const Catalog& catalog, Clock& clock);
    ~Session();

    void join(JoinRequest request);
    void leave();
    /// Does nothing unless Joined.
    void send(ClientMessage message);

    State state() const { return m_state; }
    const Known& known() const { return m_known; }
    Time now() const { return m_clock.now(); }

private:
    /// One attempt to connect, and what came of it.
    struct Line {
        QTcpSocket* socket = nullptr;
        FrameReader reader{FrameReader::From::Server};
        bool hasConnected = false;
        Welcome welcome;
        /// From the Welcome on.
        std::optional<int> levelsToCome;
        std::vector<Level> levels;
        std::size_t bytesOfLevels = 0;
    };

    void ring();
    void dial();
    void sayHello();
    void write(ClientMessage message);
    void read();
    void lose(Reason reason);
    bool maySeatsWaitLong() const;
    void hangUp();
    void end(Reason reason);
    void forgetMatch();

    /// These give the reason to end, if there is one.
    using Trouble = std::optional<Reason>;
    Trouble receive(const ServerMessage& message);
    Trouble take(Bye bye);
    Trouble take(const Welcome& welcome);
    Trouble take(const LevelFile& file);
    Trouble take(const LobbyState& state);
    Trouble take(const Notice& notice);
    Trouble take(Refusal refusal);
    Trouble take(const MatchBegins& begins);
    Trouble take(const Update& update);
    Trouble take(const NextScene& next);
    Trouble take(Ping ping);
    Trouble take(AskingHost asking);
    Trouble take(const Applicants& applicants);
    void announceScenes();

    Client& m_client;
    const Catalog& m_catalog;
    Clock& m_clock;
    std::unique_ptr<Alarm> m_alarm;

    State m_state = State::Idle;
    JoinRequest m_request;
    std::string m_returnToken;
    std::shared_ptr<Line> m_line;
    Known m_known;
    bool m_hasNewScenes = false;

    Reason m_interruption = Reason::ConnectionLost;
    Time m_giveUpAt;
    int m_refusals = 0;
};

} // namespace gridfire::net
