#include "editor/playtest/PlaytestPanel.h"

#include "editor/panels/PropertyForm.h"
#include "editor/playtest/Charts.h"
#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

constexpr int minWidth = 270;
constexpr int usualRounds = 400;
constexpr int maxRounds = 100'000;
/// As many of these as there are starts. Few are hard, since they think longest and draw with each other.
constexpr std::array mixedSkills{Skill::Normal, Skill::Easy, Skill::Hard, Skill::Normal};

QString describeDeaths(const PlaytestResult& result, const GameInfo& game) {
    QStringList parts;
    for (const Keyword& fate : game.fates) {
        int deaths = 0;
        for (const PlaytestResult::SeatResult& seat : result.seats) {
            deaths += seat.deaths.contains(fate.id) ? seat.deaths.at(fate.id) : 0;
        }
        if (deaths > 0) {
            parts.push_back(PlaytestPanel::tr("%1: %2").arg(translate(fate.label)).arg(deaths));
        }
    }
    return parts.join(" · ");
}

} // namespace

PlaytestPanel::PlaytestPanel(const LevelDocument& document, const PlayContext& context, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_context(context), m_rounds(makeSpinBox("rounds", 1, maxRounds)),
      m_skills(new QComboBox), m_progress(new QProgressBar), m_verdict(makeWrappedLabel()),
      m_outdated(makeWrappedLabel(tr("The level has changed since."), "alert")), m_report(new QWidget),
      m_wins(new WinsChart), m_lengths(makeWrappedLabel({}, "dim")), m_lengthChart(new LengthChart),
      m_deaths(makeWrappedLabel({}, "dim")), m_showsHeat(new QCheckBox(tr("Show deaths on the level"))) {
    m_verdict->setObjectName("verdict");
    m_verdict->setText(
        !termsOf(document.game().info()).hasRivals
            ? tr("Bots play the level together many times, to show how hard it is.")
            : tr("Bots play the level many times, each from every start in turn, to show whether it is fair."));
    m_outdated->setObjectName("outdated");
    m_showsHeat->setObjectName("heat");
    m_showsHeat->setChecked(true);
    auto* report = new QVBoxLayout(m_report);
    report->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_wins, m_lengths, m_lengthChart, m_showsHeat, m_deaths}) {
        report->addWidget(part);
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(makeControls());
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_outdated, m_verdict, m_report}) {
        column->addWidget(part);
    }
    column->addStretch();
    setProperty("role", "bare");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(page);
    setMinimumWidth(minWidth);

    connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, this, [this](int first, int last) {
        if (last > m_progress->maximum()) {
            m_verdict->setText(tr("The verdict is not sure yet, so the bots play on."));
        }
        m_progress->setRange(first, last);
    });
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &PlaytestPanel::finish);
    connect(m_showsHeat, &QCheckBox::toggled, this, &PlaytestPanel::showState);
    connect(&document.history(), &QUndoStack::indexChanged, this, &PlaytestPanel::showState);
    showState();
}

PlaytestPanel::~PlaytestPanel() {
    m_isStopped = true;
    m_watcher.waitForFinished();
}

QLayout* PlaytestPanel::makeControls() {
    m_rounds->setValue(usualRounds);
    m_rounds->setSingleStep(100);
    m_rounds->setAccessibleName(tr("Rounds"));
    if (termsOf(m_document.game().info()).hasRivals) {
        m_rounds->setToolTip(tr("The bots play at least so many rounds, and go on until the verdict is sure."));
    }
    m_skills->setObjectName("skills");
    m_skills->addItem(tr("Mixed"));
    for (const Skill skill : allSkills) {
        m_skills->addItem(translate(labelOf(skill)));
    }
    behaveInPanel(m_skills);
    m_run = makeButton("playtest", tr("Playtest"), [this] { start(); });
    m_stop = makeButton("close", tr("Cancel"), [this] { m_isStopped = true; });
    m_progress->setFormat(tr("%v of %m rounds"));
    m_progress->setAlignment(Qt::AlignCenter);
    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(tr("Rounds"), "dim"), 0, 0);
    grid->addWidget(makeLabel(tr("Bots"), "dim"), 0, 1);
    grid->addWidget(m_rounds, 1, 0);
    grid->addWidget(m_skills, 1, 1);
    grid->addWidget(m_run, 2, 0, 1, 2);
    grid->addWidget(m_stop, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(4);
    return grid;
}

