#include "gamecore/games/lasers/LasersGame.h"

#include "gamecore/games/lasers/Scenes.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/games/lasers/rules/Round.h"

namespace gridfire::lasers {
namespace {

class LasersGame final : public Game, private BotMaker {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override {
        return std::make_unique<Round>(positionOf(setup.level));
    }
    const BotMaker* bots() const override { return this; }
    const Generator* generator() const override { return &levelGenerator(); }
    int seatsOn(const Level& /*level*/) const override { return 2; }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override {
        return makeLasersBot(round, seat, skill, seed);
    }

    GameInfo m_info = describeLasers();
};

} // namespace

const Game& game() {
    static const LasersGame instance;
    return instance;
}

} // namespace gridfire::lasers
