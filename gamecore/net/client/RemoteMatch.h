#pragma once

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/net/prediction/TickQueue.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

class Client;

/// What a Client knows of one match, and shares with its RemoteFeed.
struct RemoteMatch {
    /// These return false if the message makes no sense.
    bool take(const Update& update, Time now);
    bool take(const NextScene& next, Time now);
    void take(const TickNews& news);

    bool hasScene() const { return ticks.taken.scene != nullptr; }
    const MatchStatus& latestStatus() const { return ticks.newest().status; }
    Controls heldControls() const;

    const Game* game = nullptr;
    MatchBegins begins;
    /// It is null once the client has no more to do with this match.
    Client* client = nullptr;

    SceneDecoder decoder;
    TickQueue ticks;
    /// The next tick, as far as it is known.
    ReceivedTick coming;
    PerSeat<ActionSet> held;
};

} // namespace gridfire::net
