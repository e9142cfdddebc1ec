#include "editor/playtest/DeathsView.h"

#include "editor/canvas/Canvas.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/playtest/CellPicker.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

#include <numeric>

namespace gridfire {
namespace {

QComboBox* makeChoice(const QString& name, const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    // The panel must not grow with the longest entry.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    behaveInPanel(box);
    return box;
}

/// The entry that was chosen stays so, if it is still there.
void refill(QComboBox& box, const std::vector<std::pair<QString, QVariant>>& entries) {
    const QVariant chosen = box.currentData();
    const QSignalBlocker blocker(box);
    box.clear();
    for (const auto& [label, value] : entries) {
        box.addItem(label, value);
    }
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

int sumOf(const std::map<Cell, int>& counts) {
    const auto values = counts | std::views::values;
    return std::accumulate(values.begin(), values.end(), 0);
}

QString describeCauses(const PlaytestRun& run, const DeathFilter& filter) {
    QStringList parts;
    for (const Keyword& fate : run.game->info().fates) {
        const int deaths = sumOf(run.deathsByCell({filter.start, fate.id}));
        if (deaths > 0 && (filter.fate.empty() || filter.fate == fate.id)) {
            // A line may break between two causes, but not within one.
            parts.push_back(DeathsView::tr("%1: %2").arg(translate(fate.label)).arg(deaths).replace(' ', QChar::Nbsp));
        }
    }
    return parts.isEmpty() ? DeathsView::tr("No such deaths.") : parts.join(" · ");
}

QString describeChange(const std::map<Cell, int>& changes) {
    if (changes.empty()) {
        return DeathsView::tr("On no cell have deaths changed by more than chance would explain.");
    }
    const auto risen = static_cast<int>(std::ranges::count_if(changes, [](auto entry) { return entry.second > 0; }));
    return DeathsView::tr("Deaths rose on %n cell(s) (+, red)", nullptr, risen) + '\n' +
           DeathsView::tr("Deaths fell on %n cell(s) (−, blue)", nullptr, static_cast<int>(changes.size()) - risen);
}

} // namespace

DeathsView::DeathsView(Canvas& canvas)
    : m_canvas(canvas), m_showsHeat(new QCheckBox(tr("Show deaths on the level"))),
      m_starts(makeChoice("deathStart", tr("Start"))), m_causes(makeChoice("deathCause", tr("Cause"))),
      m_summary(makeWrappedLabel({}, "dim")), m_places(makeChoice("deathPlace", tr("Place"))) {
    m_showsHeat->setObjectName("heat");
    m_showsHeat->setChecked(true);
    m_summary->setObjectName("deaths");
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_starts);
    filters->addWidget(m_causes);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_showsHeat);
    column->addLayout(filters);
    column->addWidget(m_summary);
    column->addLayout(makeWatchControls());

    connect(m_showsHeat, &QCheckBox::toggled, this, &DeathsView::showHeat);
    connect(m_starts, &QComboBox::currentIndexChanged, this, &DeathsView::listPlaces);
    connect(m_causes, &QComboBox::currentIndexChanged, this, &DeathsView::listPlaces);
    connect(m_places, &QComboBox::currentIndexChanged, this, &DeathsView::showHeat);
    connect(m_places, &QComboBox::activated, this, [this] {
        const QPointF middle = m_places->currentData().toPoint() + QPointF(0.5, 0.5);
        if (!m_canvas.cellsInSight().contains(middle)) {
            m_canvas.lookAt(middle);
        }
    });
}

