#pragma once

#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/relay/RelayMessages.h"

namespace gridfire::net::relay {

/// Sends a Punch to the address that a relay has named, so that this side's router lets in what comes from there.
///
/// A Linux router that accepts a stranger's datagram remembers the pair of ports as taken, and then gives this side
/// another port than the one that the relay saw. So neither side's datagram may arrive before the other side has sent
/// one. At Stage::Open it therefore has a time to live that ends just beyond this side's router.
///
/// Nothing is sent if a relay on the internet names an address that is not.
void punch(Socket& socket, const Endpoint& relay, const Endpoint& peer, const Nonce& nonce, Stage stage);

/// Whether this relay may have a datagram sent to that address.
bool mayName(const Endpoint& relay, const Endpoint& peer);

} // namespace gridfire::net::relay
