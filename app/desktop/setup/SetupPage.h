#pragma once

#include "app/desktop/setup/MatchForm.h"
#include "app/desktop/setup/SeatingPage.h"

namespace gridfire {

class LevelList;
class Race;

/// Asks who plays some levels of one game, and by which rules. It remembers the last choices for each game.
class SetupPage final : public SeatingPage {
    Q_OBJECT

public:
    /// There is at least one level, and all are of this game and have no errors.
    SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context);

    MatchForm& form() { return *m_form; }
    /// If the page is for one mission, it offers to race and to watch its proof. The race must outlive the page.
    void offerClears(Race& race);

private:
    MatchSetup matchSetup() const override;
    void refresh() override;
    void remember() const override;

    QWidget* makeRules(const Library& library);
    void fillSeatsThatAreNeeded();

    const Game& m_game;
    std::vector<Level> m_levels;
    MatchForm* m_form = nullptr;
    /// It is null unless several levels are played one by one.
    LevelList* m_list = nullptr;
};

} // namespace gridfire