QLayout* DeathsView::makeWatchControls() {
    m_watch = makeButton("replay", tr("Watch"), [this] { watch(chosenPlace()); });
    m_watch->setToolTip(tr("Watch a round in which somebody died there. Each press shows another."));
    auto* picker = new CellPicker(m_canvas, this);
    m_pick = makeButton("pickPlace", tr("Pick a cell to watch"), [] {});
    m_pick->setCheckable(true);
    connect(m_pick, &QPushButton::toggled, picker, [this, picker](bool isPicking) {
        m_pick->setText(isPicking ? tr("Now click the level") : tr("Pick a cell to watch"));
        picker->setActive(isPicking);
    });
    connect(picker, &CellPicker::pointedAt, this, &DeathsView::choosePlace);
    connect(picker, &CellPicker::finished, this, [this](std::optional<Cell> cell) {
        m_pick->setChecked(false);
        watch(cell);
    });
    auto* grid = new QGridLayout;
    grid->addWidget(m_places, 0, 0);
    grid->addWidget(m_watch, 0, 1);
    grid->addWidget(m_pick, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return grid;
}

void DeathsView::showRun(const PlaytestRun* run, const PlaytestRun* before) {
    m_run = run;
    m_before = before;
    m_lastWatched.reset();
    m_pick->setChecked(false);
    if (run != nullptr) {
        listFilters();
        listPlaces();
    }
    showHeat();
}

void DeathsView::setFitsLevel(bool fitsLevel) {
    if (std::exchange(m_fitsLevel, fitsLevel) != fitsLevel) {
        showHeat();
    }
}

DeathFilter DeathsView::filter() const {
    const QVariant start = m_starts->currentData();
    return {start.isValid() ? std::optional(start.toInt()) : std::nullopt,
            m_causes->currentData().toString().toStdString()};
}

std::optional<Cell> DeathsView::chosenPlace() const {
    return m_places->count() > 0 ? std::optional(cellOf(m_places->currentData().toPoint())) : std::nullopt;
}

void DeathsView::choosePlace(Cell cell) {
    if (const int index = m_places->findData(pointOf(cell)); index >= 0) {
        m_places->setCurrentIndex(index);
    }
}

void DeathsView::listFilters() {
    std::vector<std::pair<QString, QVariant>> starts{{tr("All starts"), {}}};
    for (const auto& [number, wins] : m_run->winsByStart()) {
        starts.emplace_back(tr("Start %1").arg(number), number);
    }
    refill(*m_starts, starts);
    std::vector<std::pair<QString, QVariant>> causes{{tr("All causes"), {}}};
    for (const Keyword& fate : m_run->game->info().fates) {
        const auto hasIt = [&](const PlaytestRun* run) {
            return run != nullptr && !run->deathsByCell({.fate = fate.id}).empty();
        };
        if (hasIt(m_run) || hasIt(m_before) || fate.id == filter().fate) {
            causes.emplace_back(translate(fate.label), toQString(fate.id));
        }
    }
    refill(*m_causes, causes);
}

void DeathsView::listPlaces() {
    const std::map<Cell, int> deaths = m_run->deathsByCell(filter());
    m_heat = {.counts = deaths};
    QString summary = describeCauses(*m_run, filter());
    if (m_before != nullptr && m_before->level.terrain.size() != m_run->level.terrain.size()) {
        summary += '\n' + tr("The level has another size now, so its cells cannot be compared.");
    } else if (m_before != nullptr) {
        m_heat = {HeatMap::Kind::Change, changeInDeaths(*m_before, *m_run, filter())};
        summary += '\n' + describeChange(m_heat.counts);
    }
    m_summary->setText(summary);

    std::vector<std::pair<Cell, int>> worstFirst(deaths.begin(), deaths.end());
    std::ranges::stable_sort(worstFirst, std::greater(), &std::pair<Cell, int>::second);
    {
        const QSignalBlocker blocker(m_places);
        m_places->clear();
        for (const auto& [cell, count] : worstFirst) {
            m_places->addItem(tr("%n at [%1, %2]", nullptr, count).arg(cell.x).arg(cell.y), pointOf(cell));
        }
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_places, m_watch, m_pick}) {
        control->setEnabled(!deaths.empty());
    }
    showHeat();
}

void DeathsView::showHeat() {
    m_heat.chosen = chosenPlace();
    m_canvas.overlay().setHeat(m_run != nullptr && m_fitsLevel && m_showsHeat->isChecked() ? m_heat : HeatMap());
}

void DeathsView::watchCurrent() {
    const std::optional<Cell> current = m_canvas.overlay().hovered();
    watch(current && m_fitsLevel ? current : chosenPlace());
}

void DeathsView::watch(std::optional<Cell> cell) {
    if (m_run == nullptr || !cell) {
        return;
    }
    const std::vector<RecordedDeath> deaths = m_run->deathsAt(*cell, filter());
    if (deaths.empty()) {
        sayOver(m_canvas, tr("The playtest has no such death at [%1, %2].").arg(cell->x).arg(cell->y));
        return;
    }
    choosePlace(*cell);
    const auto last = std::ranges::find(deaths, m_lastWatched);
    m_lastWatched = last == deaths.end() || last + 1 == deaths.end() ? deaths.front() : *(last + 1);
    Q_EMIT watchRequested(*m_lastWatched);
}

} // namespace gridfire
