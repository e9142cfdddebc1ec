#pragma once

#include "gamecore/net/Client.h"
#include "ui/hud/Delay.h"

#include <QString>

/// What a client knows of its own line and of the others', as the lobby and the match show it.
namespace gridfire {

std::optional<Delay> delayOf(const net::Client& client, net::ComputerId computer);
Delays delaysOf(const net::Client& client);

/// Says what is wrong with this computer's own line. It is empty while all is well.
QString describeOwnLine(const net::Client& client);
/// Says what holds a match up or spoils it, the worst thing first. It is empty while all is well.
QString describeHitch(const net::Client& client, SeatSet sittingOut);

} // namespace gridfire
