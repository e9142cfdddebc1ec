#pragma once

#include "gamecore/model/parts/Prediction.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/prediction/InputQueue.h"
#include "gamecore/store/themes/CarriedThemes.h"

#include <variant>

/// What a client and a server tell each other. A message is its place in its variant, and then its fields. Any change
/// here needs a new protocolVersion.
namespace gridfire::net {

inline constexpr int maxLevels = 1000;
inline constexpr std::size_t maxBytesOfLevels = 64 << 20;
/// This leaves room for the theme.json of each level's theme, beside the pictures.
inline constexpr std::size_t maxBytesOfThemes = maxCarriedThemeBytes + (2 << 20);

struct Hello {
    std::string hostToken;
    /// From an earlier Welcome.
    std::string returnToken;
    /// A hash of JoinRequest::computerKey and the server's id. It may be empty.
    std::string computerMark;
    std::vector<Person> people;
    std::string spectatorName;
    bool skipsStillScenes = false;
};

struct Controls {
    std::vector<SeatInput> seats;
};

struct Choose {
    Seat seat{};
    ChoiceId choice{};
    /// Of the scene that offered it.
    int round = 1;
    int tick = 0;
};

struct Pong {};
struct Leave {};
struct Resign {
    /// Those of them that are the sender's.
    SeatSet seats;
};
struct Say {
    std::string text;
};
struct SetReady {
    bool isReady = false;
};
struct AddPerson {
    Person person;
    bool mayWait = false;
};
struct RemovePlayer {
    PlayerId player{};
};
struct ChangeTeam {
    PlayerId player{};
    TeamWish team;
};
struct AddBot {
    Skill skill{};
    TeamWish team;
};
struct Kick {
    ComputerId computer{};
};
enum class HostCommand : std::uint8_t { Start, Pause, Resume, NextRound, BackToLobby, Rematch, Retry, Skip };
struct AnswerApplicant {
    ApplicantId applicant{};
    bool isLetIn = false;
};

using ClientMessage = std::variant<Hello, Controls, Choose, Pong, Leave, Resign, Say, SetReady, AddPerson, RemovePlayer,
                                   ChangeTeam, AddBot, Kick, HostCommand, AnswerApplicant>;

/// The last message of a connection.
struct Bye {
    Reason reason{};
};

struct Welcome {
    ComputerId computer{};
    std::string returnToken;
    std::string game;
    /// So many LevelFiles follow, after the ThemeFiles that they use, and then a LobbyState. After a return, only the
    /// LobbyState does.
    int levelCount = 0;
};

struct LevelFile {
    std::string json;
    /// Which of the ThemeFiles so far is its pack's theme, from 1. It is 0 for a level with a built-in theme.
    int theme = 0;
};

struct ThemeFiles {
    CarriedTheme theme;
};

struct LobbyState {
    Lobby lobby;
    std::optional<int> millisecondsToStart;
};

struct Refusal {
    Reason reason{};
};

/// The stream of scenes begins anew, and an Update with a scene follows.
struct MatchBegins {
    /// The same number as before means that a match goes on after a return.
    int number = 0;
    /// Its levels are not sent. Its seed is 0 unless the format shares it.
    MatchSetup setup;
    PerSeat<std::optional<Seat>> controls;
};

/// A tick in which the status has changed.
struct Update {
    MatchStatus status;
    int levelIndex = 0;
    /// From a SceneEncoder; empty if the scene stays.
    std::string scene;
    int serverTick = 0;
};

struct SeatNews {
    Seat seat{};
    /// Each of these is there only if it has changed.
    std::optional<Receipt> receipt;
    std::optional<Motion> motion;
};

/// What one computer must know to foresee from the Update or NextScene that follows. Most ticks have none.
struct TickNews {
    std::vector<SeatNews> seats;
    /// The scenes after this one are left out for as long as only their tick differs.
    bool isStill = false;
};

/// Any other tick. The server's tick has moved on by as much as the scene's.
struct NextScene {
    std::string scene;
};

/// Asks whether the client is still there.
struct Ping {};

/// Those of all guests who are here, when they have changed.
struct Lines {
    std::vector<LineQuality> all;
};

/// In answer to a Hello: the host is being asked. Nothing else is sent until a Welcome or a Bye.
struct AskingHost {};

/// For the host: all of them, the oldest first, on a change.
struct Applicants {
    std::vector<Applicant> waiting;
};

using ServerMessage = std::variant<Bye, Welcome, LevelFile, LobbyState, Notice, Refusal, MatchBegins, Update, NextScene,
                                   Ping, AskingHost, Applicants, ThemeFiles, TickNews, Lines>;

std::string encode(ClientMessage message);
std::string encode(ServerMessage message);

/// These return nothing for rubbish.
std::optional<ClientMessage> decodeFromClient(std::string_view bytes);
std::optional<ServerMessage> decodeFromServer(std::string_view bytes);

/// Visits a text that users will see. It is cleaned both on its way out and on its way in.
inline void textField(Archive& archive, std::string_view name, std::string& text, int maxLength) {
    text = cleanText(text, maxLength);
    archive.field(name, text);
    text = cleanText(text, maxLength);
}

} // namespace gridfire::net
