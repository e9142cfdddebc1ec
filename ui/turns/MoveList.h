#pragma once

#include "gamecore/model/parts/Turns.h"
#include "ui/theme/Theme.h"

#include <QTableWidget>

namespace gridfire {

/// The moves of a round, a column for each seat, with a picture of whatever each took.
class MoveList final : public QTableWidget {
    Q_OBJECT

public:
    explicit MoveList(const GameInfo& game);

    /// Leaves the last move out while it is still on its way.
    void show(const Scene& scene, const Theme& theme, bool hasLanded);

private:
    const GameInfo& m_game;
    std::vector<PastMove> m_moves;
};

} // namespace gridfire
