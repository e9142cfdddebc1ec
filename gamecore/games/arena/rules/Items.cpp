#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/battle/Scatter.h"

namespace gridfire::arena {
namespace {

Item drawCurse(State& state) {
    constexpr ItemSet usual{Item::Slow, Item::Weak, Item::Jammed, Item::Dropper};
    return state.random.pick(state.rules.hasMoreCurses ? usual | ItemSet{Item::Reversed, Item::Hasty} : usual);
}

void igniteAll(State& state, const Player& taker) {
    for (Bomb& bomb : state.bombs) {
        bomb.explodesAt = state.tick;
        bomb.sender = taker.seat;
    }
    state.note(Happening::Kind::Ignited, taker.cell());
}

void smiteRivals(State& state, Seat taker, Item item) {
    for (Player& player : state.livingPlayers()) {
        if (state.areAllies(player.seat, taker)) {
            continue;
        }
        state.note(item == Item::Grail ? Happening::Kind::Struck : Happening::Kind::Thundered, player.cell());
        if (item == Item::Grail) {
            hit(state, player, {Fate::Struck, taker});
        } else {
            stun(state, player, taker);
        }
    }
}

void applyItem(State& state, Player& player, Item item) {
    switch (item) {
    case Item::None:
    case Item::Grail:
    case Item::Thunder:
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
        applyItem(state, player, drawCurse(state));
        break;
    case Item::Slow:
    case Item::Weak:
    case Item::Jammed:
    case Item::Dropper:
    case Item::Reversed:
    case Item::Hasty:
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
    case Item::Heart:
        player.hearts = std::min(player.hearts + 1, maxHearts);
        break;
    case Item::Mount:
        applyItem(state, player,
                  state.isForeseen ? Item::None : state.random.pick(ItemSet{Item::Hare, Item::Ram, Item::Toad}));
        break;
    case Item::Hare:
    case Item::Ram:
    case Item::Toad:
        player.mount = item;
        player.readyAt = 0;
        break;
    case Item::Pierce:
        player.hasPierce = true;
        break;
    case Item::Line:
        player.hasLine = true;
        break;
    case Item::Bouncy:
        player.hasBouncy = true;
        break;
    case Item::MaxRange:
        player.range = std::max({player.range, state.tiles.size().width, state.tiles.size().height});
        break;
    case Item::Punch:
        player.canPunch = true;
        break;
    case Item::Cloak:
    case Item::Teleport:
    case Item::Pump:
        player.gadget = item;
        player.readyAt = 0;
        break;
    case Item::IgniteAll:
        igniteAll(state, player);
        break;
    case Item::Poison:
        hit(state, player, {Fate::Poison});
        break;
    case Item::Mayhem:
        player.canKick = true;
        player.hasSkates = true;
        break;
    case Item::SpecialBomb:
        player.specialBombs = std::min(player.specialBombs + specialBombsPerItem, maxSpecialBombs);
        break;
    }
}

} // namespace

void takeItem(State& state, Player& player, Item item) {
    applyItem(state, player, item);
    player.bombCount = std::min(player.bombCount, player.powerLimit);
    player.range = std::min(player.range, player.powerLimit);
}

void collectItems(State& state) {
    SeatSet smiters;
    SeatSet grails;
    for (const Player& finder : state.livingPlayers()) {
        const Cell cell = finder.cell();
        Tile& tile = state.tiles[cell];
        if (tile.item == Item::None || tile.ground != Ground::Floor) {
            continue;
        }
        Player& taker = *drawAmong(state, [cell](const Player& player) { return player.cell() == cell; });
        const Item item = std::exchange(tile.item, Item::None);
        ++taker.record.items;
        noteFind(state, taker, item);
        takeItem(state, taker, item);
        replaceItem(state, item, cell);
        using enum Happening::Kind;
        state.happenings.push_back(
            {isTreasure(item) ? (item == Item::Gem ? GemTaken : KeyTaken) : ItemTaken, centreOf(cell), taker.seat});
        if (item == Item::Grail || item == Item::Thunder) {
            smiters.insert(taker.seat);
        }
        if (item == Item::Grail) {
            grails.insert(taker.seat);
        }
    }
    // These strike once everybody has their item, or the lower seat would win every race that ends in a tie.
    while (!smiters.empty()) {
        const Seat seat = state.random.pick(smiters);
        smiters.erase(seat);
        smiteRivals(state, seat, grails.contains(seat) ? Item::Grail : Item::Thunder);
    }
}

} // namespace gridfire::arena
