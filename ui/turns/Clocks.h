#pragma once

#include "gamecore/present/BoardSight.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace gridfire {

/// The clocks of a board game, side by side. It is hidden while there are none.
class Clocks final : public QWidget {
    Q_OBJECT

public:
    explicit Clocks(const GameInfo& game);

    void setClocks(std::vector<SideClock> clocks, const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameInfo& m_game;
    std::vector<SideClock> m_clocks;
    std::vector<QColor> m_colours;
};

} // namespace gridfire
