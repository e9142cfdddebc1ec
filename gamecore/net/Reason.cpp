#include "gamecore/net/Reason.h"

namespace gridfire::net {

Phrase describe(Reason reason) {
    switch (reason) {
    case Reason::OtherVersion:
        return phrase("Net", "the server and the client have different protocol versions");
    case Reason::NoServer:
        return phrase("Net", "no server answers at that address and port");
    case Reason::UnknownHost:
        return phrase("Net", "no server answers there: no computer of that name was found");
    case Reason::WrongPassword:
        return phrase("Net", "the password is wrong");
    case Reason::GuessesSlowed:
        return phrase("Net",
                      "the server did not check the password in time, probably because wrong ones have come from "
                      "this address: try again in a moment");
    case Reason::TooLate:
        return phrase("Net", "too late: the match has already started");
    case Reason::GameFull:
        return phrase("Net", "the game is full");
    case Reason::TeamFull:
        return phrase("Net", "that team is full");
    case Reason::TooManyTeams:
        return phrase("Net", "there is no room for another team: join one of those that are there");
    case Reason::NameTaken:
        return phrase("Net", "that name is taken");
    case Reason::NoName:
        return phrase("Net", "a player needs a name");
    case Reason::UnknownGame:
        return phrase("Net", "the server's game or level needs a newer Gridfire");
    case Reason::Kicked:
        return phrase("Net", "removed by the host");
    case Reason::HostGone:
        return phrase("Net", "the host has gone");
    case Reason::Stalled:
        return phrase("Net", "the connection stalled");
    case Reason::Flooding:
        return phrase("Net", "dropped for sending too much");
    case Reason::Rubbish:
        return phrase("Net", "dropped for sending what is no Gridfire message");
    case Reason::TooFewTeams:
        return phrase("Net", "too few teams: a match needs at least two");
    case Reason::TooFewPlayers:
        return phrase("Net", "too few players have come for this mission");
    case Reason::WrongInvitation:
        return phrase("Net", "that invitation is for a game that has ended: ask the host for the new one");
    case Reason::NoWayThrough:
        return phrase("Net", "the host cannot be reached: the game has ended, or the host's router lets nobody in. "
                             "Ask the host for an invitation over the internet, with a relay");
    case Reason::UnknownRelay:
        return phrase("Net", "the host cannot be reached, and the name of the host's relay is not known. Check that "
                             "you are online, or ask the host for an invitation with another relay");
    case Reason::RelaySilent:
        return phrase("Net", "neither the host nor the host's relay answers. Check that you are online, or ask the "
                             "host for an invitation with another relay");
    case Reason::RelayOfOtherVersion:
        return phrase("Net", "the host cannot be reached, and the host's relay is of another version of Gridfire");
    case Reason::NotAtRelay:
        return phrase("Net", "the host's relay does not know this game, so it has probably ended: ask the host for a "
                             "new invitation");
    case Reason::RelayFull:
        return phrase("Net", "the host can be reached only by the relay, and that is full: try again in a moment");
    case Reason::RelayDoesNotCarry:
        return phrase("Net", "your router and the host's allow no direct connection, and the host's relay carries no "
                             "games. Ask the host for an invitation with another relay");
    case Reason::SilentBehindRelay:
        return phrase("Net", "the relay knows this game, but the host does not answer: the host may be offline");
    case Reason::PackWithdrawn:
        return phrase("Net", "the host no longer offers that pack");
    case Reason::PackUnreadable:
        return phrase("Net", "the host's computer could not export the pack");
    case Reason::PackDamaged:
        return phrase("Net", "the pack arrived damaged");
    case Reason::PackTooOften:
        return phrase("Net", "the pack has been sent to you several times already");
    case Reason::ConnectionLost:
        return phrase("Net", "the connection was lost");
    case Reason::TimedOut:
        return phrase("Net", "the other side did not answer in time");
    case Reason::BadServer:
        return phrase("Net", "what answers there is not a working Gridfire server");
    case Reason::NotAllowed:
        return phrase("Net", "that is not allowed now");
    case Reason::Replaced:
        return phrase("Net", "the same players have joined again by another connection");
    case Reason::Abandoned:
        return phrase("Net", "all the players have left");
    case Reason::MatchOver:
        return phrase("Net", "the match is over");
    case Reason::NeedsPassword:
        return phrase("Net", "this game needs a password or an invitation: ask whoever started the server");
    case Reason::Declined:
        return phrase("Net", "the host has said no, and cannot be asked again for a minute");
    case Reason::Unanswered:
        return phrase("Net", "the host did not answer");
    case Reason::TooManyApplicants:
        return phrase("Net", "too many are waiting for the host's answer: try again in a moment");
    }
    return {};
}

} // namespace gridfire::net
