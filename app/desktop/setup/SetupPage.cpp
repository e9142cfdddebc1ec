#include "app/desktop/setup/SetupPage.h"

#include "app/desktop/setup/FootPanel.h"
#include "app/desktop/setup/LevelList.h"
#include "app/desktop/setup/RandomLevels.h"
#include "app/desktop/setup/SetupSettings.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/MadeUpLevels.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ClearPanel.h"

namespace gridfire {
namespace {

constexpr const char* randomLevelsSetting = "randomLevels";

} // namespace

SetupPage::SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context,
                     bool areRandom)
    : SeatingPage(game, roomiestOf(levels, game), game.seatsOn(roomiestOf(levels, game)), context), m_game(game),
      m_levels(std::move(levels)), m_areRandom(areRandom), m_form(new MatchForm(game, m_levels, library)),
      m_foot(new FootPanel(startButton())) {
    m_foot->setMiddle(m_form, m_form->isTall());
    showPicture();
    if (areRandom) {
        m_form->choice().shuffleLevels();
    } else if (m_levels.size() > 1 && !m_form->choosesLevels()) {
        m_list = new LevelList(m_levels, library.catalog());
    }
    fillSeatsThatAreNeeded();
    arrange(title(), m_list, m_foot, offersRandomLevels(game, m_levels.front()) ? makeRandomSwitch() : nullptr);
    connect(m_form, &MatchForm::changed, this, &SetupPage::refresh);
    if (game.info().parts.find<part::MadeUpLevels>() != nullptr) {
        connect(m_form, &MatchForm::changed, this, [this] {
            showPicture();
            setTitle(title());
        });
    }
}

/// Unless a seed has been typed, a level that is made up is shown by an example.
void SetupPage::showPicture() {
    if (m_form->choice().value(m_game.info().parts.get<part::MadeUpLevels>().option)) {
        MatchSetup setup = m_form->setup(0);
        setup.seats = firstSeats(1);
        m_foot->showFirstRound(setup, m_game);
    } else {
        m_foot->showLevel(m_levels.front(), m_game);
    }
}

bool SetupPage::wereLevelsRandom(const Game& game) {
    return UserSettings().value(setupSettingOf(game, randomLevelsSetting)).toBool();
}

QString SetupPage::title() const {
    const QString name = shortened(translate(textOfLevel(m_levels.front(), m_levels.front().name)), 32);
    if (m_areRandom || m_form->choosesLevels()) {
        return translate(m_game.info().title);
    }
    if (const std::optional<Phrase> own = termsOf(m_game.info(), m_form->choice().rules()).title) {
        return translate(*own);
    }
    return m_levels.size() == 1 ? name : tr("%1 and %n more", nullptr, static_cast<int>(m_levels.size()) - 1).arg(name);
}

QWidget* SetupPage::makeRandomSwitch() {
    QPushButton* button = makeButton("dice", tr("Random levels"), [this] {
        remember();
        Q_EMIT randomLevelsToggled(!m_areRandom);
    });
    button->setCheckable(true);
    button->setChecked(m_areRandom);
    button->setToolTip(tr("Each round is on another of the levels that fit the players"));
    auto* corner = new QWidget;
    QHBoxLayout* row = makeRow({button}, {corner, QMargins(), 10});
    if (m_areRandom) {
        m_count = makeLabel({}, "dim");
        m_count->setObjectName("levelCount");
        row->insertWidget(0, m_count);
    }
    return corner;
}

void SetupPage::offerClears(Race& race) {
    if (m_levels.size() == 1 && missionOf(m_game, m_levels.front())) {
        auto* shelf = new ClearShelf(m_game, m_levels.front());
        shelf->setParent(this);
        layout()->addWidget(new ClearPanel(*shelf, race, *this, context(), Qt::Horizontal));
    }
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
    if (offersRandomLevels(m_game, m_levels.front())) {
        UserSettings().setValue(setupSettingOf(m_game, randomLevelsSetting), m_areRandom);
    }
}

MatchSetup SetupPage::matchSetup() const {
    MatchSetup setup = seated(m_form->setup(context().newSeed()));
    if (m_areRandom) {
        setup.levels = levelsThatFit(std::move(setup.levels), m_game, setup.seats);
    }
    // One level is played as often as it takes.
    if (m_areRandom && !setup.terms(m_game.info()).format->suits(setup.levelCount())) {
        setup.rules.format.clear();
    }
    return setup;
}

void SetupPage::refresh() {
    const int missing = fewestSeatsOn(m_game, m_levels.front()) - seated({}).seats.size();
    // A run can be won whatever its rooms, and a room that is played by itself is checked when it starts.
    const Result<> winnable = m_form->choosesLevels() || missing > 0 ? Result<>() : checkWinnable(m_game, matchSetup());
    showHint(missing > 0 ? seatsMissing(missing) : (winnable ? QString() : translateSentence(winnable.error())));
    m_form->choice().setHasTeams(teams().hasTeammates());
    if (m_count != nullptr) {
        m_count->setText(tr("%n level(s) for these players", nullptr, matchSetup().levelCount()));
    }
    if (m_list != nullptr) {
        m_list->setNotes(forecastSeating(m_game, matchSetup()));
    }
}

} // namespace gridfire
