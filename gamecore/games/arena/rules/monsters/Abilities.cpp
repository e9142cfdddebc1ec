#include "gamecore/games/arena/rules/monsters/Abilities.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/monsters/Births.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"

namespace gridfire::arena {
namespace {

using Doing = Monster::Doing;

void begin(const State& state, Monster& monster, Doing doing, int ticks) {
    monster.doing = doing;
    monster.doingUntil = state.tick + ticks;
}

/// The way in which the monster sees a player, at most this far off, over tiles that are all `isClear`.
template <typename IsClear>
std::optional<Direction> wayToPrey(const State& state, const Monster& monster, int cells, IsClear isClear) {
    for (const Player& player : state.livingPlayers()) {
        const int east = player.cell().x - monster.cell().x;
        const int south = player.cell().y - monster.cell().y;
        for (const Direction way : allDirections) {
            const int ahead = (east * deltaX(way)) + (south * deltaY(way)) - monster.radius;
            const int aside = (east * deltaX(clockwise(way))) + (south * deltaY(clockwise(way)));
            const auto isClearAt = [&](int step) {
                return isClear(state.tileAt(cellBefore(monster, way, step, aside)));
            };
            if (ahead >= 1 && ahead <= cells && std::abs(aside) <= monster.radius &&
                std::ranges::all_of(std::views::iota(1, ahead + 1), isClearAt)) {
                return way;
            }
        }
    }
    return std::nullopt;
}

void eatBombs(State& state, const Monster& monster) {
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        if (bomb.owner == monsterOwner || !monster.covers(bomb.cell())) {
            return false;
        }
        state.tiles[bomb.cell()].hasBomb = false;
        state.note(Happening::Kind::BombEaten, bomb.cell());
        return true;
    });
}

void spit(State& state, Monster& monster) {
    for (int lane = -monster.radius; lane <= monster.radius; ++lane) {
        if (const Cell mouth = cellBefore(monster, monster.facing, 0, lane); state.tiles.size().contains(mouth)) {
            state.rays.push_back({monsterOwner, mouth, monster.facing, spitCells, state.tick});
        }
    }
    monster.spitsAt = state.tick + spitEveryTicks;
    begin(state, monster, Doing::Resting, burnTicks);
}

void finishDoing(State& state, Monster& monster) {
    if (monster.doing == Doing::Aiming) {
        spit(state, monster);
    } else {
        monster.doing = monster.doing == Doing::WindingUp ? Doing::Charging : Doing::Roaming;
    }
}

void lookForPrey(State& state, Monster& monster) {
    const auto letsFireBy = [](const Tile& tile) { return tile.ground == Ground::Floor; };
    const auto letsItBy = [&](const Tile& tile) { return bears(tile, monster); };
    const bool canSpit = monster.can(Ability::Spits) && state.tick >= monster.spitsAt;
    if (const auto aim = canSpit ? wayToPrey(state, monster, spitCells, letsFireBy) : std::nullopt) {
        monster.facing = *aim;
        begin(state, monster, Doing::Aiming, spitWarningTicks);
    } else if (const auto run = monster.can(Ability::Charges) ? wayToPrey(state, monster, chargeSightCells, letsItBy)
                                                              : std::nullopt) {
        monster.facing = *run;
        begin(state, monster, Doing::WindingUp, chargeWarningTicks);
    }
}

void act(State& state, Monster& monster) {
    if (monster.can(Ability::EatsBombs) && monster.doing != Doing::Appearing && monster.doing != Doing::Dazed) {
        eatBombs(state, monster);
    }
    if (monster.doing != Doing::Roaming) {
        if (monster.doing != Doing::Charging && state.tick >= monster.doingUntil) {
            finishDoing(state, monster);
        }
        return;
    }
    const Tile& tile = state.tiles[monster.cell()];
    // On a belt a monster may never be in the very middle of a cell.
    const bool canAct = monster.position.pastCentre(monster.facing) == 0 || beltOn(tile.surface);
    if (!canAct || tile.ground != Ground::Floor || isBracing(state, monster)) {
        return;
    }
    if (monster.can(Ability::PutsBombs) && state.tick >= monster.bombsAt && tile.isWalkable()) {
        addBomb(state, monster.cell(), monsterOwner, monsterBombRange + monster.radius, state.tick + usualFuseTicks);
        monster.bombsAt = state.tick + monsterBombEveryTicks;
    }
    lookForPrey(state, monster);
}

/// The summoner is a copy, since a new monster may move the list.
void summon(State& state, const Monster summoner) {
    const auto isPlace = [&](Cell cell) { return state.tileAt(cell).isWalkable() && !state.tileAt(cell).hasFlame; };
    DirectionSet ways;
    for (const Direction way : allDirections) {
        if (const Cell cell = cellBefore(summoner, way, 1, 0); isPlace(cell) && !state.isOccupied(cell)) {
            ways.insert(way);
        }
    }
    const Cell cell = ways.empty() ? summoner.cell() : cellBefore(summoner, state.random.pick(ways), 1, 0);
    if (isPlace(cell) && !isCrowded(state) &&
        std::ranges::count(state.monsters, summoner.id, &Monster::summoner) < maxMinions) {
        addOffspring(state, state.speciesOf(summoner).minion, cell).summoner = summoner.id;
    }
}

} // namespace

int spitLength(const State& state, const Monster& monster, Direction way, int lane) {
    int cells = 0;
    while (cells < spitCells && state.tileAt(cellBefore(monster, way, cells + 1, lane)).ground == Ground::Floor) {
        ++cells;
    }
    return cells;
}

void useAbilities(State& state) {
    for (std::size_t index = 0, count = state.monsters.size(); index < count; ++index) {
        Monster& monster = state.monsters[index];
        if (monster.abilities.empty() && monster.doing == Doing::Roaming) {
            continue;
        }
        act(state, monster);
        if (monster.can(Ability::Summons) && state.tick >= monster.summonsAt) {
            monster.summonsAt = state.tick + summonEveryTicks;
            summon(state, monster);
        }
    }
}

} // namespace gridfire::arena
