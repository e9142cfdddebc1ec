#pragma once

#include "gamecore/present/BoardSight.h"
#include "gamecore/present/Chooser.h"
#include "ui/play/PlayContext.h"
#include "ui/style/Dialogs.h"

class QLabel;
class QPushButton;

namespace gridfire {

class BoardPointer;
class PlayView;

/// All that people do in a turn-based match. As a widget, it says whose turn it is and has the buttons.
class TurnControls final : public QWidget {
    Q_OBJECT

public:
    TurnControls(Feed& feed, const BoardSight& sight, PlayView& view, const PlayContext& context);

    /// What anybody at this computer has pressed works the one cursor.
    void usePresses(const Inputs& inputs);
    /// Call this once a tick with what they hold. It returns what the seats have decided.
    Inputs takeInputs(const Inputs& inputs);
    /// Returns whether the key is one of its own.
    bool useKey(const QKeyEvent& event);

    /// Follows the feed and the view.
    void refresh();
    /// Call this after the feed has jumped.
    void restart();

    /// Returns what the buttons can do just now, for a menu.
    std::vector<Answer> commands() const;
    /// Returns nothing if no move can be taken back.
    std::optional<Answer> takeBackCommand() const;

    /// Returns whoever is to move if they are here, and else the first here. Somebody must be playing here.
    Seat resigningSeat() const;
    void resign();

Q_SIGNALS:
    /// The feed has jumped.
    void tookBack();
    void resignRequested();
    void retryRequested();
    /// A player has pressed something while an earlier position is shown.
    void gameRequested();

private:
    QPushButton* addButton(const QString& name, const QString& label, const std::function<void()>& action);
    void showKeys();
    void skipShow();
    void choose(const std::optional<Choice>& choice);
    void askForHint();
    void showStatus();
    QString advice() const;
    bool isPuzzle() const { return m_feed.terms().retriesLosses; }

    Feed& m_feed;
    const BoardSight& m_sight;
    PlayView& m_view;
    PlayContext m_context;
    Chooser m_chooser;
    BoardPointer* m_pointer;
    Inputs m_decided;
    /// The chooser's offer is from this revision of the sight. It is empty before the first offer.
    std::optional<int> m_offered;
    /// A hint has been asked for since then.
    bool m_wantsHint = false;
    bool m_isTurned = m_sight.isTurned();
    /// The view shows this state of the chooser, with or without previews.
    std::optional<std::pair<Chooser::State, bool>> m_shown;
    int m_heldTicks = 0;

    QLabel* m_turn;
    QLabel* m_advice;
    QPushButton* m_hint = nullptr;
    QPushButton* m_hurry = nullptr;
    QPushButton* m_takeBack = nullptr;
    QPushButton* m_preview = nullptr;
    QPushButton* m_resign = nullptr;
    QPushButton* m_retry = nullptr;
};

} // namespace gridfire
