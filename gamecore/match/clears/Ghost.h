#pragma once

#include "gamecore/match/clears/ClearPlayer.h"

namespace gridfire {

/// A clear that is raced. It plays in a round of its own, and only its players are shown in another.
class Ghost {
public:
    /// The game must outlive it.
    Ghost(const Game& game, Level level, Clear clear)
        : m_game(&game), m_level(std::move(level)), m_clear(std::move(clear)) {}

    const Clear& clear() const { return m_clear; }

    /// Adds the clear's players to the scene, faintly, as they were at its tick. They are gone once their round is
    /// over.
    void haunt(Scene& scene);

private:
    const Game* m_game;
    Level m_level;
    Clear m_clear;
    std::optional<Result<ClearPlayer>> m_player;
};

} // namespace gridfire
