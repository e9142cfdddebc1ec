#pragma once

#include "gamecore/match/Match.h"

/// Who is at a server. Every text here is clean: UTF-8 on one line, with no control codes, within Limits.h. It may
/// still look like markup, so show it as plain text.
namespace gridfire::net {

/// These stay the same while the server runs, even if the seat changes or the connection breaks.
enum class PlayerId : int {};
enum class ComputerId : int { None };
enum class ApplicantId : int {};

/// Somebody at a client's computer who wants to play.
struct Person {
    std::string name;
    /// Free text. Names take teams in order of arrival, whatever their case. Without one, the person goes to the
    /// emptiest team, or is on their own where teams are free. It is ignored in a game without teams.
    std::string team;
    /// Whose keys and gamepad they use at their own computer: see Feed::controlsOf.
    Seat controls{};
    /// As MatchSetup::characters.
    std::string character;
};

/// A team to go to: the one with this number, or else as Person::team has it. Where teams are free, neither a name nor
/// a number means a team of one's own.
struct TeamWish {
    std::string name;
    int number = 0;
};

enum class Presence : std::uint8_t {
    Here,
    /// The connection broke, and the seat waits.
    Missing,
    /// Has left the match, and is out of all its rounds.
    Gone,
    /// A person of a saved match, whose seat nobody has taken yet.
    Awaited,
    /// Has left a cooperative match, and may join it again.
    Away
};

/// A person or a bot in a seat.
struct Player {
    PlayerId id{};
    Seat seat{};
    /// Empty for a bot.
    std::string name;
    /// It gives the colours. Unless Lobby::hasFreeTeams, it follows from the seat.
    int team = 0;
    /// As the first of the team wrote it; empty if nobody named it.
    std::string teamName;
    std::optional<Skill> bot;
    /// None for a bot, and while Gone or Awaited.
    ComputerId computer = ComputerId::None;
    Seat controls{};
    /// Bots always are.
    bool isReady = false;
    Presence presence = Presence::Here;
    /// As in MatchSetup.
    int handicap = 0;
    std::string character;
    /// What has been chosen for this player, and goes with them to another seat or programme. A free team is 0, and
    /// the handicap is not set, while the seat's own counts.
    int chosenTeam = 0;
    std::optional<int> chosenHandicap;

    /// Whether the seat waits for this person.
    bool isAbsent() const { return presence != Presence::Here && presence != Presence::Gone; }
    bool operator==(const Player&) const = default;
};

/// A computer that has no player.
struct Spectator {
    ComputerId computer{};
    /// May be empty.
    std::string name;

    bool operator==(const Spectator&) const = default;
};

/// Somebody who wants to play, and has no seat yet. If the computer has no other player, it is a Spectator too.
struct WaitingPerson {
    /// It stays the same in and out of a seat.
    PlayerId id{};
    std::string name;
    ComputerId computer{};

    bool operator==(const WaitingPerson&) const = default;
};

/// A computer that waits for the host to let it in. Only the host is told of it.
struct Applicant {
    ApplicantId id{};
    /// Of its people, or the one that it would watch by, if it has one. Anybody can give any name.
    std::vector<std::string> names;
    std::string address;
    /// The host has kicked somebody at this address.
    bool wasKicked = false;

    bool operator==(const Applicant&) const = default;
};

/// It goes on through the match, to tell who is missing.
struct Lobby {
    /// The server's name.
    std::string title;
    /// From the start until the host goes back to the lobby, so also while the last result is shown.
    bool isPlaying = false;
    bool isPaused = false;
    /// The match stands still: it is paused, or it waits for absent players.
    bool isHalted = false;
    /// A saved match is to go on: its seats, teams and bots are fixed.
    bool isResuming = false;
    /// Whether seats share teams that are fixed, so that changing one's team means changing one's seat.
    bool hasTeams = false;
    /// Whether any player can be in any team, from 1 to teamCountOf the game. It is never so together with hasTeams.
    bool hasFreeTeams = false;
    /// Whether there are players and teams enough. Being ready is for the host to see, and holds nothing up.
    bool canStart = false;
    /// How many players there is room for, in all.
    int capacity = 0;
    MatchRules rules;
    ComputerId host = ComputerId::None;
    /// By seat.
    std::vector<Player> players;
    std::vector<Spectator> spectators;
    /// The first gets the next seat.
    std::vector<WaitingPerson> waiting;
    /// The computers that are still receiving large levels.
    std::vector<ComputerId> loading;
    /// The match begins as soon as the players among those have the levels.
    bool isStarting = false;

    /// Null if it is free.
    const Player* playerIn(Seat seat) const;
    std::vector<Player> playersAt(ComputerId computer) const;
    std::vector<Player> missing() const;
    /// Whether sides are told apart as teams: they are fixed, or some players share a free one.
    bool playsInTeams() const;
    /// Returns the set-up that these players would start with on these levels, but for its seed.
    MatchSetup setupOn(std::vector<Level> levels) const;

    bool operator==(const Lobby&) const = default;
};

/// How good the line between a computer and the server is.
struct LineQuality {
    ComputerId computer{};
    /// The round trip.
    int milliseconds = 0;
    /// Nothing has come from it for a while, and its players' keys are let go.
    bool isSilent = false;

    bool operator==(const LineQuality&) const = default;
};

/// A line of the chat: something said, or something that happened.
struct Notice {
    /// Sent by number: append only.
    enum class Kind : std::uint8_t {
        Said,
        Joined,
        Watches,
        Left,
        Kicked,
        Missing,
        Returned,
        Resigned,
        /// Has no seat, and waits for one.
        Waits,
        /// Has waited, and now has a seat.
        Seated,
        /// The programme has changed. The text is its title.
        NextUp,
        /// Whoever runs a server without a host has said something.
        Announced
    };

    Kind kind = Kind::Said;
    /// Empty for a spectator without one.
    std::string name;
    /// What was said, or the name of the team that was joined.
    std::string text;

    bool operator==(const Notice&) const = default;
};

/// "Ann: hello", "Ann has joined team red".
Phrase describe(const Notice& notice);

/// Returns the name, or else "Bot 3".
Phrase labelOf(const Player& player);
/// Returns "Team red" if the lobby plays in teams, and else the player's label.
Phrase labelOfSide(const Lobby& lobby, const Player& player);

/// Whether this computer may begin the round again. Rivals may not. Otherwise the host may, and so may any player after
/// a lost mission, or while nobody else is there to be asked.
bool mayRetry(const Lobby& lobby, ComputerId computer, const MatchStatus& status, const MatchTerms& terms);

/// Describes a round that is over: "Ann wins the round", "Team red wins the match", "The round is a draw", "Cleared!".
Phrase describeResult(const Lobby& lobby, const MatchStatus& status, const MatchTerms& terms);

/// Says whom a match waits for, and what becomes of their seats meanwhile. Returns nothing if nobody is absent.
std::optional<Phrase> describeAbsence(const Lobby& lobby, const MatchTerms& terms, SeatSet sittingOut = {});

/// Returns a line for each level, with its name and with who sits it out if these players start.
std::vector<Phrase> describeLevels(const Lobby& lobby, const Game& game, const std::vector<Level>& levels);

/// Whatever their case, and however their letters are composed.
bool isSameName(const std::string& one, const std::string& other);

/// What the server makes of a user's text: see above. `maxLength` is one of Limits.h.
std::string cleanText(std::string_view text, int maxLength);
/// Does the same to each line of a story.
std::string cleanLines(std::string_view text, int maxLength);

} // namespace gridfire::net
