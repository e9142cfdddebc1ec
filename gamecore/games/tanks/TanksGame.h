#pragma once

#include "gamecore/games/tanks/design/Generator.h"
#include "gamecore/model/Game.h"

namespace gridfire::tanks {

/// The maze shooter. docs/tanks.md has its rules.
class TanksGame final : public Game, private BotMaker, private Navigator {
public:
    const GameInfo& info() const override;
    Problems validate(const Level& level) const override;
    Result<> checkWinnable(const Level& level, SeatSet seats) const override;
    int seatsOn(const Level& level) const override;
    int teamOf(const Level& level, Seat seat) const override;
    Scene preview(const Level& level) const override;
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override;
    const BotMaker* bots() const override { return this; }
    const Generator* generator() const override { return &m_generator; }
    const Navigator* navigator() const override { return this; }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override;
    Phrase label() const override;
    std::optional<Route> route(const Level& level, Cell from, Cell to) const override;

    MazeGenerator m_generator;
};

} // namespace gridfire::tanks
