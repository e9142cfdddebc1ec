#pragma once

#include "editor/playtest/HeatMap.h"
#include "gamecore/match/playtest/PlaytestRun.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace gridfire {

class Canvas;

/// The part of the playtest's report that is about deaths. It filters them, keeps the canvas's heat map, and lets the
/// designer choose a place to watch.
class DeathsView final : public QWidget {
    Q_OBJECT

public:
    explicit DeathsView(Canvas& canvas);

    /// With a run `before`, the heat map shows the change since that. Both must live until the next call, and a null
    /// `run` clears the map.
    void showRun(const PlaytestRun* run, const PlaytestRun* before);
    /// The map is hidden while the level has another size than the one that was tested.
    void setFitsLevel(bool fitsLevel);

    /// Asks for a death on the canvas's current cell, or else at the chosen place.
    void watchCurrent();

Q_SIGNALS:
    /// Each request for a place names its next death, so that the designer sees several.
    void watchRequested(const gridfire::RecordedDeath& death);

private:
    QLayout* makeWatchControls();
    DeathFilter filter() const;
    std::optional<Cell> chosenPlace() const;
    void choosePlace(Cell cell);
    void listFilters();
    void listPlaces();
    void showHeat();
    void watch(std::optional<Cell> cell);

    Canvas& m_canvas;
    QCheckBox* m_showsHeat;
    QComboBox* m_starts;
    QComboBox* m_causes;
    QLabel* m_summary;
    QComboBox* m_places;
    QPushButton* m_watch = nullptr;
    QPushButton* m_pick = nullptr;

    const PlaytestRun* m_run = nullptr;
    const PlaytestRun* m_before = nullptr;
    bool m_fitsLevel = true;
    HeatMap m_heat;
    std::optional<RecordedDeath> m_lastWatched;
};

} // namespace gridfire
