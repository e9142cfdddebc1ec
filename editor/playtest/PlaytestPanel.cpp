#include "editor/playtest/PlaytestPanel.h"

#include "editor/Trial.h"
#include "editor/canvas/Canvas.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/playtest/Charts.h"
#include "editor/playtest/DeathScreen.h"
#include "editor/playtest/DeathsView.h"
#include "editor/playtest/MatchChoices.h"
#include "gamecore/match/playtest/Fairness.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/present/RunReport.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Toast.h"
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
constexpr int usualRuns = 40;
constexpr int maxRounds = 100'000;
/// As many of these as there are starts. Few are hard, since they think longest and draw with each other.
constexpr std::array mixedSkills{Skill::Normal, Skill::Easy, Skill::Hard, Skill::Normal};

QString describeLastRun(const PlaytestRun& last, const PlaytestRun& run) {
    QString text =
        PlaytestPanel::tr("The thin bars are of the last run, with %n round(s).", nullptr, last.result.rounds);
    if (std::set(last.setup.skills.begin(), last.setup.skills.end()) !=
        std::set(run.setup.skills.begin(), run.setup.skills.end())) {
        text += ' ' + PlaytestPanel::tr("It had other bots.");
    } else if (last.setup.rules != run.setup.rules || last.setup.seatPlan != run.setup.seatPlan) {
        text += ' ' + PlaytestPanel::tr("It had another mode or other teams.");
    } else if (last.level == run.level) {
        text += ' ' + PlaytestPanel::tr("The level was the same, so any difference is chance.");
    }
    return text;
}

QString describeWholeRuns(const RunTallies& runs, const GameInfo& game) {
    QStringList heroes;
    for (const auto& [hero, tally] : heroesOf(runs, game)) {
        heroes.push_back(
            PlaytestPanel::tr("%1 won %2 of %3").arg(translate(hero->label)).arg(tally.wins).arg(tally.runs));
    }
    return QStringList{translateAll(describeRuns(runs)).join(' '),
                       translateAll(describeSetbacks(runs, game)).join('\n'), heroes.join('\n')}
        .join("\n\n");
}

} // namespace

