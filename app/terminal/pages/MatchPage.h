#pragma once

#include "app/terminal/input/Outbox.h"
#include "app/terminal/input/Steering.h"
#include "app/terminal/input/Turns.h"
#include "app/terminal/pages/Board.h"
#include "app/terminal/pages/Layout.h"
#include "app/terminal/pages/Panels.h"
#include "gamecore/match/Feed.h"

namespace gridfire::terminal {

/// A match: the board, what stands round it, and its keys. `now` counts ticks of real time, from any beginning.
///
/// No scenes come while nothing happens but a fuse burning or a beam travelling, so the page has a clock of its own.
class MatchPage {
public:
    /// All of these outlive it.
    MatchPage(const Setting& setting, const Feed& feed, Outbox& outbox, int now);

    /// After each step of the feed.
    void takeIn(bool isNewScene, int now);
    /// Before the setting says that the match is paused or goes on.
    void keepTime(int now);
    void press(Key key, int now);

    /// Whether the player is still in a round that is going on.
    bool isPlaying() const;
    /// Whether a move is still being shown.
    bool isShowing() const;
    Size levelSize() const { return m_feed.scene().terrain.size(); }
    Hints hints() const;

    /// All is drawn anew.
    void place(const Layout& layout);
    /// What stands round the board is drawn anew.
    void invalidate() { m_shown.reset(); }
    /// Gives the time at which it will next look different, if it will with no new scene or key.
    std::optional<int> draw(Canvas& canvas, int now);
    /// Where the terminal's cursor belongs.
    std::optional<Cell> cursor() const;

private:
    /// All that changes round the board from scene to scene.
    struct Facts {
        /// The countdown is in whole seconds.
        MatchStatus status;
        std::vector<SeatState> seats;
        std::vector<Stat> stats;
        std::vector<bool> listed;
        bool hasLanded = true;
        bool isShowing = false;
        /// Of the first remark that is for the player.
        std::vector<Remark::Line> remark;

        bool operator==(const Facts&) const = default;
    };

    bool isTurnBased() const { return m_setting.game.pacing == Pacing::OnInput; }
    bool isClockRunning() const;
    int tick() const;
    /// When the last move has had its effect, which is not given away before.
    int landingTick() const;
    const SeatState* ownSeat() const;
    Facts facts() const;

    // MatchPanels.cpp
    void drawPanels(Canvas& canvas, const Facts& facts) const;
    /// And whether it is urgent.
    std::pair<QString, bool> news(const Facts& facts) const;
    Line status(const Facts& facts) const;
    Lines side(const Facts& facts) const;
    Lines notes() const;

    const Setting& m_setting;
    const Feed& m_feed;
    Outbox& m_outbox;
    Board m_board;
    Steering m_steering;
    Turns m_turns;
    Layout m_layout;

    int m_now;
    /// For how long the clock has run since the last scene.
    int m_age = 0;
    MatchStatus m_status;
    /// As of the last move that has landed, and without their positions.
    std::vector<SeatState> m_seats;
    /// The player's own, and what they were before they last changed.
    std::vector<Stat> m_stats;
    std::vector<Stat> m_statsBefore;
    std::optional<Facts> m_shown;
};

} // namespace gridfire::terminal
