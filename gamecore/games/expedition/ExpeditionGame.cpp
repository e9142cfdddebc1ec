#include "gamecore/games/expedition/ExpeditionGame.h"

#include "gamecore/games/expedition/Info.h"
#include "gamecore/games/expedition/bot/Companion.h"
#include "gamecore/games/expedition/design/Checks.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/scene/Scenes.h"

namespace gridfire::expedition {

const GameInfo& ExpeditionGame::info() const {
    static const GameInfo info = describeExpedition();
    return info;
}

Problems ExpeditionGame::validate(const Level& level) const {
    return checkRoom(level);
}

Result<> ExpeditionGame::checkWinnable(const Level& level, SeatSet /*seats*/) const {
    return checkEnemiesAreInReach(level);
}

// A hero without a start stands beside one who has, or inside the left door.
int ExpeditionGame::seatsOn(const Level& /*level*/) const {
    return maxSeats;
}

Scene ExpeditionGame::preview(const Level& level) const {
    return previewOf(level);
}

std::unique_ptr<Simulation> ExpeditionGame::start(const RoundSetup& setup) const {
    return std::make_unique<Round>(setup);
}

std::unique_ptr<Bot> ExpeditionGame::makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const {
    return std::make_unique<Companion>(dynamic_cast<const Round&>(round).state(), seat, skill, seed);
}

} // namespace gridfire::expedition
