#pragma once

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/net/wire/Messages.h"

#include <deque>

namespace gridfire::net {

class Client;

/// What a Client knows of one match, and shares with its RemoteFeed.
struct RemoteMatch {
    struct Tick {
        MatchStatus status;
        int levelIndex = 0;
        /// It is empty if the scene stays as it was.
        std::optional<Scene> scene;
    };

    /// Returns false if the message makes no sense.
    bool take(const Update& update);

    Controls heldControls() const;

    const Game* game = nullptr;
    MatchBegins begins;
    /// It is null once the client has no more to do with this match.
    Client* client = nullptr;

    SceneDecoder decoder;
    Update latest;
    /// It has a scene from the first Update on.
    Tick shown;
    std::deque<Tick> waiting;
    PerSeat<ActionSet> held;
};

} // namespace gridfire::net
