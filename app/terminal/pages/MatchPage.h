#pragma once

#include "app/terminal/input/Outbox.h"
#include "app/terminal/input/Steering.h"
#include "app/terminal/pages/Board.h"
#include "app/terminal/pages/MatchPanels.h"

namespace gridfire::terminal {

/// A match: the board, what stands round it, and its keys. `now` counts ticks of real time, from any beginning.
///
/// No scenes come while nothing happens but a fuse burning or a beam travelling, so the page has a clock of its own.
class MatchPage {
public:
    /// All of these outlive it.
    MatchPage(const PageContext& context, const Feed& feed, Outbox& outbox, int now);

    /// Call this after each step of the feed.
    void takeIn(bool isNewScene, int now);
    /// Call this before the lobby says that the match is paused or goes on.
    void keepTime(int now);
    void press(Key key, int now);

    /// Whether the player is still in a round that is going on, if only on the rim.
    bool isPlaying() const;
    /// Whether a move is still being shown.
    bool isShowing() const;
    bool hasCharacter() const { return ownSeat() != nullptr; }
    bool isMission() const { return m_feed.terms().retriesLosses; }
    /// Whether the key for it begins another try now. A clear is not given up so lightly.
    bool canRetry() const { return isMission() && m_feed.canRetry() && m_status.outcome.state != Outcome::State::Won; }
    Briefing briefing() const { return Briefing::of(m_feed); }
    /// Lists the player's whole build, if they have one.
    Lines ownBuild(int width) const;
    Size levelSize() const { return m_feed.scene().terrain.size(); }
    Hints hints() const;

    /// All is drawn anew.
    void place(const Layout& layout);
    /// What stands round the board is drawn anew.
    void invalidate() { m_panels.invalidate(); }
    /// Returns the time at which it will next look different, if it will with no new scene or key.
    std::optional<int> draw(Canvas& canvas, int now);
    /// Returns where the terminal's cursor belongs.
    std::optional<Cell> cursor() const;

private:
    bool isTurnBased() const { return m_context.game.isTurnBased(); }
    bool isClockRunning() const;
    int tick() const;
    const SeatState* ownSeat() const;
    /// Returns whether the key has turned the board, or led to another position.
    bool look(Key key);

    const PageContext& m_context;
    const Feed& m_feed;
    Outbox& m_outbox;
    Board m_board;
    Steering m_steering;
    Turns m_turns;
    BoardSight m_sight{m_feed};
    MatchPanels m_panels{m_context, m_feed, m_turns, m_sight};
    Layout m_layout;

    int m_now;
    /// For how long the clock has run since the last scene.
    int m_age = 0;
    MatchStatus m_status;
    bool m_rides = false;
};

} // namespace gridfire::terminal
