#pragma once

#include "gamecore/model/Game.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace gridfire {

struct MatchSetup;

/// The foot of a page that leads to a match: the level's picture, the rules or some words, and the main button.
class FootPanel : public QFrame {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{160, 102};

    explicit FootPanel(QWidget* mainButton);

    /// Beside a tall middle, the picture stands over the button. It replaces the last middle, which is not deleted.
    void setMiddle(QWidget* middle, bool isTall);
    void showLevel(const Level& level, const Game& game);
    /// Shows how a match begins whose level the game makes up. Its seats must fit.
    void showFirstRound(const MatchSetup& setup, const Game& game);

private:
    QGridLayout* m_grid;
    QLabel* m_picture;
    QWidget* m_mainButton;
};

} // namespace gridfire
