#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::expedition {

/// The co-operative roguelike. docs/expedition.md has its rules.
class ExpeditionGame final : public Game, private BotMaker {
public:
    const GameInfo& info() const override;
    Problems validate(const Level& level) const override;
    Result<> checkWinnable(const Level& level, SeatSet seats) const override;
    int seatsOn(const Level& level) const override;
    Scene preview(const Level& level) const override;
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override;
    const BotMaker* bots() const override { return this; }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override;
};

} // namespace gridfire::expedition
