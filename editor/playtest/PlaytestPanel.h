#pragma once

#include "editor/document/LevelDocument.h"
#include "gamecore/match/playtest/PlaytestRun.h"
#include "ui/play/PlayContext.h"

#include <QFutureWatcher>
#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gridfire {

class Canvas;
class Catalog;
class DeathsView;
class LengthChart;
class MatchChoices;
class Trial;
class WinsChart;

/// Has bots play the level on all cores while the editing goes on, and says what came of it.
class PlaytestPanel final : public QScrollArea {
    Q_OBJECT

public:
    /// The deaths are shown on the canvas, which must outlive the panel.
    PlaytestPanel(const LevelDocument& document, Canvas& canvas, const Catalog& catalog, const PlayContext& context);
    ~PlaytestPanel() override;

    /// It does nothing while a playtest is running.
    void start();
    /// Returns null before the first playtest, and after one that could not be played.
    const PlaytestResult* result() const { return m_run ? &m_run->result : nullptr; }
    /// Watches a death on the canvas's current cell, or else at the place that is chosen in the panel.
    void watchDeath();

Q_SIGNALS:
    /// A round is ready to be watched. The receiver takes ownership of it.
    void watchReady(gridfire::Trial* trial);

private:
    QLayout* makeControls();
    PlaytestSetup chosenSetup() const;
    void followMode();
    void finish();
    void showReport();
    void showState();
    void watch(const RecordedDeath& death);

    const LevelDocument& m_document;
    Canvas& m_canvas;
    const Catalog& m_catalog;
    PlayContext m_context;
    QLabel* m_roundsLabel = nullptr;
    QSpinBox* m_rounds;
    QComboBox* m_skills;
    MatchChoices* m_choices;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    QLabel* m_outdated;
    QWidget* m_report;
    WinsChart* m_wins;
    QCheckBox* m_compares;
    QLabel* m_comparison;
    DeathsView* m_deaths;
    QLabel* m_lengths;
    LengthChart* m_lengthChart;

    /// The run is null while the bots play. It is shared with the thread that plays one of its rounds again.
    std::shared_ptr<const PlaytestRun> m_run;
    std::shared_ptr<const PlaytestRun> m_lastRun;
    QFutureWatcher<Result<PlaytestRun>> m_watcher;
    bool m_playsRuns = false;
    bool m_isRunning = false;
    std::atomic<bool> m_isStopped = false;
};

} // namespace gridfire
