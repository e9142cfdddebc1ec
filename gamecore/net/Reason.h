#pragma once

#include "gamecore/base/Phrase.h"

#include <expected>

namespace gridfire::net {

/// Why a request was refused, or a connection ended. Sent by number: append only.
enum class Reason : std::uint8_t {
    OtherVersion,
    NoServer,
    WrongPassword,
    TooLate,
    GameFull,
    TeamFull,
    /// A fifth team, or more teams than the level has starts for.
    TooManyTeams,
    NameTaken,
    /// Nothing is left of it once all that is not text is taken out.
    NoName,
    /// This program lacks the game, or cannot read its level.
    UnknownGame,
    Kicked,
    HostGone,
    Stalled,
    Flooding,
    Rubbish,
    TooFewTeams,
    /// The connection broke, and there was no way back in time.
    ConnectionLost,
    /// The handshake took too long.
    TimedOut,
    /// What the server sent makes no sense, or it is no Gridfire server.
    BadServer,
    /// Only the host may do that, or not now, or it is another computer's player.
    NotAllowed,
    /// The same players have come back by another connection.
    Replaced,
    /// Every player has left a match that has no host.
    Abandoned,
    /// No failure: a server without a host has played its match. The result came before.
    MatchOver,
    /// None was given, and there is no host to ask.
    NeedsPassword,
    /// The host has said no.
    Declined,
    /// The host has said nothing for answerTime.
    Unanswered,
    TooManyApplicants,
    /// A mission takes more than have come.
    TooFewPlayers,
    /// A server answers, but the invitation is not its own.
    WrongInvitation,
    /// None of the invitation's ways leads to its server, and it names no relay.
    NoWayThrough,
    /// These say why the invitation's relay was of no help either.
    UnknownRelay,
    RelaySilent,
    RelayOfOtherVersion,
    NotAtRelay,
    RelayFull,
    RelayDoesNotCarry,
    SilentBehindRelay,
    UnknownHost,
    /// The server offers no pack, or another by now.
    PackWithdrawn,
    /// The server could not make the pack's zip.
    PackUnreadable,
    /// What came of the pack does not have the hash that was announced.
    PackDamaged,
    PackTooOften,
    GuessesSlowed,
};
inline constexpr Reason lastReason = Reason::GuessesSlowed;

template <typename T = void>
using Granted = std::expected<T, Reason>;

/// For the player whom it concerns, in lower case and with no full stop, like the cause in a Result.
Phrase describe(Reason reason);

} // namespace gridfire::net
