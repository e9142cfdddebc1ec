#include "gamecore/games/arena/bot/ItemWorth.h"

namespace gridfire::arena {
namespace {

/// Even an item that the player has no use for is worth keeping from a rival, if it is near.
constexpr int spareItemWorth = 24;
constexpr int harmfulItemCost = 80;
constexpr int plentyOfBombs = 6;
constexpr int plentyOfRange = 8;
/// A detonator fires only once all bombs are out, which takes too long with more than this.
constexpr int detonatorBombs = 4;

bool hasUseFor(const Player& player, Item item) {
    switch (item) {
    case Item::Bomb:
        return player.bombCount < std::min(player.hasDetonator ? detonatorBombs : plentyOfBombs, player.powerLimit);
    case Item::Range:
    case Item::MaxRange:
        return player.range < std::min(plentyOfRange, player.powerLimit);
    case Item::Detonator:
        return !player.hasDetonator;
    case Item::Skates:
        return !player.hasSkates;
    case Item::Kick:
        return !player.canKick;
    case Item::Mayhem:
        return !player.canKick || !player.hasSkates;
    case Item::Throw:
        return !player.canThrow;
    case Item::Punch:
        return !player.canPunch;
    case Item::Pierce:
        return !player.hasPierce;
    case Item::Line:
        return !player.hasLine;
    case Item::Bouncy:
        return !player.hasBouncy && player.canKick;
    case Item::Heart:
        return player.hearts < maxHearts;
    case Item::IgniteAll:
        return false;
    default:
        break;
    }
    if (item == Item::Mount || isAnimal(item)) {
        return player.mount == Item::None;
    }
    return !isGadget(item) || player.gadget == Item::None;
}

} // namespace

int worthOfItem(const Player& player, Item item) {
    if (isHarmful(item) || (item == Item::Detonator && !player.hasDetonator && player.bombCount > detonatorBombs)) {
        return -harmfulItemCost;
    }
    if (item == Item::Grail) {
        return 2 * fullItemWorth;
    }
    return hasUseFor(player, item) ? fullItemWorth : spareItemWorth;
}

} // namespace gridfire::arena
