#include "gamecore/games/lasers/LasersGame.h"

#include "gamecore/games/lasers/Info.h"
#include "gamecore/games/lasers/Scenes.h"
#include "gamecore/games/lasers/bot/LasersBot.h"
#include "gamecore/games/lasers/design/Checks.h"
#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {

const GameInfo& LasersGame::info() const {
    static const GameInfo info = describeLasers();
    return info;
}

Problems LasersGame::validate(const Level& level) const {
    return checkSetup(level);
}

Scene LasersGame::preview(const Level& level) const {
    return previewOf(level);
}

std::unique_ptr<Simulation> LasersGame::start(const RoundSetup& setup) const {
    return std::make_unique<Round>(positionOf(setup.level));
}

std::unique_ptr<Bot> LasersGame::makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const {
    return std::make_unique<LasersBot>(dynamic_cast<const Round&>(round), seat, skill, seed);
}

} // namespace gridfire::lasers
