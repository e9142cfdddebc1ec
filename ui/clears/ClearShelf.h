#pragma once

#include "gamecore/match/clears/ClearPlayer.h"
#include "ui/clears/StoppableWork.h"
#include "ui/clears/WatchClear.h"

namespace gridfire {

/// The clears of one mission that can be raced and watched: its proof, and any that are added. Each is played again on
/// another thread, and counts only once it has won.
class ClearShelf final : public QObject {
    Q_OBJECT

public:
    struct Won {
        NamedClear shown;
        int ticks = 0;
    };

    /// The game must outlive it.
    ClearShelf(const Game& game, Level level);

    const Game& game() const { return m_game; }
    const Level& level() const { return m_level; }

    void add(NamedClear shown);
    const std::vector<Won>& won() const { return m_won; }

Q_SIGNALS:
    void changed();

private:
    const Game& m_game;
    Level m_level;
    std::vector<NamedClear> m_added;
    std::vector<Won> m_won;
    StoppableWork<std::vector<Won>> m_work;
};

} // namespace gridfire
