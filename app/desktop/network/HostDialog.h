#pragma once

#include "gamecore/net/Client.h"
#include "gamecore/net/Server.h"
#include "gamecore/store/library/Library.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

using HostingStarted = std::function<void(std::unique_ptr<net::Server> server, net::JoinRequest host)>;

/// Asks for the host's name and the server's settings, and opens it. With `load`, that is asked for the match to
/// resume, and `setup` is its set-up. Otherwise `setup` has the levels, and a playthrough if they are of a pack.
void askToHost(QWidget* parent, const Library& library, const PlayContext& context, const MatchSetup& setup,
               const std::function<Result<Match>()>& load, const HostingStarted& onStarted);

} // namespace gridfire
