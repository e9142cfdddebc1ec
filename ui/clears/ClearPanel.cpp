#include "ui/clears/ClearPanel.h"

#include "gamecore/present/Stats.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

bool isSameClear(const Clear& one, const Clear& other) {
    return one.players == other.players && one.seed == other.seed && one.script == other.script;
}

} // namespace

ClearPanel::ClearPanel(const ClearShelf& shelf, Race& race, QWidget& page, const PlayContext& context,
                       Qt::Orientation orientation)
    : m_shelf(shelf), m_race(race), m_page(page), m_context(context), m_orientation(orientation) {
    setObjectName("clears");
    setProperty("role", orientation == Qt::Vertical ? "card" : "panel");
    makeColumn({}, {this, orientation == Qt::Vertical ? QMargins() + 18 : QMargins(14, 6, 10, 6)});
    connect(&shelf, &ClearShelf::changed, this, [this] {
        fill();
        setVisible(!m_shelf.won().empty());
    });
    fill();
    if (shelf.won().empty()) {
        hide();
    }
}

void ClearPanel::makeCompact() {
    m_isCompact = true;
    setProperty("role", {});
    layout()->setContentsMargins({});
    fill();
}

void ClearPanel::fill() {
    delete std::exchange(m_entries, new QWidget);
    m_raceButtons.clear();
    QVBoxLayout* column = makeColumn({}, {m_entries, QMargins(), m_orientation == Qt::Vertical ? 18 : 4});
    for (const ClearShelf::Won& won : m_shelf.won()) {
        column->addLayout(makeEntry(won));
    }
    layout()->addWidget(m_entries);
    layout()->setAlignment(m_entries, Qt::AlignVCenter);
    showRace();
}

QLayout* ClearPanel::makeEntry(const ClearShelf::Won& won) {
    QLabel* headline = makeWrappedLabel(translate(won.shown.headline.arg(clockText(won.ticks / ticksPerSecond))));
    headline->setObjectName("clearHeadline");
    const std::size_t index = m_raceButtons.size();
    QPushButton* race = makeButton("race", tr("Race the ghost"), [this, index, clear = won.shown.clear] {
        m_race.choose(m_shelf.level(), m_raceButtons[index]->isChecked() ? std::optional(clear) : std::nullopt);
        showRace();
        Q_EMIT raceChanged();
    });
    race->setCheckable(true);
    m_raceButtons.push_back(race);
    QPushButton* watch = makeButton("watchClear", tr("Watch"), [this, shown = won.shown] {
        watchClearOver(m_page, m_shelf.game(), m_shelf.level(), shown, m_context);
    });
    watch->setIcon(icon("spectate"));
    for (QPushButton* button : m_isCompact ? QList{race, watch} : QList<QPushButton*>()) {
        button->setAccessibleName(button->text());
        button->setToolTip(button->text());
        button->setText({});
        button->setProperty("role", "small");
    }
    if (m_orientation == Qt::Horizontal) {
        // On a page, a click must not take the focus from the main button.
        race->setFocusPolicy(Qt::TabFocus);
        watch->setFocusPolicy(Qt::TabFocus);
        return makeRow({{headline, 1}, race, watch}, {.spacing = 8});
    }
    headline->setAlignment(Qt::AlignCenter);
    return makeColumn({headline, race, watch}, {.spacing = 9});
}

void ClearPanel::showRace() {
    const std::optional<Clear> raced = m_race.ghostOn(m_shelf.level());
    for (std::size_t index = 0; index < m_raceButtons.size(); ++index) {
        const bool isRaced = raced && isSameClear(*raced, m_shelf.won()[index].shown.clear);
        m_raceButtons[index]->setChecked(isRaced);
        m_raceButtons[index]->setIcon(icon(isRaced ? "ok" : "race"));
    }
}

} // namespace gridfire
