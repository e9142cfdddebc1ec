#include "gamecore/games/arena/rules/monsters/Births.h"

namespace gridfire::arena {
namespace {

int stepsFromPlayers(const State& state, Cell cell) {
    int steps = never;
    for (const Player& player : state.livingPlayers()) {
        steps = std::min(steps, manhattanDistance(player.cell(), cell));
    }
    return steps;
}

} // namespace

Monster& addMonster(State& state, int species, Cell cell, std::optional<Direction> facing) {
    const Species& kind = state.plan->bestiary[species];
    Monster& monster =
        state.monsters.emplace_back(Monster{.id = state.nextId++,
                                            .position = centreOf(cell),
                                            .cameFrom = cell,
                                            .facing = facing ? *facing : allDirections[state.random.below(4)],
                                            .species = species,
                                            .health = kind.health,
                                            .bombsAt = state.tick + (monsterBombEveryTicks / 2),
                                            .summonsAt = state.tick + (summonEveryTicks / 2)});
    monster.takeAfter(kind);
    return monster;
}

Monster& appear(State& state, int species, Cell cell) {
    state.note(Happening::Kind::Appeared, cell);
    Monster& monster = addMonster(state, species, cell);
    monster.doing = Monster::Doing::Appearing;
    monster.doingUntil = state.tick + appearTicks;
    return monster;
}

Monster& addOffspring(State& state, int species, Cell cell) {
    Monster& monster = appear(state, species, cell);
    monster.isOffspring = true;
    monster.health = 1;
    monster.takeAfter(state.speciesOf(monster));
    return monster;
}

void markBodies(State& state) {
    state.scratch.clear();
    for (const Player& player : state.livingPlayers()) {
        state.scratch.addSource(player.cell());
    }
    for (const Monster& monster : state.monsters) {
        for (const Cell cell : monster.coveredCells()) {
            if (state.tiles.size().contains(cell)) {
                state.scratch.addSource(cell);
            }
        }
    }
}

bool releaseSet(State& state, int setIndex) {
    const SetPlan& set = state.plan->sets[setIndex];
    const int radius = state.plan->bestiary[set.species].isBoss ? 1 : 0;
    int left = set.count;
    const auto fill = [&](int clearance, bool shares) {
        for (const Cell cell : set.places) {
            const Tile& tile = state.tiles[cell];
            if (left > 0 && tile.isWalkable() && !tile.hasFlame && (shares || !state.scratch.reaches(cell)) &&
                stepsFromPlayers(state, cell) >= clearance) {
                appear(state, set.species, cell).set = setIndex;
                state.scratch.addSource(cell);
                --left;
            }
        }
    };
    for (int clearance = monsterClearanceSteps + (2 * radius); clearance > 0 && left > 0; --clearance) {
        fill(clearance, false);
    }
    for (int before = never; left > 0 && left < before;) {
        before = left;
        fill(0, true);
    }
    return left == 0;
}

} // namespace gridfire::arena
