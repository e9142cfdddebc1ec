#pragma once

#include "app/common/Program.h"
#include "gamecore/net/Reach.h"

/// The options that say where a server or a relay can be reached.
namespace gridfire::server {

void addReachOptions(CommandLine& line);
net::ReachOptions readReachOptions(const CommandLine& line);

/// Returns the address of --listen, or else all of this computer's.
QHostAddress readListenAddress(const CommandLine& line);

} // namespace gridfire::server
