#include "gamecore/games/arena/rules/battle/Kits.h"

#include "gamecore/games/arena/rules/Round.h"

namespace gridfire::arena {
namespace {

void applyHandicap(State& state, Player& player, int handicap) {
    constexpr int limitAtZero = 4;
    if (handicap < 0) {
        player.powerLimit = std::max(limitAtZero + handicap, 1);
        takeItem(state, player, Item::None);
    }
    if (handicap >= 1) {
        takeItem(state, player, Item::Heart);
    }
    if (handicap >= 2) {
        for (const Item item : {Item::Heart, Item::Bomb, Item::Range}) {
            takeItem(state, player, item);
        }
    }
}

} // namespace

Item itemInPlay(std::string_view name, const RoundSetup& setup) {
    const Item item = named<Item>(name).value_or(Item::None);
    return isTreasure(item) || (isCurse(item) && setup.switchedOff.contains(word::curses)) ? Item::None : item;
}

std::vector<Gear> handOutKits(State& state, const RoundSetup& setup, const Properties& options) {
    std::vector<Gear> kits;
    for (Player& player : state.players) {
        player.lives = state.terms().lives;
        player.lastingCurse = state.rules.lastingCurse;
        player.bombCount = propertyOr(options, word::startBombs, firstBombCount);
        player.range = propertyOr(options, word::startRange, firstRangeCells);
        player.specialBombs = propertyOr(options, word::specialBombs, 0);
        player.invincibleUntil = propertyOr(options, word::safeTicks, 0);
        for (const auto& [name, count] : propertyOr(options, word::startItems, Weights())) {
            const Item item = itemInPlay(name, setup);
            for (int given = 0; given < count && !isInstant(item); ++given) {
                takeItem(state, player, item);
            }
        }
        applyHandicap(state, player, state.terms().isMission() ? 0 : setup.handicaps[player.seat]);
        kits.push_back(player);
    }
    return kits;
}

} // namespace gridfire::arena
