#pragma once

#include "ui/input/SeatInputs.h"
#include "ui/play/Stage.h"

namespace gridfire {

class TurnControls;

/// A match that people play here: their input, the 3-2-1, pause, and the results.
class PlayScreen : public Stage {
    Q_OBJECT

public:
    /// What the owner adds to the menus, after Resume or Next round. The first of `afterMatch` is the main one.
    struct Menus {
        std::vector<Answer> duringMatch;
        std::vector<Answer> afterMatch;
    };

    PlayScreen(Feed& feed, const PlayContext& context, Menus menus, QWidget* parent = nullptr);

    ~PlayScreen() override;

    void pause();

Q_SIGNALS:
    /// Of a round, or of the match.
    void resultShown();
    /// The final result is showing.
    void matchOver();
    /// Esc was pressed on it.
    void dismissed();

protected:
    struct Menu {
        enum class Kind : std::uint8_t { Pause, RoundResult, MatchResult, Question };

        Kind kind{};
        QString title;
        QWidget* content = nullptr;
        std::vector<Answer> answers;
    };

    // What a match that runs elsewhere does otherwise.
    virtual void setPaused(bool isPaused);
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

    /// Gives the keys to this cover, without pausing. Esc takes it away.
    void lookAway(QWidget* widget);
    /// Takes the cover away. A match that stood still goes on after a short countdown.
    void resume();
    /// Counts the keys and buttons that went down while the match could not see them, or did not run.
    void pickUpHeldControls();

    int ticksDue(int counted) override;
    Inputs takeInputs() override;
    void showResult() override;
    void frameShown() override;
    void wasCut() override;

    bool event(QEvent* event) override;

private:
    bool areOnlyBotsLeft() const;
    void addTurnControls();
    /// A row of what a turn-based game offers just now; null for any other.
    QWidget* makeTurnCommands();
    void askToResign();
    void askToGiveUp();
    void showBoard();
    void togglePause();
    bool needsCountdown() const;
    void unpause();
    /// The 3, 2 or 1 that is showing, or 0.
    int countdownNumber() const;
    void showPauseMenu();
    void showHelp();
    void showSettings();
    /// What the people hold, as ways on the level and not on the screen.
    Inputs turnedToLevel(Inputs inputs);
    bool isPlayedHere(const QKeyEvent& event) const;
    bool isForSeats(const QKeyEvent& event) const;
    bool handlePad(const PadEvent& event);
    bool handleKey(QKeyEvent& event);

    Devices& m_devices;
    Menus m_menus;
    SeatInputs m_inputs;
    /// Null unless the game is turn-based.
    TurnControls* m_turns = nullptr;
    bool m_isPaused = false;
    /// From a pause until its countdown ends. A guest's menu and the chat stop nothing.
    bool m_hasStoppedMatch = false;
    /// Of the countdown after a pause.
    int m_resumeTicksLeft = 0;
    /// Everybody quits with the next tick.
    bool m_givesUp = false;
    /// Nobody should have to watch bots finish a round at their own pace.
    bool m_isHurrying = false;
    bool m_areOnlyBotsLeft = false;
    int m_offerTicksLeft = 0;
};

} // namespace gridfire
