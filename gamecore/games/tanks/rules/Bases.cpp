
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

void heal(State& state, Base& base) {
    base.healsAt = state.tick + healTicks;
    for (const Heading side : allHeadings) {
        const Cell cell = neighbour(base.cell, side);
        int& plate = base.plate(side);
        if (plate != Base::noPlate && plate < fullArmour && !state.isTankWithin(cell, halfCell + tankHalfWidth)) {
            ++plate;
            state.maze.blocks[cell] = std::max(state.maze.blocks[cell], Block::Armour);
        }
    }
}

Species nextSpecies(const Challenge& challenge, Base& base) {
    using enum Species;
    constexpr std::array order{Drone, Gunner, Chaser, Drone, Gunner, Drone};
    const Species species = order[base.turn % order.size()];
    ++base.turn;
    return species == Chaser && !challenge.hasChasers() ? Drone : species;
}

void hatch(State& state, Base& base) {
    base.hatchesAt = state.tick + state.challenge.hatchTicks();
    if (std::ranges::count(state.enemies, base.id, &Enemy::maker) >= state.challenge.broodSize()) {
        return;
    }
    EnumSet<Heading> doors;
    for (const Heading side : allHeadings) {
        if (state.maze.tollOf(base.cell, side) != PathFinder::closed &&
            !state.isTankWithin(neighbour(base.cell, side), unitsPerCell)) {
            doors.insert(side);
        }
    }
    if (doors.empty()) {
        return;
    }
    const Heading door = state.random.pick(doors);
    Enemy& enemy = state.addEnemy(nextSpecies(state.challenge, base), neighbour(base.cell, door));
    enemy.face(door);
    enemy.maker = base.id;
    enemy.wakesAt = state.tick + hatchlingTicks;
    state.note(Happening::Kind::Hatch, enemy.position);
}

} // namespace

void runBases(State& state) {
    for (Base& base : state.maze.bases) {
        if (state.tick >= base.healsAt) {
            heal(state, base);
        }
        if (state.tick >= base.hatchesAt) {
            hatch(state, base);
        }
    }
}

void chipArmour(State& state, Cell cell, int hits) {
    for (Base& base : state.maze.bases) {
        const Heading side = headingTo(base.cell, cell);
        if (neighbour(base.cell, side) == cell && base.plate(side) > 0) {
            base.healsAt = state.tick + healDelayTicks;
            // Under fire it hurries out its defenders.
            base.hatchesAt = std::min(base.hatchesAt, state.tick + (state.challenge.hatchTicks() / 5));
            base.plate(side) = std::max(base.plate(side) - hits, 0);
            if (base.plate(side) == 0) {
                state.maze.placeBlocks();
                state.note(Happening::Kind::SmallBlast, centreOf(cell));
            }
        }
    }
}

void destroyBase(State& state, Cell core) {
    const auto base = std::ranges::find(state.maze.bases, core, &Base::cell);
    state.note(Happening::Kind::LargeBlast, centreOf(core));
    for (const Heading side : allHeadings) {
        if (base->plate(side) > 0) {
            state.note(Happening::Kind::SmallBlast, centreOf(neighbour(core, side)));
        }
    }
    state.maze.bases.erase(base);
    dropFromBase(state, core);
    state.maze.placeBlocks();
    for (Tank& tank : state.tanks) {
        if (tank.isInPlay()) {
            refuel(state, tank);
        }
    }
}

} // namespace gridfire::tanks
