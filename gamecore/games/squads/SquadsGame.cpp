#include "gamecore/games/squads/SquadsGame.h"

#include "gamecore/games/squads/bot/SquadsBot.h"
#include "gamecore/games/squads/rules/Round.h"

namespace gridfire::squads {
namespace {

class SquadsGame final : public Game {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override { return std::make_unique<Round>(setup); }
    const BotMaker* bots() const override { return &m_bots; }

    int seatsOn(const Level& level) const override {
        return std::min(static_cast<int>(startsOf(level).size()), m_info.seats.max);
    }

    int teamOf(const Level& level, Seat seat) const override {
        const std::vector<Start> starts = startsOf(level);
        return indexOf(seat) < std::ssize(starts) ? starts[indexOf(seat)].team : 0;
    }

private:
    GameInfo m_info = describeSquads();
    RealTimeBotMaker<Round, SquadsBot> m_bots;
};

} // namespace

const Game& game() {
    static const SquadsGame instance;
    return instance;
}

} // namespace gridfire::squads