PlaytestSetup PlaytestPanel::chosenSetup() const {
    const int seats = std::max(m_document.game().seatsOn(m_document.level()), 1);
    // Whole runs, so that each bot has had each start equally often.
    PlaytestSetup setup{.rounds = (m_rounds->value() + seats - 1) / seats * seats,
                        .seed = m_context.newSeed(),
                        .threads = QThread::idealThreadCount(),
                        .rotates = true};
    for (int seat = 0; seat < seats; ++seat) {
        // Between two bots of different skills, skill decides, and either start wins half of the rounds.
        setup.skills.push_back(m_skills->currentIndex() == 0 ? mixedSkills[seats > 2 ? seat % mixedSkills.size() : 0]
                                                             : allSkills[m_skills->currentIndex() - 1]);
    }
    return setup;
}

void PlaytestPanel::start() {
    if (std::exchange(m_isRunning, true)) {
        return;
    }
    m_isStopped = false;
    m_result.reset();
    m_tested = m_document.level();
    const PlaytestSetup chosen = chosenSetup();
    m_progress->setRange(0, chosen.rounds);
    m_progress->setValue(0);
    m_verdict->clear();
    m_watcher.setFuture(QtConcurrent::run([this, chosen](QPromise<Result<PlaytestResult>>& promise) {
        promise.setProgressRange(0, chosen.rounds);
        PlaytestSetup setup = chosen;
        setup.goesOn = [&](int done) {
            promise.setProgressValue(done);
            return !m_isStopped;
        };
        setup.roundsWanted = [&](const PlaytestResult& played) {
            const int wanted = roundsForVerdict(played);
            promise.setProgressRange(0, wanted);
            return wanted;
        };
        promise.addResult(playtest(m_document.game(), m_tested, setup));
    }));
    showState();
    m_stop->setFocus();
}

void PlaytestPanel::finish() {
    const bool hadFocus = m_stop->hasFocus();
    m_isRunning = false;
    Result<PlaytestResult> result = m_watcher.result();
    if (!result || result->rounds == 0) {
        m_verdict->setText(result ? tr("Cancelled before a round was over.") : translateSentence(result.error()));
    } else {
        const PlaytestResult& played = m_result.emplace(std::move(*result));
        const QString verdict = translate(describeFairness(played, m_tested, m_document.schema()));
        m_verdict->setText(m_isStopped ? tr("Cancelled after %n round(s).", nullptr, played.rounds) + ' ' + verdict
                                       : verdict);
        m_wins->showWins(played, m_tested, m_document.game());
        const bool isTurnBased = m_document.game().info().isTurnBased();
        const auto lengthAt = [&](int percent) {
            const int seconds = played.secondsAtPercentile(percent);
            return isTurnBased ? tr("%n move(s)", nullptr, seconds) : translate(clockText(seconds));
        };
        m_lengths->setText(tr("A usual round takes %1, and eight in ten from %2 to %3.")
                               .arg(lengthAt(50), lengthAt(10), lengthAt(90)));
        m_lengthChart->setVisible(!isTurnBased);
        m_lengthChart->showLengths(played.roundsBySeconds);
        m_deaths->setText(describeDeaths(played, m_document.game().info()));
    }
    showState();
    if (hadFocus) {
        m_run->setFocus();
    }
}

void PlaytestPanel::showState() {
    const bool isOutdated = m_result && m_tested != m_document.level();
    m_run->setVisible(!m_isRunning);
    m_stop->setVisible(m_isRunning);
    m_progress->setVisible(m_isRunning);
    m_report->setVisible(m_result.has_value());
    m_outdated->setVisible(isOutdated);
    // It stays while the level is mended, for as long as its cells are the same ones.
    const bool showsHeat =
        m_result && m_showsHeat->isChecked() && m_tested.terrain.size() == m_document.level().terrain.size();
    if (std::exchange(m_isHeatShown, showsHeat) != showsHeat) {
        Q_EMIT heatChanged(showsHeat ? HeatMap{.counts = m_result->deathsByCell} : HeatMap());
    }
}

} // namespace gridfire
