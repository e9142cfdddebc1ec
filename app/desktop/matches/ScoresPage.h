#pragma once

#include "app/desktop/Page.h"
#include "gamecore/model/Game.h"

namespace gridfire {

class PlayScreen;

/// A game's high scores, its tables side by side.
class ScoresPage final : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(const Game& game);
};

/// Call this when a screen shows a result. It keeps the scores of the people here, if the game has any, and says under
/// the result what places they took.
void keepHighScores(const PlayScreen& screen);

} // namespace gridfire
