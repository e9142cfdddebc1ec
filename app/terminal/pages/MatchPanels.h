#pragma once

#include "app/terminal/input/Turns.h"
#include "app/terminal/pages/Layout.h"
#include "app/terminal/pages/Panels.h"
#include "gamecore/present/BoardSight.h"

namespace gridfire::terminal {

/// Draws what stands round the board of a match: the title, the players, the legend, and the player's own line.
class MatchPanels {
public:
    /// All of these outlive it.
    MatchPanels(const PageContext& context, const Feed& feed, const Turns& turns, const BoardSight& sight)
        : m_context(context), m_feed(feed), m_turns(turns), m_sight(sight), m_hud(HudModel::of(feed)) {}

    /// Makes the next call of `draw` draw everything.
    void invalidate() { m_shown.reset(); }
    /// Draws nothing unless something has changed. `tick` is the tick of the scene that is being shown.
    void draw(Canvas& canvas, const Layout& layout, int tick);

private:
    /// All that changes from scene to scene, apart from the HUD's model.
    struct Facts {
        /// Its countdown is in whole seconds.
        MatchStatus status;
        std::vector<bool> listed;
        bool hasLanded = true;
        bool isShowing = false;
        /// The lines of the first remark that is for the player.
        std::vector<Remark::Line> remark;
        /// The text of the sign that the player stands on.
        std::string sign;
        bool canRetry = false;
        std::vector<KnockOutLine> falls;

        bool operator==(const Facts&) const = default;
    };

    Facts factsAt(int tick) const;
    void takeModel();
    /// Returns null for a spectator.
    const HudModel::Card* ownCard() const;
    Phrase title() const;
    /// Returns what is happening, and whether that is urgent.
    std::pair<QString, bool> news(const Facts& facts) const;
    Line status(const Facts& facts) const;
    Line absenceOf(const HudModel::Card& own) const;
    Line hintsOf(const HudModel::Card& own) const;
    /// Returns what is said of a mission or a boss above the players, which may be nothing.
    Lines mission(const Facts& facts, int width) const;
    /// Returns nothing unless there are clocks.
    Line clocks() const;
    Lines side(const Facts& facts, Area area) const;
    Lines notes(const Facts& facts, Area area) const;

    const PageContext& m_context;
    const Feed& m_feed;
    const Turns& m_turns;
    const BoardSight& m_sight;
    /// It is as of the last move that has landed.
    HudModel m_hud;
    /// What the player's own stats were before they last changed.
    std::vector<ShownStat> m_statsBefore;
    std::optional<Facts> m_shown;
};

} // namespace gridfire::terminal
