#include "gamecore/games/arena/ArenaGame.h"

#include "gamecore/games/arena/Info.h"
#include "gamecore/games/arena/Scenes.h"
#include "gamecore/games/arena/bot/ArenaBot.h"
#include "gamecore/games/arena/design/Checks.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {

const GameInfo& ArenaGame::info() const {
    static const GameInfo info = describeArena();
    return info;
}

Problems ArenaGame::validate(const Level& level) const {
    return checkLevel(level);
}

Result<> ArenaGame::checkWinnable(const Level& level, SeatSet seats) const {
    return seats.size() == 1 ? checkWinnableAlone(level, *seats.begin()) : Result<>();
}

int ArenaGame::seatsOn(const Level& level) const {
    return std::min(static_cast<int>(std::ranges::count(level.objects, word::start, &LevelObject::kind)), maxSeats);
}

Scene ArenaGame::preview(const Level& level) const {
    return previewOf(level);
}

std::unique_ptr<Simulation> ArenaGame::start(const RoundSetup& setup) const {
    return std::make_unique<Round>(dealRound(setup));
}

std::unique_ptr<Bot> ArenaGame::makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const {
    return std::make_unique<ArenaBot>(dynamic_cast<const Round&>(round).state(), seat, skill, seed);
}

} // namespace gridfire::arena
