#pragma once

#include "gamecore/net/Invitation.h"
#include "gamecore/net/Limits.h"
#include "gamecore/net/Lobby.h"

namespace gridfire::net {

struct JoinRequest {
    /// A host name or an address.
    QString address;
    std::uint16_t port = usualPort;
    /// It lets the client in, and its ways are tried unless there is an address.
    std::optional<Invitation> invitation;
    /// Without a password, the host is asked.
    std::string password;
    /// Only the host gives this, from Server::hostToken.
    std::string hostToken;
    /// All get a seat, or the request is refused. With none, the client watches, and may also come in mid-match.
    /// Those for whom a seat waits get it by their names, also mid-match.
    std::vector<Person> people;
    /// The client goes by this name while it has no player.
    std::string spectatorName;
    /// Leaves out the scenes in which only the tick differs and nothing is timed, so that a still match wakes nobody.
    bool skipsStillScenes = false;
    /// By this a server knows a computer that it has kicked, at any address. No two servers see the same value of it.
    std::string computerKey;
    /// People who find no seat are not refused, but watch and wait for one (Lobby::waiting), and bots make way for
    /// them. A server that plays only one match still refuses them.
    bool mayWait = false;
};

/// Returns this user's JoinRequest::computerKey, which is made once and kept in the settings.
std::string ownComputerKey();

/// Reads "yard.example", "10.0.0.7:7000", "::1" or "[::1]:7000" into a request with only its address and port set.
Result<JoinRequest> parseAddress(const QString& text);

} // namespace gridfire::net
