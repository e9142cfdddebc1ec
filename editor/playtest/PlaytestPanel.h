#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/playtest/HeatMap.h"
#include "gamecore/match/playtest/Playtest.h"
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

class LengthChart;
class WinsChart;

/// Has bots play the level on all cores while the editing goes on, and says what came of it.
class PlaytestPanel final : public QScrollArea {
    Q_OBJECT

public:
    PlaytestPanel(const LevelDocument& document, const PlayContext& context, QWidget* parent = nullptr);
    ~PlaytestPanel() override;

    /// It does nothing while a playtest is running.
    void start();
    /// Returns null before the first playtest, and after one that could not be played.
    const PlaytestResult* result() const { return m_result ? &*m_result : nullptr; }

Q_SIGNALS:
    /// How many died on each cell; empty when that is not to be shown.
    void heatChanged(const gridfire::HeatMap& heat);

private:
    QLayout* makeControls();
    PlaytestSetup chosenSetup() const;
    void finish();
    void showState();

    const LevelDocument& m_document;
    PlayContext m_context;
    QSpinBox* m_rounds;
    QComboBox* m_skills;
    QPushButton* m_run = nullptr;
    QPushButton* m_stop = nullptr;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    QLabel* m_outdated;
    QWidget* m_report;
    WinsChart* m_wins;
    QLabel* m_lengths;
    LengthChart* m_lengthChart;
    QLabel* m_deaths;
    QCheckBox* m_showsHeat;

    /// The level as it was when the bots began.
    Level m_tested;
    std::optional<PlaytestResult> m_result;
    QFutureWatcher<Result<PlaytestResult>> m_watcher;
    bool m_isRunning = false;
    bool m_isHeatShown = false;
    std::atomic<bool> m_isStopped = false;
};

} // namespace gridfire
