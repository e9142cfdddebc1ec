#include "gamecore/games/tanks/TanksGame.h"

#include "gamecore/games/tanks/bot/TanksBot.h"
#include "gamecore/games/tanks/design/Generator.h"
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

class ChaseFinder final : public Navigator {
public:
    Phrase label() const override { return phrase("Tanks", "A chaser's path"); }

    std::optional<Route> route(const Level& level, Cell from, Cell to) const override {
        const Maze maze(level);
        PathFinder finder(level.terrain.size());
        if (!maze.isFloor(from) || !maze.isFloor(to) || !maze.findPath(finder, from, std::array{to})) {
            return std::nullopt;
        }
        return Route{{finder.path().begin(), finder.path().end()}, finder.cost()};
    }
};

class TanksGame final : public Game {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override { return std::make_unique<Round>(setup); }
    const BotMaker* bots() const override { return &m_bots; }
    const Generator* generator() const override { return &m_generator; }
    const Navigator* navigator() const override { return &m_chaseFinder; }
    const Missions* missions() const override { return &tanksMissions(); }

    Result<> checkWinnable(const Level& level, SeatSet seats) const override {
        const std::optional<Mission> mission = missions()->missionOf(level);
        if (mission && seats.size() < mission->party.min) {
            return failure(phrase("Tanks", "it takes %1 players").arg(mission->party.min));
        }
        return checkBasesAreInReach(level, seats);
    }

    int seatsOn(const Level& level) const override {
        const auto starts = static_cast<int>(startsOf(level).size());
        return starts > 0 && goals::Terms::of(level.options).isMission() ? maxSeats : std::min(starts, maxSeats);
    }

    int teamOf(const Level& level, Seat seat) const override {
        return indexOf(seat) < seatsOn(level) ? numberOf(seat) : 0;
    }

private:
    GameInfo m_info = describeTanks();
    RealTimeBotMaker<Round, TanksBot> m_bots;
    MazeGenerator m_generator;
    ChaseFinder m_chaseFinder;
};

} // namespace

const Game& game() {
    static const TanksGame instance;
    return instance;
}

} // namespace gridfire::tanks
