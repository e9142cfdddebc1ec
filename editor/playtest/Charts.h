#pragma once

#include "gamecore/match/playtest/PlaytestRun.h"

#include <QWidget>

namespace gridfire {

/// A bar for each start's wins, and one for the draws, with a mark where the starts would be if all were even.
/// In a cooperative game, the bars are of wins and losses.
class WinsChart final : public QWidget {
    Q_OBJECT

public:
    /// With a run `before`, each bar has a thin one beneath for that run, and says how its share has changed.
    void showWins(const PlaytestRun& run, const PlaytestRun* before);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString label;
        QColor colour;
        int count = 0;
        /// The share of its rounds that the run before gave this bar, from 0 to 1.
        std::optional<qreal> shareBefore;
    };

    static std::vector<Bar> barsOf(const PlaytestRun& run);
    QString statsOf(const Bar& bar) const;

    std::vector<Bar> m_bars;
    int m_rounds = 0;
    qreal m_evenCount = 0;
};

/// How many rounds were of each length.
class LengthChart final : public QWidget {
    Q_OBJECT

public:
    LengthChart();

    void showLengths(const std::map<int, int>& roundsBySeconds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<int, 24> m_counts{};
    int m_secondsPerBar = 1;
};

} // namespace gridfire
