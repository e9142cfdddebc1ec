#include "gamecore/games/tanks/rules/State.h"

#include "gamecore/games/tanks/design/HouseRules.h"
#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

Heading longestView(const Maze& maze, Cell from) {
    return headingOf(std::ranges::max(allDirections, {}, [&](Direction direction) {
        int steps = 1;
        while (maze.at(from.next(direction, steps)) <= Block::Core) {
            ++steps;
        }
        return steps;
    }));
}

} // namespace

State::State(const RoundSetup& setup)
    : random(setup.seed), challenge(challengeOf(setup.level, setup.houseRules)),
      people(setup.seats.without(setup.bots)), maze(Level()), finder({}), distances({}) {
    const std::optional<MazePlan> plan = randomMazeOf(setup.level, setup.houseRules);
    isRandom = plan.has_value();
    plan ? begin(setup, makeRandomMaze(*plan, setup.seed)) : begin(setup, setup.level);
}

void State::begin(const RoundSetup& setup, const Level& level) {
    terms = goals::Terms::of(level.options);
    mazeCount = terms.isMission() ? 1 : propertyOr(level.options, word::mazes, 1);
    dropPercent = propertyOr(level.options, word::dropChance, usualDropPercent);
    if (!level.packTheme) {
        const auto* theme = std::ranges::find(themeIds, level.theme);
        firstTheme = theme != themeIds.end() ? static_cast<int>(theme - themeIds.begin()) : 0;
    }
    for (const Seat seat : setup.seats) {
        tanks.push_back({.seat = seat,
                         .lives = propertyOr(level.options, word::lives, startingLives),
                         .missiles = propertyOr(level.options, word::missiles, usualMissiles)});
    }
    happenings.reserve(maxHappenings);
    enter(level);
    hadBases = !maze.bases.empty();
    hadGems = gemsLeft(*this) > 0;
    hadBreakableWalls = std::ranges::any_of(maze.terrain.values(), isBreakable);
}

const char* State::theme() const {
    return isGenerated() && firstTheme ? themeIds.at((*firstTheme + mazeNumber - 1) % themeIds.size()) : nullptr;
}

void State::enter(const Level& level) {
    maze = Maze(level, maze.lastId % (maxId / 2));
    enemies.clear();
    shells.clear();
    missiles.clear();
    waveAt = tick + firstWaveTicks;
    for (Base& base : maze.bases) {
        base.hatchesAt = tick + random.between(challenge.hatchTicks() / 2, challenge.hatchTicks());
    }
    const std::vector<Start> starts = startsOf(level);
    for (Tank& tank : tanks) {
        tank.start = startOfSeat(starts, tank.seat);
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
    placeSets(*this, level);
    makeRoom();
    runDevices(*this);
}

void State::makeRoom() {
    const Size size = maze.terrain.size();
    finder = PathFinder(size);
    distances = DistanceField(size);
    enemies.reserve(enemies.size() + (maze.bases.size() * challenge.broodSize()) + challenge.waveSize() +
                    std::min(enemiesOfNests(maze), maxEnemiesForNests) + enemiesOfWaitingSets(*this));
    // A heavy tank fires three at once, and so does a player with the spread.
    constexpr std::size_t shellsInVolley = 3;
    constexpr std::size_t maxVolleysOfEnemy = 3;
    const int longestFlight = (std::max(size.width, size.height) * unitsPerCell / shellPace.diagonal) + bouncingTicks;
    shells.reserve(shellsInVolley *
                   ((tanks.size() * ((longestFlight / reloadTicks) + 2)) + (enemies.capacity() * maxVolleysOfEnemy)));
    missiles.reserve(tanks.size() * ((missileTicks / relaunchTicks) + 2));
    maze.prizes.reserve(maze.prizes.size() + maze.bases.size() +
                        std::ranges::count_if(maze.terrain.values(), isBreakable));
    maze.bursts.reserve(maze.devices.switches.size());
}

void State::putOnStart(Tank& tank) const {
    tank.position = centreOf(tank.start);
    tank.hull = tank.turret = longestView(maze, tank.start);
    tank.fuel = fullFuel;
    tank.fate = Fate::None;
    tank.gunUntil = 0;
}

bool State::isTankWithin(Cell cell, int reach) const {
    return std::ranges::any_of(
        tanks, [&](const Tank& tank) { return !tank.isOut() && (tank.position - centreOf(cell)).reach() < reach; });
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
    const int id = newId();
    const Heading heading = allHeadings[random.below(headingCount)];
    enemies.push_back({.id = id,
                       .species = species,
                       .position = centreOf(cell),
                       .health = species == Species::Heavy ? heavyHealth : 1,
                       .home = cell});
    enemies.back().face(heading);
    return enemies.back();
}

void State::award(Seat seat, int enemyCount) {
    int& score = tankOf(seat).score;
    score = std::min(score + (enemyCount * challenge.difficulty), maxScore);
}

void State::note(Happening::Kind kind, Point position, int team) {
    if (std::ssize(happenings) < maxHappenings) {
        happenings.push_back({kind, position, team});
    }
}

} // namespace gridfire::tanks
