#pragma once

#include "gamecore/present/HudModel.h"

#include <QWidget>

namespace gridfire {

/// Lies along the foot of the board, and shows the bosses and the objectives for which the cards of a party leave no
/// room in the HUD. It is hidden while there are none.
class Ribbon final : public QWidget {
    Q_OBJECT

public:
    Ribbon(const Game& game, QWidget& board);

    void setModel(const HudModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    void paintBoss(QPainter& painter, const Boss& boss, const QRect& area) const;
    void paintObjective(QPainter& painter, const ShownObjective& objective, const QRect& area) const;

    const Game& m_game;
    std::vector<Boss> m_bosses;
    std::vector<ShownObjective> m_objectives;
    qreal m_scale = 1;
    /// The board under it is painted with every frame, so this is kept. It is null when it has to be drawn again.
    QPixmap m_picture;
};

} // namespace gridfire
