#pragma once

#include "gamecore/model/Level.h"

#include <QCborArray>

/// Each makes its own server and clients in this process, on a free port of loopback.
namespace gridfire::fuzz {

/// In a Hello, the server's real token takes the place of this one.
inline constexpr const char* hostStandIn = "host";
/// The server offers a pack with this digest, and a client fetches any pack that it is offered.
inline constexpr const char* offeredDigest = "digest";

/// A step is a number of ticks to let pass, or a byte for one of three connections and then its message. With no
/// message, that connection is cut. Gives the messages that the first connection was sent.
QCborArray talkToServer(const Level& level, const QCborArray& steps);

/// Sends these messages to a client that joins. Returns whether it took all of them.
bool talkToClient(const QCborArray& messages);

} // namespace gridfire::fuzz
