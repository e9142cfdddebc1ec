#pragma once

#include "app/desktop/Page.h"
#include "gamecore/store/matches/ScoreWords.h"

class QListWidget;

namespace gridfire {

class PlayScreen;

/// A game's high scores: a list of its tables, and beside that the chosen one.
class ScoresPage final : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(const Game& game);

private:
    /// Shows the next player's scores alone, and after the last player's everybody's again.
    void chooseNextPlayer();
    void listTables();
    void showTable();

    const GameInfo& m_game;
    std::vector<HighScore> m_all;
    std::vector<Profile> m_profiles = Profiles().all();
    /// It is the number of profiles while everybody's scores are shown.
    std::size_t m_player = m_profiles.size();
    std::vector<ScoreList> m_lists;
    QPushButton* m_playerButton = nullptr;
    QListWidget* m_tables = nullptr;
    QHBoxLayout* m_row = nullptr;
    QWidget* m_panel = nullptr;
};

/// Call this when a screen shows a result. It keeps the scores of the people here, if the game has any, and says under
/// the result what places they took.
void keepHighScores(const PlayScreen& screen, const Catalog& catalog);

} // namespace gridfire
