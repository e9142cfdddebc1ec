#pragma once

#include "gamecore/games/lasers/design/Generator.h"

namespace gridfire::lasers {

/// The board game of beams and mirrors. docs/lasers.md has its rules.
class LasersGame final : public Game, private BotMaker {
public:
    const GameInfo& info() const override;
    Problems validate(const Level& level) const override;
    int seatsOn(const Level& /*level*/) const override { return 2; }
    Scene preview(const Level& level) const override;
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override;
    const BotMaker* bots() const override { return this; }
    const Generator* generator() const override { return &m_generator; }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override;

    SetupGenerator m_generator{*this};
};

} // namespace gridfire::lasers
