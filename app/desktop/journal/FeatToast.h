#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/model/parts/Journal.h"

#include <QWidget>

#include <deque>

namespace gridfire {

/// Announces achievements and quests in the lower right corner of its parent, one after another.
class FeatToast final : public QWidget {
    Q_OBJECT

public:
    FeatToast(const Game& game, QWidget& parent);

    /// The game owns the feat.
    void announce(const Feat& feat);
    /// Its time is that of the match, so nothing goes unseen behind a pause.
    void passTicks(int count);
    /// Drops what is showing, and all that waits.
    void clear();

Q_SIGNALS:
    void appeared();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    void place();
    QPixmap pictureOf(const Feat& feat) const;
    QString detailOf(const Feat& feat) const;

    const Game& m_game;
    std::deque<const Feat*> m_waiting;
    int m_ticksLeft = 0;
    /// It is drawn once, since the board beneath has it repainted with every frame.
    QPixmap m_picture;
};

} // namespace gridfire
