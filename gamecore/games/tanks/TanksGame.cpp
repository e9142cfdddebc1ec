#include "gamecore/games/tanks/TanksGame.h"

#include "gamecore/games/tanks/Info.h"
#include "gamecore/games/tanks/Scenes.h"
#include "gamecore/games/tanks/bot/TanksBot.h"
#include "gamecore/games/tanks/design/Checks.h"
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {

const GameInfo& TanksGame::info() const {
    static const GameInfo info = describeTanks();
    return info;
}

Problems TanksGame::validate(const Level& level) const {
    return checkLevel(level);
}

Result<> TanksGame::checkWinnable(const Level& level, SeatSet seats) const {
    return checkBasesAreInReach(level, seats);
}

int TanksGame::seatsOn(const Level& level) const {
    return std::min(static_cast<int>(startsOf(level).size()), maxSeats);
}

int TanksGame::teamOf(const Level& level, Seat seat) const {
    return indexOf(seat) < seatsOn(level) ? numberOf(seat) : 0;
}

Scene TanksGame::preview(const Level& level) const {
    return previewOf(level);
}

std::unique_ptr<Simulation> TanksGame::start(const RoundSetup& setup) const {
    return std::make_unique<Round>(setup);
}

std::unique_ptr<Bot> TanksGame::makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const {
    return std::make_unique<TanksBot>(dynamic_cast<const Round&>(round).state(), seat, skill, seed);
}

Phrase TanksGame::label() const {
    return phrase("Tanks", "A chaser's path");
}

std::optional<Route> TanksGame::route(const Level& level, Cell from, Cell to) const {
    const Maze maze(level);
    PathFinder finder(level.terrain.size());
    if (!maze.isFloor(from) || !maze.isFloor(to) || !maze.findPath(finder, from, std::array{to})) {
        return std::nullopt;
    }
    return Route{{finder.path().begin(), finder.path().end()}, finder.cost()};
}

} // namespace gridfire::tanks
