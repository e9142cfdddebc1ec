#pragma once

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/net/wire/Messages.h"

#include <deque>
#include <functional>

namespace gridfire::net {

/// What a Client knows of one match, and shares with its RemoteFeed.
struct RemoteMatch {
    struct Tick {
        MatchStatus status;
        int levelIndex = 0;
        /// None if it stays as it was.
        std::optional<Scene> scene;
    };

    /// Returns false if it makes no sense.
    bool take(const Update& update);
    bool take(const NextScene& next);

    /// Tells the server again what is held, which it forgets when a connection breaks.
    void repeatHeld() const;

    const Game* game = nullptr;
    MatchBegins begins;
    /// Empty once the client has no more to do with this match.
    std::function<void(ClientMessage)> send;
    std::function<void()> proceed;

    SceneDecoder decoder;
    Update latest;
    /// It has a scene from the first Update on.
    Tick shown;
    std::deque<Tick> waiting;
    PerSeat<ActionSet> held;
};

} // namespace gridfire::net
