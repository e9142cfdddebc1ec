#pragma once

#include "gamecore/present/BoardSight.h"
#include "ui/platform/ScreenSaverInhibitor.h"
#include "ui/play/MenuPanel.h"
#include "ui/play/PlayContext.h"

#include <QPointer>

namespace gridfire {

class BoardPanel;
class Hud;
class PlayView;
class Ribbon;
class Toast;

/// Shows a feed as time passes: the board, the HUD beside it, and at most one panel over both. Playing and watching
/// a replay are both built on it.
class Stage : public QWidget {
    Q_OBJECT

public:
    const Feed& feed() const { return *m_feed; }

    /// Returns the menu or result that is showing, or null.
    MenuPanel* panel() const { return qobject_cast<MenuPanel*>(m_cover); }

    /// Sets the line at the foot of the HUD. Its %1, %2 and so on name the keys with these symbols on a US keyboard.
    void setHint(const QString& hint, const std::vector<Qt::Key>& keys = {});
    /// Shows a line over the board, which goes away by itself.
    void say(const QString& text);
    /// If the match is over and its result is still to come, the result comes now.
    void showFinalResultNow();

Q_SIGNALS:
    void ticksPassed(int count);

protected:
    /// The last blast and the winner's dance are left to be seen for this long before the result.
    static constexpr int afterglowTicks = 80;

    /// The feed must outlive the stage. `showsKeys` is for a match that people play here.
    Stage(Feed& feed, const PlayContext& context, bool showsKeys, QWidget* parent);

    /// Returns how many ticks to run when the metronome has counted so many.
    virtual int ticksDue(int counted) { return counted; }
    /// Returns what the people do in the coming tick.
    virtual Inputs takeInputs() { return {}; }
    /// This is called once for each round, when the afterglow is over.
    virtual void showResult() = 0;
    /// This is called when a round is seen to end, which is before its afterglow.
    virtual void roundEnded() {}
    /// This is called after the ticks of a frame.
    virtual void frameShown() {}
    /// This is called after the feed has jumped.
    virtual void wasCut() {}

    bool isTurnBased() const { return m_feed->game().info().isTurnBased(); }

    const PlayContext& context() const { return m_context; }
    PlayView& view() { return *m_view; }
    Hud& hud() { return *m_hud; }
    Metronome& metronome() { return *m_metronome; }

    void runTicks(int count);

    /// Shows the feed afresh, after it has jumped.
    void cut();
    void proceed();
    void retry();
    void skip();
    /// The result comes with the next tick.
    void skipAfterglow();

    /// Lays a widget over the stage and gives it the focus, in place of the last one; null takes that away.
    void cover(QWidget* widget);
    /// Covers the stage with a result, which at first ignores all keys but the exempt ones.
    void coverWithResult(MenuPanel* result, std::function<bool(const QKeyEvent&)> isExempt = {});
    bool isCovered() const { return !m_cover.isNull(); }

    /// These change the view and work the camera. They return whether the key or control is for that. Show the first
    /// releases too.
    bool useViewKey(const QKeyEvent& event);
    bool useViewControl(PadControl control);

    /// A match is held up if it stands still elsewhere while the metronome runs on.
    void setHeldUp(bool isHeldUp);

    /// Puts a strip along the bottom of the board.
    void setFooter(QWidget* footer);

    /// Makes the board give way to a strip of this height at its foot, for as long as the present cover lasts.
    void makeRoomUnderBoard(int height);

    const BoardSight& sight() const { return m_sight; }
    /// Returns null unless the game is turn-based.
    BoardPanel* boardPanel() { return m_boardPanel; }

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    /// Returns whether the feed has gone on to another round.
    bool followRound();
    /// Gives the board and the music the theme of the feed's scene.
    void followTheme();
    void announce();
    void showScore();
    void arrange();
    void applyPreferences();
    /// Whatever the board shows next comes gradually.
    void fadeBoard();
    void cycleView();
    void showHint();
    void updateScreenSaver();

    Feed* m_feed;
    PlayContext m_context;
    Metronome* m_metronome;
    PlayView* m_view;
    Hud* m_hud;
    Ribbon* m_ribbon;
    Toast* m_toast;
    /// The view that was last asked for, which is not the one shown if there is no 3D.
    std::optional<ViewKind> m_wantedView;
    RepeatSpotter m_repeats;
    QWidget* m_footer = nullptr;
    BoardSight m_sight{*m_feed};
    BoardPanel* m_boardPanel = nullptr;
    QPointer<QWidget> m_cover;
    int m_roomUnderBoard = 0;
    /// This is the match's status as far as the view has shown it.
    MatchStatus m_announced;
    int m_ticksSinceEnd = 0;
    QString m_hint;
    std::vector<Qt::Key> m_hintKeys;
    bool m_isHeldUp = false;
    /// The inhibitor exists while the match or replay runs in view.
    std::optional<ScreenSaverInhibitor> m_screenSaverInhibitor;
};

} // namespace gridfire
