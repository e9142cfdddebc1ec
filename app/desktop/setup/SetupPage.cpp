#include "app/desktop/setup/SetupPage.h"

#include "app/desktop/setup/LevelList.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ClearPanel.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {

SetupPage::SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context)
    : SeatingPage(game, roomiestOf(levels, game), game.seatsOn(roomiestOf(levels, game)), context), m_game(game),
      m_levels(std::move(levels)) {
    const QString name = shortened(translate(textOfLevel(m_levels.front(), m_levels.front().name)), 32);
    const QString title =
        m_levels.size() == 1 ? name : tr("%1 and %n more", nullptr, static_cast<int>(m_levels.size()) - 1).arg(name);
    QWidget* rules = makeRules(library);
    if (m_levels.size() > 1 && !m_form->choosesLevels()) {
        m_list = new LevelList(m_levels, library.catalog());
    }
    fillSeatsThatAreNeeded();
    arrange(m_form->choosesLevels() ? translate(game.info().title) : title, m_list, rules);
    connect(m_form, &MatchForm::changed, this, &SetupPage::refresh);
}

void SetupPage::offerClears(Race& race) {
    if (m_levels.size() == 1 && missionOf(m_game, m_levels.front())) {
        auto* shelf = new ClearShelf(m_game, m_levels.front());
        shelf->setParent(this);
        layout()->addWidget(new ClearPanel(*shelf, race, *this, context(), Qt::Horizontal));
    }
}

QWidget* SetupPage::makeRules(const Library& library) {
    QFrame* panel = makePanel();
    QLabel* picture = makeLabel();
    picture->setPixmap(thumbnailOf(m_levels.front(), m_game, {170, 116}, devicePixelRatio(), Slant::Tilted));
    QHBoxLayout* row = makeRow({picture}, {panel, QMargins(12, 10, 20, 10), 12});
    m_form = new MatchForm(m_game, m_levels, library, *row);
    row->addStretch();
    row->addWidget(startButton());
    return panel;
}

/// The seats that were left empty last time, on a level with monsters, may leave nobody to beat on this one.
void SetupPage::fillSeatsThatAreNeeded() {
    MatchSetup setup = seated({.levels = m_levels});
    const SeatSet taken = setup.seats;
    if (!m_form->choosesLevels() && taken.size() >= m_game.info().seats.min) {
        seatBotsUntilWinnable(m_game, setup, Skill::Easy);
        seatEasyBots(setup.seats.without(taken));
    }
}

void SetupPage::remember() const {
    SeatingPage::remember();
    m_form->remember();
}

MatchSetup SetupPage::matchSetup() const {
    return seated(m_form->setup(context().newSeed()));
}

void SetupPage::refresh() {
    const int missing = m_game.info().seats.min - seated({}).seats.size();
    // A run can be won whatever its rooms, and a room that is played by itself is checked when it starts.
    const Result<> winnable = m_form->choosesLevels() || missing > 0 ? Result<>() : checkWinnable(m_game, matchSetup());
    showHint(missing > 0 ? seatsMissing(missing) : (winnable ? QString() : translateSentence(winnable.error())));
    if (m_list != nullptr) {
        m_list->setNotes(forecastSeating(m_game, matchSetup()));
    }
}

} // namespace gridfire
