#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/net/Programme.h"
#include "gamecore/net/server/Connection.h"

namespace gridfire::net {

/// What a server needs of a programme besides its set-up. It is slow to make, so the simulating thread is given it.
struct Preparation {
    const Game* game = nullptr;
    /// What guests are sent: the themes of the levels, and then the levels.
    std::vector<Packet> levels;
};

/// Makes sure that any players whom the lobby lets start make a match. `setup` becomes that of the saved match, if
/// there is one, and gets the format that its levels call for. Of a great many levels, it keeps those that are drawn.
Result<Preparation> prepare(const Catalog& catalog, MatchSetup& setup, const std::optional<Match>& saved, int lateBots,
                            const SeatPlan& plan, std::optional<HostedPack>& pack);

} // namespace gridfire::net
