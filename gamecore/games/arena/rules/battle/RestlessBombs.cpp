#include "gamecore/games/arena/rules/battle/RestlessBombs.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Deaths.h"

namespace gridfire::arena {
namespace {

/// The walls rest and launch by turns, and launch more the older the round is.
void launchFromWall(State& state) {
    const BombRules& rules = state.rules.bombs;
    const bool isVolley = (state.tick / volleyTicks) % 2 == 1 && !state.isDecided();
    const int age = std::min(state.tick, fullVolleyAtTick);
    if (!isVolley || !state.random.chance(age * rules.wallBombPercent, 2 * fullVolleyAtTick * 100)) {
        return;
    }
    const Direction way = state.random.pick(everyDirection);
    const Size size = state.tiles.size();
    const int column = state.random.between(1, std::max(size.width - 2, 1));
    const int row = state.random.between(1, std::max(size.height - 2, 1));
    const bool isSideways = way == Direction::East || way == Direction::West;
    const Cell cell = isSideways ? Cell{way == Direction::East ? 1 : size.width - 2, row}
                                 : Cell{column, way == Direction::South ? 1 : size.height - 2};
    if (state.tileAt(cell).isWalkable() && std::ssize(state.bombs) < maxBombCrowd) {
        addBomb(state, cell, kegOwner, rules.wallBombRange, state.tick + state.fuseTicks);
        sendSliding(state.bombs.back(), way, kegOwner);
    }
}

} // namespace

void stunPlayersOn(State& state, Cell cell, const Bomb& bomb) {
    for (Player& player : state.livingPlayers()) {
        if (player.cell() == cell && state.tiles[cell].isOpen() && state.tick >= player.stunnedUntil) {
            // A bomb that no player has sent leaves nobody else to blame.
            stun(state, player, bomb.sender.value_or(bomb.owner < kegOwner ? bomb.owner : player.seat));
        }
    }
}

void stirBombs(State& state) {
    const BombRules& rules = state.rules.bombs;
    if (rules.slide || rules.hauntTicks > 0) {
        for (Bomb& bomb : state.bombs) {
            if (bomb.sliding || state.tick < landingTick(state, bomb)) {
                continue;
            }
            if (rules.slide && state.tick == bomb.putAt + 1) {
                sendSliding(bomb, *rules.slide, kegOwner);
            } else if (rules.hauntTicks > 0 && state.random.chance(1, rules.hauntTicks) &&
                       !state.isOccupied(bomb.cell())) {
                sendSliding(bomb, state.random.pick(everyDirection), kegOwner);
            }
        }
    }
    if (rules.wallBombPercent > 0) {
        launchFromWall(state);
    }
}

} // namespace gridfire::arena
