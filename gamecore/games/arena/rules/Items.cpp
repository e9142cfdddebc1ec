#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {
namespace {

void take(State& state, Player& player, Item item) {
    switch (item) {
    case Item::None:
        break;
    case Item::Bomb:
        ++player.bombCount;
        break;
    case Item::Range:
        ++player.range;
        break;
    case Item::Detonator:
        player.hasDetonator = true;
        for (Bomb& bomb : state.bombsOf(player.seat)) {
            bomb.explodesAt = never;
        }
        break;
    case Item::Skates:
        player.hasSkates = true;
        break;
    case Item::Invincible:
        player.invincibleUntil = state.tick + invincibleTicks;
        break;
    case Item::Ghost:
        player.ghostUntil = state.tick + ghostTicks;
        break;
    case Item::Obstacle:
        player.obstacleCount += obstaclesPerItem;
        break;
    case Item::Kick:
        player.canKick = true;
        break;
    case Item::Throw:
        player.canThrow = true;
        break;
    case Item::Curse:
        take(state, player, state.random.pick(EnumSet{Item::Slow, Item::Weak, Item::Jammed, Item::Dropper}));
        break;
    case Item::Slow:
    case Item::Weak:
    case Item::Jammed:
    case Item::Dropper:
        player.curse = item;
        player.curseUntil = state.tick + curseTicks;
        break;
    }
}

} // namespace

void collectItems(State& state) {
    for (const Player& finder : state.livingPlayers()) {
        const Cell cell = finder.cell();
        Tile& tile = state.tiles[cell];
        if (tile.item == Item::None || tile.ground != Ground::Floor) {
            continue;
        }
        Player& taker = *drawAmong(state, [cell](const Player& player) { return player.cell() == cell; });
        take(state, taker, std::exchange(tile.item, Item::None));
        state.happenings.push_back({Happening::Kind::ItemTaken, centreOf(cell), taker.seat});
    }
}

} // namespace gridfire::arena