PlaytestPanel::PlaytestPanel(const LevelDocument& document, Canvas& canvas, const Catalog& catalog,
                             const PlayContext& context)
    : m_document(document), m_canvas(canvas), m_catalog(catalog), m_context(context),
      m_rounds(makeSpinBox("rounds", 1, maxRounds)), m_skills(new QComboBox), m_choices(new MatchChoices(document)),
      m_progress(new QProgressBar), m_verdict(makeWrappedLabel()),
      m_outdated(makeWrappedLabel(tr("The level has changed since."), "alert")), m_report(new QWidget),
      m_wins(new WinsChart), m_compares(new QCheckBox(tr("Compare with the last run"))),
      m_comparison(makeWrappedLabel({}, "dim")), m_deaths(new DeathsView(canvas)),
      m_lengths(makeWrappedLabel({}, "dim")), m_lengthChart(new LengthChart) {
    m_verdict->setObjectName("verdict");
    m_verdict->setText(
        !termsOn(document.game(), document.level()).hasRivals
            ? tr("Bots play the level together many times, to show how hard it is.")
            : tr("Bots play the level many times, each from every start in turn, to show whether it is fair."));
    m_outdated->setObjectName("outdated");
    m_compares->setObjectName("compare");
    m_comparison->setObjectName("comparison");
    auto* report = new QVBoxLayout(m_report);
    report->setContentsMargins({});
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_wins, m_compares, m_comparison, m_deaths, m_lengths, m_lengthChart}) {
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
    connect(m_choices, &MatchChoices::modeChanged, this, &PlaytestPanel::followMode);
    connect(m_compares, &QCheckBox::toggled, this, &PlaytestPanel::showReport);
    connect(m_deaths, &DeathsView::watchRequested, this, &PlaytestPanel::watch);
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
    if (termsOn(m_document.game(), m_document.level()).hasRivals) {
        m_rounds->setToolTip(tr("The bots play at least so many rounds, and go on until the verdict is sure."));
    }
    m_skills->setObjectName("skills");
    m_skills->addItem(tr("Mixed"));
    for (const Skill skill : allSkills) {
        m_skills->addItem(translate(labelOf(skill)));
    }
    behaveInPanel(m_skills);
    m_start = makeButton("playtest", tr("Playtest"), [this] { start(); });
    m_stop = makeButton("close", tr("Cancel"), [this] { m_isStopped = true; });
    m_progress->setAlignment(Qt::AlignCenter);
    auto* grid = new QGridLayout;
    m_roundsLabel = makeLabel(tr("Rounds"), "dim");
    grid->addWidget(m_roundsLabel, 0, 0);
    grid->addWidget(makeLabel(tr("Bots"), "dim"), 0, 1);
    grid->addWidget(m_rounds, 1, 0);
    grid->addWidget(m_skills, 1, 1);
    grid->addWidget(m_choices, 2, 0, 1, 2);
    grid->addWidget(m_start, 3, 0, 1, 2);
    grid->addWidget(m_stop, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(4);
    return grid;
}

void PlaytestPanel::followMode() {
    if (std::exchange(m_playsRuns, m_choices->playsRuns()) != m_choices->playsRuns()) {
        m_roundsLabel->setText(m_playsRuns ? tr("Runs") : tr("Rounds"));
        m_rounds->setAccessibleName(m_roundsLabel->text());
        m_rounds->setValue(m_playsRuns ? usualRuns : usualRounds);
    }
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
    m_choices->applyTo(setup);
    if (m_choices->playsRuns()) {
        setup.otherLevels = stockLevelsOf(m_document.game().info(), m_catalog);
        // A built-in room that has been changed is dealt only as it is now.
        std::erase_if(setup.otherLevels, [this](const Level& other) { return other.name == m_document.level().name; });
    }
    return setup;
}

void PlaytestPanel::start() {
    if (std::exchange(m_isRunning, true)) {
        return;
    }
    m_isStopped = false;
    m_deaths->showRun(nullptr, nullptr);
    if (const auto last = std::exchange(m_run, nullptr); last && !last->result.runs) {
        m_lastRun = last;
    }
    const PlaytestRun planned{&m_document.game(), m_document.level(), chosenSetup()};
    m_progress->setFormat(m_choices->playsRuns() ? tr("%v of %m runs") : tr("%v of %m rounds"));
    m_progress->setRange(0, planned.setup.rounds);
    m_progress->setValue(0);
    m_verdict->clear();
    m_watcher.setFuture(QtConcurrent::run([this, planned](QPromise<Result<PlaytestRun>>& promise) {
        promise.setProgressRange(0, planned.setup.rounds);
        PlaytestSetup setup = planned.setup;
        setup.goesOn = [&](int done) {
            promise.setProgressValue(done);
            return !m_isStopped;
        };
        setup.roundsWanted = [&](const PlaytestResult& played) {
            const int wanted = played.runs ? played.rounds : roundsForVerdict(played);
            promise.setProgressRange(0, wanted);
            return wanted;
        };
        Result<PlaytestResult> result = playtest(*planned.game, planned.level, setup);
        promise.addResult(result ? Result<PlaytestRun>({planned.game, planned.level, planned.setup, std::move(*result)})
                                 : Result<PlaytestRun>(failure(result.error())));
    }));
    showState();
    m_stop->setFocus();
}

void PlaytestPanel::finish() {
    const bool hadFocus = m_stop->hasFocus();
    m_isRunning = false;
    Result<PlaytestRun> run = m_watcher.result();
    if (!run || run->result.rounds == 0) {
        m_verdict->setText(run ? tr("Cancelled before a round was over.") : translateSentence(run.error()));
    } else if (run->result.runs) {
        m_run = std::make_shared<const PlaytestRun>(std::move(*run));
        m_verdict->setText(describeWholeRuns(*m_run->result.runs, m_document.game().info()));
    } else {
        m_run = std::make_shared<const PlaytestRun>(std::move(*run));
        const PlaytestResult& played = m_run->result;
        const QString verdict = translate(describeFairness(played, m_run->level, m_document.schema()));
        m_verdict->setText(m_isStopped ? tr("Cancelled after %n round(s).", nullptr, played.rounds) + ' ' + verdict
                                       : verdict);
        showReport();
    }
    showState();
    if (hadFocus) {
        m_start->setFocus();
    }
}

void PlaytestPanel::showReport() {
    const PlaytestRun* before = m_compares->isChecked() ? m_lastRun.get() : nullptr;
    m_compares->setVisible(m_lastRun != nullptr);
    m_comparison->setVisible(before != nullptr);
    m_comparison->setText(before != nullptr ? describeLastRun(*before, *m_run) : QString());
    m_wins->showWins(*m_run, before);
    m_deaths->showRun(m_run.get(), before);
    const bool isTurnBased = m_document.game().info().isTurnBased();
    const auto lengthAt = [&](int percent) {
        const int seconds = m_run->result.secondsAtPercentile(percent);
        return isTurnBased ? tr("%n move(s)", nullptr, seconds) : translate(clockText(seconds));
    };
    m_lengths->setText(
        tr("A usual round takes %1, and eight in ten from %2 to %3.").arg(lengthAt(50), lengthAt(10), lengthAt(90)));
    m_lengthChart->setVisible(!isTurnBased);
    m_lengthChart->showLengths(m_run->result.roundsBySeconds);
}

void PlaytestPanel::showState() {
    m_start->setVisible(!m_isRunning);
    m_stop->setVisible(m_isRunning);
    m_progress->setVisible(m_isRunning);
    m_report->setVisible(m_run && !m_run->result.runs);
    m_outdated->setVisible(m_run && m_run->level != m_document.level());
    // The heat map stays while the level is mended, for as long as its cells are the same ones.
    m_deaths->setFitsLevel(m_run && m_run->level.terrain.size() == m_document.level().terrain.size());
}

void PlaytestPanel::watchDeath() {
    if (m_run && m_run->result.runs) {
        sayOver(m_canvas, tr("Deaths can be watched only after a playtest of this room alone."));
    } else if (m_run) {
        m_deaths->watchCurrent();
    } else {
        sayOver(m_canvas, tr("There are no deaths to watch until a playtest has finished."));
    }
}

void PlaytestPanel::watch(const RecordedDeath& death) {
    // It stays empty if the user cancels.
    const auto played = std::make_shared<std::optional<Result<DeathReplay>>>();
    const auto play = [played, death, run = m_run](const Progress& progress) {
        const auto goesOn = [&] { return progress(0, 0); };
        if (Result<DeathReplay> replay = replayDeath(*run, death, goesOn); goesOn()) {
            *played = std::move(replay);
        }
    };
    runWithProgress(this, tr("Playing round %1 again").arg(death.round), play, [this, played, death, run = m_run] {
        if (!*played) {
            return;
        }
        Result<DeathReplay>& replay = **played;
        const Result<DeathScreen*> screen =
            replay ? DeathScreen::open(std::move(*replay), *run, death, m_context) : failure(replay.error());
        if (screen) {
            Q_EMIT watchReady(new Trial(*screen, m_context));
        } else {
            showError(this, tr("The round cannot be watched"), screen.error());
        }
    });
}

} // namespace gridfire
