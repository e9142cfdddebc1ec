#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// Lays out a shape, its walls, starts that are far apart and can reach each other, and boxes, all with one symmetry.
class LevelGenerator final : public Generator {
public:
    explicit LevelGenerator(const Game& game) : m_game(game) {}

    const std::vector<PropertySpec>& settings() const override;
    const std::vector<LevelTemplate>& templates() const override;
    Result<Level> generate(const Recipe& recipe) const override;

private:
    const Game& m_game;
};

} // namespace gridfire::arena
