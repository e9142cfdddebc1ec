#include "gamecore/games/tanks/rules/State.h"

#include "gamecore/model/LevelObjects.h"

namespace gridfire::tanks {
namespace {

/// Monster sets keep this many steps from every start, if they can.
constexpr int setDistance = 16;

Heading longestView(const Maze& maze, Cell from) {
    return headingOf(std::ranges::max(allDirections, {}, [&](Direction direction) {
        int steps = 1;
        while (maze.isFloor(from.next(direction, steps))) {
            ++steps;
        }
        return steps;
    }));
}

} // namespace

State::State(const RoundSetup& setup)
    : random(setup.seed), challenge(challengeOf(setup.level.options)),
      mazeCount(propertyOr(setup.level.options, word::mazes, 1)), maze(Level()), finder({}), distances({}) {
    for (const Seat seat : setup.seats) {
        tanks.push_back({.seat = seat});
    }
    happenings.reserve(maxHappenings);
    enter(setup.level);
}

void State::enter(const Level& level) {
    maze = Maze(level, maze.lastId % (maxId / 2));
    enemies.clear();
    shells.clear();
    waveAt = tick + firstWaveTicks;
    for (Base& base : maze.bases) {
        base.hatchesAt = tick + random.between(challenge.hatchTicks() / 2, challenge.hatchTicks());
    }
    const std::vector<Start> starts = startsOf(level);
    for (Tank& tank : tanks) {
        tank.start = starts.at(indexOf(tank.seat)).cell;
        tank.position = centreOf(tank.start);
        if (!tank.isOut()) {
            putOnStart(tank);
        }
    }
    for (const LevelObject& object : level.objects) {
        if (const std::optional<Species> species = speciesNamed(object.kind)) {
            addEnemy(*species, object.at);
        }
    }
    placeSets(level);
    makeRoom();
}

void State::makeRoom() {
    const Size size = maze.terrain.size();
    finder = PathFinder(size);
    distances = DistanceField(size);
    enemies.reserve(enemies.size() + (maze.bases.size() * challenge.broodSize()) + challenge.waveSize());
    constexpr std::size_t maxShellsOfGunner = 3;
    const int longestFlight = std::max(size.width, size.height) * unitsPerCell / shellPace.diagonal;
    shells.reserve((tanks.size() * ((longestFlight / reloadTicks) + 2)) + (enemies.capacity() * maxShellsOfGunner));
}

void State::placeSets(const Level& level) {
    const DistanceField fromStarts = distancesFrom(level, tanks | std::views::transform(&Tank::start),
                                                   [this](Cell cell) { return maze.isFloor(cell); });
    std::vector<Cell> cells = freeCellsOf(level);
    random.shuffle(std::span(cells));
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) {
        return fromStarts.reaches(cell) && maze.at(cell) == Block::None
                   ? std::min(fromStarts.stepsTo(cell), setDistance)
                   : 0;
    });
    auto next = cells.begin();
    for (const MonsterSet& set : level.monsters) {
        for (int count = 0; count < set.count && next != cells.end(); ++count) {
            addEnemy(*speciesNamed(set.kind), *next++);
        }
    }
}

void State::putOnStart(Tank& tank) const {
    tank.position = centreOf(tank.start);
    tank.hull = tank.turret = longestView(maze, tank.start);
    tank.fuel = fullFuel;
    tank.fate = Fate::None;
}

const Tank* State::preyInSight(Point from, int range) const {
    const Tank* prey = nullptr;
    for (const Tank& tank : tanks) {
        const int distance = (tank.position - from).length();
        if (distance <= range && tank.isInPlay() && !isSafe(tank) && maze.hasLine(from, tank.position)) {
            prey = &tank;
            range = distance;
        }
    }
    return prey;
}

Enemy& State::addEnemy(Species species, Cell cell) {
    enemies.push_back({.id = newId(),
                       .species = species,
                       .position = centreOf(cell),
                       .heading = allHeadings[random.below(headingCount)],
                       .home = cell});
    return enemies.back();
}

void State::note(Happening::Kind kind, Point position, int team) {
    if (std::ssize(happenings) < maxHappenings) {
        happenings.push_back({kind, position, team});
    }
}

} // namespace gridfire::tanks
