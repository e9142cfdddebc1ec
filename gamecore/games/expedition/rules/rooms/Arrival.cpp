#include "gamecore/games/expedition/rules/rooms/Arrival.h"

#include "gamecore/games/expedition/rules/rooms/Encounters.h"

namespace gridfire::expedition {
namespace {

const LevelObject* startOf(const Level& level, Seat seat) {
    const auto found = std::ranges::find_if(level.objects, [seat](const LevelObject& object) {
        return object.kind == word::start && propertyOr(object.properties, word::seat, 1) == numberOf(seat);
    });
    return found == level.objects.end() ? nullptr : &*found;
}

void clearBarrel(State& state, Cell cell) {
    if (state.room.at(cell) == symbol::barrel) {
        state.toggleBarrel(cell);
    }
}

/// On the nearest floor that none of those who are `placed` has.
Cell placeNear(const State& state, Cell wanted, SeatSet placed) {
    const auto costOf = [&](Cell cell) {
        const bool isTaken = std::ranges::any_of(state.heroes, [&](const Hero& other) {
            return placed.contains(other.seat) && other.position.cell() == cell;
        });
        return std::tuple(state.room.at(cell) != symbol::floor, isTaken, manhattanDistance(cell, wanted));
    };
    return *std::ranges::min_element(state.ground.reached(), {}, costOf);
}

void placeOnStarts(State& state) {
    Cell gathering = state.chamber().role == Role::Camp ? state.middle() : doorstep(state.room.size(), Direction::West);
    SeatSet placed;
    for (Hero& hero : state.heroes) {
        if (const LevelObject* start = startOf(state.level, hero.seat)) {
            gathering = start->at;
            if (state.room.admits(start->at, Gait::Walking) && !state.room.doorAt(start->at)) {
                hero.position = centreOf(start->at);
                placed.insert(hero.seat);
            }
        }
    }
    for (Hero& hero : state.heroes) {
        if (!placed.contains(hero.seat)) {
            hero.position = centreOf(placeNear(state, gathering, placed));
            clearBarrel(state, hero.position.cell());
            placed.insert(hero.seat);
        }
    }
}

/// On the doorstep and the plain ground next to it, so that nobody is put beyond a wall or on a hazard.
void placeAtDoor(State& state, Direction door) {
    const Cell inside = doorstep(state.room.size(), door);
    clearBarrel(state, inside);
    std::array<Cell, allDirections.size()> places{inside};
    std::size_t count = 1;
    for (const Direction way : allDirections) {
        if (way != door && state.room.at(inside.next(way)) == symbol::floor) {
            places[count++] = inside.next(way);
        }
    }
    for (std::size_t index = 0; Hero & hero : state.heroes) {
        hero.position = centreOf(places[index++ % count]);
    }
}

/// One that stood on an island, in a yard or behind a gate keeps to such a place, if there is one.
Cell refugeOf(const State& state, const Creature& enemy) {
    const Cell from = enemy.position.cell();
    const bool wasOnGround = state.ungated.reaches(from) || enemy.kind().flies();
    const auto costOf = [&](Cell cell) {
        const int nearness = safeCells - std::min(cellsFromHeroes(state, cell), safeCells);
        return std::tuple(nearness, state.ungated.reaches(cell) != wasOnGround, state.room.at(cell) != symbol::floor,
                          nearness == 0 && hasEnemyOn(state, cell), (centreOf(cell) - enemy.position).length());
    };
    Cell best = from;
    auto minCost = costOf(from);
    for (const Cell cell : state.air.reached()) {
        if (const auto cost = costOf(cell); cost < minCost && state.room.admits(cell, Gait::Breaking)) {
            best = cell;
            minCost = cost;
        }
    }
    return best;
}

} // namespace

void placeHeroes(State& state, std::optional<Direction> door) {
    if (door) {
        placeAtDoor(state, *door);
    } else {
        placeOnStarts(state);
    }
    for (Hero& hero : state.heroes) {
        hero.side = door == Direction::East ? Side::Left : Side::Right;
        hero.wasHitHere = false;
        hero.ticksInDoor = 0;
        hero.cursor.reset();
    }
}

int cellsFromHeroes(const State& state, Cell cell) {
    int distance = maxRoom.width;
    for (const Hero& hero : state.heroes) {
        const Cell at = hero.position.cell();
        distance = std::min(distance, std::max(std::abs(at.x - cell.x), std::abs(at.y - cell.y)));
    }
    return distance;
}

bool hasEnemyOn(const State& state, Cell cell) {
    return std::ranges::any_of(state.enemies, [cell](const Creature& enemy) { return enemy.position.cell() == cell; });
}

void keepEnemiesOff(State& state) {
    for (Creature& enemy : state.enemies) {
        const bool isNew = enemy.mode == Creature::Mode::Waking && enemy.since == state.tick;
        if (isNew && cellsFromHeroes(state, enemy.position.cell()) < safeCells) {
            const Cell refuge = refugeOf(state, enemy);
            clearBarrel(state, refuge);
            enemy.position = centreOf(refuge);
            enemy.side = sideOf(enemy.position, state.heroes.front().position, enemy.side);
            enemy.isCaged = !state.air.reaches(refuge);
        }
    }
}

void secureDoor(State& state, Direction door) {
    keepEnemiesOff(state);
    const auto isNear = [&](const Creature& enemy) {
        return cellsFromHeroes(state, enemy.position.cell()) < safeCells - 1;
    };
    if (std::ranges::any_of(state.enemies, isNear)) {
        for (Hero& hero : state.heroes) {
            hero.pet.position = hero.position = centreOf(doorstep(state.room.size(), door));
        }
        keepEnemiesOff(state);
    }
}

} // namespace gridfire::expedition
