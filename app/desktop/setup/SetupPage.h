#pragma once

#include "app/desktop/setup/MatchForm.h"
#include "app/desktop/setup/SeatingPage.h"

namespace gridfire {

class FootPanel;
class LevelList;
class Race;

/// Asks who plays some levels of one game, and by which rules. It remembers the last choices for each game.
class SetupPage final : public SeatingPage {
    Q_OBJECT

public:
    /// There is at least one level, and all are of this game and have no errors. If they `areRandom`, the match
    /// shuffles those of them that fit its players.
    SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context,
              bool areRandom = false);

    /// Whether the last match of this game that was set up was on random levels.
    static bool wereLevelsRandom(const Game& game);

    MatchForm& form() { return *m_form; }
    /// If the page is for one mission, it offers to race and to watch its proof. The race must outlive the page.
    void offerClears(Race& race);

Q_SIGNALS:
    /// The user has switched random levels on or off. The page has remembered its choices for the one that replaces it.
    void randomLevelsToggled(bool areRandom);

private:
    MatchSetup matchSetup() const override;
    void refresh() override;
    void remember() const override;

    QString title() const;
    QWidget* makeRandomSwitch();
    void fillSeatsThatAreNeeded();
    void showPicture();

    const Game& m_game;
    std::vector<Level> m_levels;
    bool m_areRandom;
    MatchForm* m_form;
    FootPanel* m_foot;
    /// It is null unless the levels are random.
    QLabel* m_count = nullptr;
    /// It is null unless several levels are played one by one.
    LevelList* m_list = nullptr;
};

} // namespace gridfire
