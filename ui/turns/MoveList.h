#pragma once

#include "gamecore/model/parts/Turns.h"
#include "ui/theme/Theme.h"

#include <QTableWidget>

namespace gridfire {

/// The moves of a round, a column for each side, with a picture of whatever each took.
class MoveList final : public QTableWidget {
    Q_OBJECT

public:
    explicit MoveList(const GameInfo& game);

    /// Leaves the last move out while it is still on its way. `lookedAt` counts the moves of an earlier position that
    /// is on the board.
    void show(const Scene& scene, const Theme& theme, bool hasLanded, std::optional<int> lookedAt);

Q_SIGNALS:
    /// Moves are counted from 1.
    void moveClicked(int number);

private:
    void mark(int index, bool isOnBoard);

    const GameInfo& m_game;
    std::vector<PastMove> m_moves;
    std::optional<int> m_lookedAt;
};

} // namespace gridfire
