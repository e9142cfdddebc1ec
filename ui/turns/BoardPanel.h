#pragma once

#include "gamecore/present/BoardSight.h"
#include "ui/input/Devices.h"

#include <QWidget>

class QFrame;
class QKeyEvent;
class QLabel;
class QPushButton;

namespace gridfire {

class Clocks;
class MoveList;
class PlayView;

/// What stands beside a board game for players and watchers alike: the clocks, a puzzle's text, and the list of moves.
/// It turns the board and looks back at earlier positions, and says over the board while it does that.
class BoardPanel final : public QWidget {
    Q_OBJECT

public:
    /// All of these outlive it.
    BoardPanel(const Feed& feed, BoardSight& sight, PlayView& view, const Devices& devices, QWidget* parent);

    /// Puts a widget over the list of moves.
    void add(QWidget* widget);
    /// Follows the feed, the sight and the view.
    void refresh();

    /// These return whether the key or the control is one of its own. One that a seat needs for the game never is.
    bool useKey(const QKeyEvent& event);
    bool useControl(const PadEvent& event);

    /// Ends a look back.
    void returnToGame();

Q_SIGNALS:
    /// The sight has another scene, which does not follow from the last.
    void sightChanged();

private:
    QPushButton* makeTool(const QString& name, const char* iconName, const std::function<void()>& action);
    void makeBanner();
    void showKeys();
    void lookAt(int moves);
    bool isForGame(const std::optional<Slot>& slot) const;

    const Feed& m_feed;
    BoardSight& m_sight;
    PlayView& m_view;
    const Devices& m_devices;
    Clocks* m_clocks;
    QLabel* m_lesson;
    MoveList* m_moves;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QPushButton* m_turn;
    /// Both lie over the board.
    QFrame* m_banner = nullptr;
    QLabel* m_caption = nullptr;
};

} // namespace gridfire
