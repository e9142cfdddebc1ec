#pragma once

#include "app/terminal/pages/MatchPage.h"
#include "gamecore/net/RemoteFeed.h"

namespace gridfire::terminal {

/// Moves a feed on, and tells the page of each step. On a fast line, scenes are shown as they come. On a slow one the
/// feed predicts, and gets a frame in each tick for as long as anything moves. `now` is as for MatchPage.
class Frames {
public:
    /// Both outlive it.
    Frames(net::RemoteFeed& feed, MatchPage& page);

    /// Shows what is due. Returns the time at which that is next needed, if no key or scene comes.
    std::optional<int> show(int now);
    /// Shows all that is waiting, since no more will come.
    void drain(int now);

private:
    net::RemoteFeed& m_feed;
    MatchPage& m_page;
    int m_shownAt = -1;
    /// The ticks that pass while nothing moves need no frames.
    bool m_isMoving = false;
};

} // namespace gridfire::terminal
