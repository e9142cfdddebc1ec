#pragma once

#include "gamecore/model/parts/Prediction.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/net/Programme.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/prediction/InputQueue.h"
#include "gamecore/store/packs/Manifest.h"
#include "gamecore/store/themes/CarriedThemes.h"

#include <QCryptographicHash>

#include <variant>

/// What a client and a server tell each other. A message is its place in its variant, and then its fields. Any change
/// here needs a new protocolVersion.
namespace gridfire::net {

inline constexpr int maxLevels = 1000;
inline constexpr std::size_t maxBytesOfLevels = 64 << 20;
/// This leaves room for the theme.json of each level's theme, beside the pictures.
inline constexpr std::size_t maxBytesOfThemes = maxCarriedThemeBytes + (2 << 20);
/// This leaves room for a zip's own records, beside files that it cannot make smaller.
inline constexpr std::int64_t maxBytesOfPack = (maxPackMiB + 8) * bytesPerMiB;
inline constexpr int bytesOfPackPiece = 32 << 10;
inline constexpr QCryptographicHash::Algorithm packHashing = QCryptographicHash::Sha256;

struct Hello {
    std::string hostToken;
    /// From an earlier Welcome.
    std::string returnToken;
    /// A hash of JoinRequest::computerKey and the server's id. It may be empty.
    std::string computerMark;
    std::vector<Person> people;
    std::string spectatorName;
    bool skipsStillScenes = false;
    bool mayWait = false;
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
/// For free teams, by seat. A seat with 0 has the team that the levels give it.
struct SetTeams {
    PerSeat<int> teams;
};
struct SetCharacter {
    PlayerId player{};
    std::string character;
};
struct SetHandicap {
    PlayerId player{};
    int handicap = 0;
};
struct SetSkill {
    Skill skill{};
    /// Without one, it is for all bots.
    std::optional<PlayerId> bot;
};
struct SetRules {
    MatchRules rules;
};
struct Kick {
    ComputerId computer{};
};
enum class HostCommand : std::uint8_t { Start, Pause, Resume, NextRound, BackToLobby, Rematch, Retry, Skip };
struct AnswerApplicant {
    ApplicantId applicant{};
    bool isLetIn = false;
};
/// The receipt for a ProgrammeBegins and all its levels.
struct HasProgramme {
    int number = 0;
};
struct FetchPack {
    /// The answer repeats it.
    int number = 0;
    /// That of the PackOffer.
    std::string digest;
    /// These two go on with a zip of which a part has come.
    std::string hash;
    int firstPiece = 0;
};
struct CancelPack {};
/// The receipt for each PackBegins and PackPiece, wanted or not. It lets the next one go out.
struct HasPiece {};

using ClientMessage = std::variant<Hello, Controls, Choose, Pong, Leave, Resign, Say, SetReady, AddPerson, RemovePlayer,
                                   ChangeTeam, AddBot, Kick, HostCommand, AnswerApplicant, HasProgramme, FetchPack,
                                   CancelPack, HasPiece, SetCharacter, SetHandicap, SetSkill, SetRules, SetTeams>;

/// The last message of a connection.
struct Bye {
    Reason reason{};
};

struct Welcome {
    ComputerId computer{};
    std::string returnToken;
};

/// It follows each Welcome, and comes again when the programme changes.
struct ProgrammeBegins {
    /// The same number as before means that nothing has changed while the client was away.
    int number = 0;
    std::string game;
    /// So many LevelFiles follow, after the ThemeFiles that they use, and then a LobbyState, with which the programme
    /// takes effect. It is 0 if the levels stay as they were.
    int levelCount = 0;
    std::optional<PackOffer> offer;
    Stretch stretch;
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
    /// The status's line-up and tallies are those of the last Update, and are not sent. A countdown has many.
    bool keepsLineupAndTallies = false;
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

/// It is sent aside, as are the pieces that follow it, from `firstPiece` to the last.
struct PackBegins {
    /// That of the FetchPack.
    int number = 0;
    std::int64_t size = 0;
    std::string hash;
    int firstPiece = 0;
};

/// All but the last have bytesOfPackPiece.
struct PackPiece {
    std::string bytes;
};

/// A FetchPack is refused, or its pieces have stopped.
struct NoPack {
    int number = 0;
    Reason reason{};
};

using ServerMessage =
    std::variant<Bye, Welcome, LevelFile, LobbyState, Notice, Refusal, MatchBegins, Update, NextScene, Ping, AskingHost,
                 Applicants, ThemeFiles, TickNews, Lines, ProgrammeBegins, PackBegins, PackPiece, NoPack>;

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
