#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {

void takeItem(State& state, Player& player, Item item) {
    switch (item) {
    default:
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
        takeItem(state, player, state.random.pick(ItemSet{Item::Slow, Item::Weak, Item::Jammed, Item::Dropper}));
        break;
    case Item::Slow:
    case Item::Weak:
    case Item::Jammed:
    case Item::Dropper:
        player.curse = item;
        player.curseUntil = state.tick + curseTicks;
        break;
    case Item::Gem:
        --state.gemsLying;
        ++state.gemsTaken;
        break;
    case Item::RedKey:
    case Item::BlueKey:
    case Item::GreenKey:
    case Item::YellowKey:
        ++state.partyOf(player).keysOf(colourOf(item));
        break;
    }
}

void collectItems(State& state) {
    for (const Player& finder : state.livingPlayers()) {
        const Cell cell = finder.cell();
        Tile& tile = state.tiles[cell];
        if (tile.item == Item::None || tile.ground != Ground::Floor) {
            continue;
        }
        Player& taker = *drawAmong(state, [cell](const Player& player) { return player.cell() == cell; });
        const Item item = std::exchange(tile.item, Item::None);
        takeItem(state, taker, item);
        using enum Happening::Kind;
        state.happenings.push_back(
            {isTreasure(item) ? (item == Item::Gem ? GemTaken : KeyTaken) : ItemTaken, centreOf(cell), taker.seat});
    }
}

} // namespace gridfire::arena
