#include "gamecore/games/squads/SquadsGame.h"

#include "gamecore/games/squads/Info.h"
#include "gamecore/games/squads/Scenes.h"
#include "gamecore/games/squads/bot/SquadsBot.h"
#include "gamecore/games/squads/design/Checks.h"
#include "gamecore/games/squads/rules/Round.h"

namespace gridfire::squads {

const GameInfo& SquadsGame::info() const {
    static const GameInfo info = describeSquads();
    return info;
}

Problems SquadsGame::validate(const Level& level) const {
    return checkLevel(level);
}

int SquadsGame::seatsOn(const Level& level) const {
    return std::min(static_cast<int>(startsOf(level).size()), info().seats.max);
}

int SquadsGame::teamOf(const Level& level, Seat seat) const {
    const std::vector<Start> starts = startsOf(level);
    return indexOf(seat) < std::ssize(starts) ? starts[indexOf(seat)].team : 0;
}

Scene SquadsGame::preview(const Level& level) const {
    return previewOf(level);
}

std::unique_ptr<Simulation> SquadsGame::start(const RoundSetup& setup) const {
    return std::make_unique<Round>(State(setup));
}

std::unique_ptr<Bot> SquadsGame::makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const {
    return std::make_unique<SquadsBot>(dynamic_cast<const Round&>(round).state(), seat, skill, seed);
}

} // namespace gridfire::squads
