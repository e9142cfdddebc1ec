#pragma once

#include "gamecore/match/playtest/Playtest.h"

#include <QWidget>

namespace gridfire {

/// A bar for each start's wins, and one for the draws, with a mark where the starts would be if all were even.
/// In a cooperative game, the bars are of wins and losses.
class WinsChart final : public QWidget {
    Q_OBJECT

public:
    void showWins(const PlaytestResult& result, const Level& level, const Game& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString label;
        QColor colour;
        int count = 0;
    };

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
