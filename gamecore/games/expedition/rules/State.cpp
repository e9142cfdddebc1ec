#include "gamecore/games/expedition/rules/State.h"

#include "gamecore/games/expedition/rules/items/Pool.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr Size campSize{15, 9};
constexpr int endlessWaves = 9999;
constexpr int wavesPerDepth = 4;
constexpr int maxDepth = 50;

RunMode modeNamed(std::string_view name) {
    for (const RunMode mode : {RunMode::Roguelike, RunMode::Party, RunMode::Adventure, RunMode::Endless}) {
        if (name == nameOf(mode)) {
            return mode;
        }
    }
    return RunMode::OneRoom;
}

Level makePlainRoom() {
    Level level{.terrain = Grid<char>(campSize, symbol::floor)};
    for (const Cell cell : cellsOf(campSize)) {
        const bool isByCorner =
            std::min(cell.x, campSize.width - 1 - cell.x) + std::min(cell.y, campSize.height - 1 - cell.y) == 2;
        level.terrain[cell] = campSize.hasOnEdge(cell) ? symbol::wall : (isByCorner ? symbol::barrel : symbol::floor);
    }
    return level;
}

} // namespace

State::State(const RoundSetup& setup)
    : mode(modeNamed(setup.mode)), seed(setup.seed), bots(setup.bots), deck(setup.deck.begin(), setup.deck.end()),
      plainRoom(makePlainRoom()), pool(poolOf(mode, setup.seed, setup.locked)), random(setup.seed) {
    if (mode == RunMode::OneRoom) {
        deck = {setup.level};
    }
    // So that a shared seed gives the same run, in whatever order the rooms were picked.
    std::ranges::stable_sort(deck, {}, &Level::name);
    enemies.reserve(maxListedEnemies);
    allies.reserve(maxAllies);
    patches.reserve(maxPatches);
    banes.reserve(maxBanes);
    brokenRocks.reserve(maxRoom.area());
    shots.reserve(maxShots);
    turrets.reserve(maxTurrets);
    things.reserve(maxThings);
    happenings.reserve(maxHappenings);
    barrelChanges.reserve(maxRoom.area());
    for (const Seat seat : setup.seats) {
        heroes.emplace_back(seat).become(callingNamed(setup.characters[seat]).value_or(allCallings[indexOf(seat)]));
    }
    enterFloor(*this);
}

void State::layRoom() {
    room = {levelOf(chamber()).terrain, chamber().doors, wave > 0};
    for (const Direction wall : room.doors) {
        room.terrain[doorCell(room.size(), wall)] = symbol::floor;
    }
    for (const BarrelChange& rock : brokenRocks) {
        if (rock.chamber == here && room.terrain[rock.cell] == symbol::rock) {
            room.terrain[rock.cell] = symbol::floor;
        }
    }
    for (const BarrelChange& change : barrelChanges) {
        if (change.chamber == here) {
            char& terrain = room.terrain[change.cell];
            terrain = terrain == symbol::barrel ? symbol::floor : symbol::barrel;
        }
    }
    exploreRoom();
}

void State::exploreRoom() {
    // Without the doorways, where nothing may be put.
    const Doors doors = std::exchange(room.doors, allDoors);
    const bool isShut = std::exchange(room.isShut, true);
    room.explore(Direction::West, ground, air);
    room.doors = doors;
    room.isShut = isShut;
}

const SpeciesKind*
State::findSpecies(std::string_view id) const { // NOLINT(readability-convert-member-functions-to-static)
    return speciesNamed(id);
}

bool State::mayDecide(const Hero& hero) const {
    if (!bots.contains(hero.seat)) {
        return true;
    }
    const auto isPerson = [this](const Hero& each) { return !each.hasQuit && !bots.contains(each.seat); };
    return std::ranges::none_of(heroes, isPerson) &&
           std::ranges::find(heroes, false, &Hero::hasQuit)->seat == hero.seat;
}

bool State::hasFoes() const {
    return std::ranges::any_of(enemies, [](const Creature& enemy) { return enemy.isFighting() && !enemy.isCaged; });
}

bool State::hasBoss() const {
    return std::ranges::any_of(enemies,
                               [](const Creature& enemy) { return enemy.isFighting() && enemy.kind().isBoss(); });
}

int State::waveCount() const {
    if (mode == RunMode::Endless) {
        return endlessWaves;
    }
    return chamber().role == Role::Challenge && mode != RunMode::OneRoom ? challengeWaves : 1;
}

int State::depth() const {
    return mode == RunMode::Endless ? std::min(wave / wavesPerDepth, maxDepth) : floor;
}

void State::note(Happening::Kind kind, Point position) {
    addUpTo(maxHappenings, happenings,
            {kind,
             {std::clamp(position.x, 0, cells(room.size().width) - 1),
              std::clamp(position.y, 0, cells(room.size().height) - 1)}});
}

void State::toggleBarrel(Cell cell) {
    const bool breaks = room.terrain[cell] == symbol::barrel;
    room.terrain[cell] = breaks ? symbol::floor : symbol::barrel;
    if (const BarrelChange change{here, cell}; std::erase(barrelChanges, change) == 0) {
        barrelChanges.push_back(change);
    }
    note(breaks ? Happening::Kind::Splinters : Happening::Kind::Summon, centreOf(cell));
}

void State::removeRock(Cell cell) {
    room.terrain[cell] = symbol::floor;
    brokenRocks.push_back({here, cell});
    note(Happening::Kind::Rubble, centreOf(cell));
    exploreRoom();
}

Cell State::freeCellNear(Cell wanted) const {
    const auto isFree = [this](Cell cell) {
        return room.at(cell) == symbol::floor && std::ranges::none_of(things, [&](const Thing& thing) {
                   return thing.chamber == here && thing.position.cell() == cell && thing.kind != Thing::Kind::Gold &&
                          thing.kind != Thing::Kind::Gone;
               });
    };
    Cell best = ground.reached().front();
    int minDistance = std::numeric_limits<int>::max();
    for (const Cell cell : ground.reached()) {
        if (const int distance = (centreOf(cell) - centreOf(wanted)).length(); distance < minDistance && isFree(cell)) {
            best = cell;
            minDistance = distance;
        }
    }
    return best;
}

} // namespace gridfire::expedition
