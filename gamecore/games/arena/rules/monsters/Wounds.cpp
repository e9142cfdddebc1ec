#include "gamecore/games/arena/rules/monsters/Wounds.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/monsters/Births.h"

namespace gridfire::arena {
namespace {

bool isBurning(const State& state, const Monster& monster) {
    const DirectionSet parried =
        monster.can(Ability::Shielded) ? DirectionSet{opposite(monster.facing)} : DirectionSet();
    const auto burnsOn = [&](const Tile& tile) {
        return tile.hasFlame && !state.flames[tile.flameIndex].harms.without(parried).empty();
    };
    return monster.radius == 0
               ? burnsOn(state.tiles[monster.cell()])
               : std::ranges::any_of(monster.coveredCells(), [&](Cell cell) { return burnsOn(state.tileAt(cell)); });
}

bool hasLostGround(const State& state, const Monster& monster) {
    const Tile& tile = state.tiles[monster.cell()];
    return tile.ground == Ground::Rim ||
           (tile.surface == Surface::Pit && tile.ground == Ground::Floor && !monster.can(Ability::Flies));
}

/// The blast that kills a boss has yet to cross its middle, and would burn a pickup there.
Cell placeOfDrop(const State& state, const Monster& monster, Item item) {
    auto cells = monster.coveredCells();
    const auto burning = std::ranges::find_if(cells, [&](Cell cell) { return state.tileAt(cell).hasFlame; });
    return isTreasure(item) || burning == cells.end() ? monster.cell() : *burning;
}

/// The halves set off in opposite directions, and outlast the blast that made them.
void split(State& state, const Monster& whole) {
    for (const Direction way : {whole.facing, opposite(whole.facing)}) {
        if (!isCrowded(state)) {
            Monster& half = addOffspring(state, whole.species, whole.cell());
            half.facing = way;
            half.set = whole.set;
            half.safeUntil = state.tick + hurtTicks;
        }
    }
}

/// The monster is a copy, since its halves may move the list.
void die(State& state, const Monster monster) {
    state.happenings.push_back(
        {.kind = Happening::Kind::MonsterDied, .position = monster.position, .habit = monster.habit});
    if (const Item item = state.speciesOf(monster).drops; item != Item::None && !monster.isOffspring) {
        dropItem(state, item, placeOfDrop(state, monster, item));
    }
    if (monster.can(Ability::Splits) && !hasLostGround(state, monster)) {
        split(state, monster);
    }
}

void harmMonsters(State& state, bool byFireToo) {
    bool hasDeaths = false;
    for (std::size_t index = 0, count = state.monsters.size(); index < count; ++index) {
        Monster& monster = state.monsters[index];
        if (hasLostGround(state, monster)) {
            monster.health = 0;
        } else if (byFireToo && state.tick >= monster.safeUntil && isBurning(state, monster)) {
            --monster.health;
        } else {
            continue;
        }
        if (monster.health > 0) {
            monster.safeUntil = state.tick + hurtTicks;
            monster.takeAfter(state.speciesOf(monster));
            state.note(Happening::Kind::MonsterHurt, monster.cell());
        } else {
            hasDeaths = true;
            die(state, monster);
        }
    }
    if (hasDeaths) {
        std::erase_if(state.monsters, [](const Monster& monster) { return monster.health == 0; });
    }
}

} // namespace

void woundMonsters(State& state) {
    if (!state.monsters.empty()) {
        harmMonsters(state, true);
    }
}

void crushMonsters(State& state) {
    harmMonsters(state, false);
}

} // namespace gridfire::arena
