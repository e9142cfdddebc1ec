#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::lasers {

/// Deals setups that are the same for both sides, and in which nobody starts under fire.
class SetupGenerator final : public Generator {
public:
    explicit SetupGenerator(const Game& game) : m_game(game) {}

    const std::vector<PropertySpec>& settings() const override;
    const std::vector<LevelTemplate>& templates() const override;
    Result<Level> generate(const Recipe& recipe) const override;

private:
    const Game& m_game;
};

} // namespace gridfire::lasers
