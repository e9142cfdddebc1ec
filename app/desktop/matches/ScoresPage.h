#pragma once

#include "gamecore/model/Game.h"

#include <QWidget>

namespace gridfire {

class PlayScreen;

/// A game's high scores, its tables side by side.
class ScoresPage final : public QWidget {
    Q_OBJECT

public:
    explicit ScoresPage(const Game& game);

Q_SIGNALS:
    void closed();
};

/// For a screen that shows a result: keeps the scores of the people here, if the game has any, and says under
/// the result what places they took.
void keepHighScores(const PlayScreen& screen);

} // namespace gridfire
