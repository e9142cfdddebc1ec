#pragma once

#include "gamecore/model/Game.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridfire {

class PlayView;

/// Plays the game's own rules on a small stage, where a bot meets one monster again and again. It runs while it is
/// shown.
class MonsterStage final : public QWidget {
    Q_OBJECT

public:
    explicit MonsterStage(const Game& game);

    /// Shows the species with this id in the level's theme. It begins again only if something has changed.
    void present(const std::string& id, const std::vector<OwnSpecies>& species, const Level& level);
    void restart();
    /// Plays one tick. The stage's own timer calls this.
    void step();
    const Scene& scene() const { return m_scene; }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_timer.start(); }
    void hideEvent(QHideEvent* /*event*/) override { m_timer.stop(); }

private:
    const Game& m_game;
    PlayView* m_view;
    QLabel* m_problem;
    QTimer m_timer;
    std::optional<Level> m_stage;
    std::unique_ptr<Simulation> m_round;
    std::unique_ptr<Bot> m_bot;
    Scene m_scene;
    Seed m_seed = 0;
    int m_ticksLeft = 0;
};

} // namespace gridfire
