#pragma once

#include "gamecore/model/parts/MissionScene.h"
#include "ui/input/SeatInputs.h"
#include "ui/play/FastForward.h"
#include "ui/play/PauseMenu.h"
#include "ui/play/Stage.h"

namespace gridfire {

class BriefingCard;

/// A match that people play here: their input, the 3-2-1, pause, and the results.
class PlayScreen : public Stage {
    Q_OBJECT

public:
    /// What the owner adds to the menus, after Resume or Next round. The first of `afterMatch` is the main one.
    struct Menus {
        std::vector<Answer> duringMatch;
        std::vector<Answer> afterMatch;
        /// If it is set, it returns answers that depend on how the match has ended. They come before `afterMatch`.
        std::function<std::vector<Answer>()> onwards;
    };

    PlayScreen(Feed& feed, const PlayContext& context, Menus menus, QWidget* parent = nullptr);

    ~PlayScreen() override;

    void pause();
    /// Begins another try at the current round at once, if the feed allows that.
    void restart();

    /// Adds a line, such as "A new best time!", to the result of the mission that has just ended.
    void addResultNote(const QString& note) { m_resultNotes.push_back(note); }

Q_SIGNALS:
    /// The menu is now the screen's panel.
    void menuShown(gridfire::Menu::Kind kind);
    /// A mission has been cleared or lost after this many ticks, here or on a server. Its result is still to come. A
    /// spectator's screen says so too: the feed's `ownSeatsInRound` are those who have played it here.
    void missionEnded(const gridfire::Level& level, const gridfire::part::MissionEnd& end, int ticks);
    /// The result of a round, or of the match, is showing.
    void resultShown();
    /// The final result is showing.
    void matchOver();
    /// Esc was pressed on the final result.
    void dismissed();

protected:
    // A match that runs on a server overrides these.
    virtual void setPaused(bool isPaused) { metronome().setRunning(!isPaused); }
    virtual bool canStopMatch() const { return true; }
    virtual void stopForResult() { metronome().stop(); }
    /// The window has lost the focus, or a player their gamepad.
    virtual void lostAttention() { pause(); }
    /// A seat's key or button has gone down or up.
    virtual void inputNoted() {}
    virtual bool mayHurry() const { return true; }
    virtual void showMenu(const Menu& menu);
    /// Returns whether the key, which is no seat's, was used. It is asked on a menu too.
    virtual bool useOwnKey(const QKeyEvent& /*event*/) { return false; }

    /// Whether the key that restarts works now. It does not while a player here needs it for the game.
    bool hasRestartKey() const;

    /// Gives the keys to this cover, without pausing. Esc takes it away.
    void lookAway(QWidget* widget);
    /// Takes the cover away. A match that stood still goes on after a short countdown.
    void resume();
    /// Counts the keys and buttons that went down while the match could not see them, or did not run.
    void pickUpHeldControls();

    int ticksDue(int counted) override;
    Inputs takeInputs() override;
    void showResult() override;
    void roundEnded() override;
    void frameShown() override;
    void wasCut() override;

    bool event(QEvent* event) override;

private:
    bool areOnlyBotsLeft() const { return mayHurry() && FastForward::areOnlyBotsLeft(feed()); }
    void reportUnplugged(Seat seat);
    std::vector<Answer> answersToResult(Menu::Kind kind);
    void showBoard();
    /// The briefing stays after the countdown until somebody moves, so that there is time to read it.
    void updateBriefing();
    /// Whether this is the key that restarts a mission which is not cleared.
    bool isRestartKey(const QKeyEvent& event) const;
    void togglePause();
    bool needsCountdown() const;
    void unpause();
    /// Returns the 3, 2 or 1 that is showing, or 0.
    int countdownNumber() const;
    /// Turns the directions on the screen into directions on the level.
    Inputs turnedToLevel(Inputs inputs);
    bool isPlayedHere(const QKeyEvent& event) const;
    bool isForSeats(const QKeyEvent& event) const;
    /// Whether this is a board game, and no menu or page hides its board.
    bool isBoardInSight() const;
    bool handlePad(const PadEvent& event);
    bool handleKey(QKeyEvent& event);

    Devices& m_devices;
    Menus m_menus;
    SeatInputs m_inputs;
    /// The controls are null unless the game is turn-based.
    TurnControls* m_turns = nullptr;
    PauseMenu* m_pauseMenu = nullptr;
    bool m_isPaused = false;
    /// This holds from a pause until its countdown ends. A guest's menu and the chat stop nothing.
    bool m_hasStoppedMatch = false;
    /// What is left of the countdown after a pause.
    int m_resumeTicksLeft = 0;
    /// Everybody quits with the next tick.
    bool m_givesUp = false;
    /// It is null once the round is under way.
    BriefingCard* m_briefing = nullptr;
    RepeatSpotter m_restartRepeats;
    QStringList m_resultNotes;
    FastForward m_fastForward;
};

} // namespace gridfire
