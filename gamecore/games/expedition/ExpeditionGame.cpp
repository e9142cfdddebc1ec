#include "gamecore/games/expedition/ExpeditionGame.h"

#include "gamecore/games/expedition/bot/Companion.h"
#include "gamecore/games/expedition/rules/Round.h"

namespace gridfire::expedition {
namespace {

class ExpeditionGame final : public Game {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override { return std::make_unique<Round>(setup); }
    const BotMaker* bots() const override { return &m_bots; }

    Result<> checkWinnable(const Level& level, SeatSet /*seats*/) const override {
        return checkEnemiesAreInReach(level);
    }

    // A hero without a start stands beside one who has, or inside the left door.
    int seatsOn(const Level& /*level*/) const override { return maxSeats; }

private:
    GameInfo m_info = describeExpedition();
    RealTimeBotMaker<Round, Companion> m_bots;
};

} // namespace

const Game& game() {
    static const ExpeditionGame instance;
    return instance;
}

} // namespace gridfire::expedition
