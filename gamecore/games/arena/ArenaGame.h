#pragma once

#include "gamecore/games/arena/design/Generator.h"
#include "gamecore/games/arena/design/WalkFinder.h"

namespace gridfire::arena {

/// The Bomberman game. docs/arena.md has its rules.
class ArenaGame final : public Game, private BotMaker {
public:
    const GameInfo& info() const override;
    Problems validate(const Level& level) const override;
    Result<> checkWinnable(const Level& level, SeatSet seats) const override;
    int seatsOn(const Level& level) const override;
    Scene preview(const Level& level) const override;
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override;
    const BotMaker* bots() const override { return this; }

    const Generator* generator() const override { return &m_generator; }
    const Navigator* navigator() const override { return &m_walkFinder; }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override;

    LevelGenerator m_generator{*this};
    WalkFinder m_walkFinder;
};

} // namespace gridfire::arena
