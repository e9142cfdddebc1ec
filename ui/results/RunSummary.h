#pragma once

#include "gamecore/present/RunResult.h"

#include <QWidget>

namespace gridfire {

/// What a run has added to the players' journals. The game owns it all.
struct RunNews {
    std::vector<const Keyword*> earned;
    std::vector<const Keyword*> unlocked;
    std::vector<const Keyword*> found;
};

/// Shows the party in the lands that it has crossed, the run's figures, and what it has brought home. It is painted, so
/// its accessible description has all that in words.
class RunSummary final : public QWidget {
    Q_OBJECT

public:
    RunSummary(RunResult result, const Game& game);

    /// Without any news, it shows all that the party has come across.
    void showNews(const RunNews& news);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Shelf {
        QString label;
        std::vector<const Keyword*> things;
        bool hasMedals = false;

        QString names() const;
    };

    void paintParty(QPainter& painter, const QRect& area) const;
    void paintFigures(QPainter& painter, const QRect& area) const;
    void paintShelf(QPainter& painter, const QRect& area, const Shelf& shelf) const;

    RunResult m_result;
    const Game& m_game;
    std::vector<Shelf> m_shelves;
};

} // namespace gridfire
