#include "gamecore/games/arena/rules/Deal.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

Ground dealGround(const Grid<char>& terrain, Cell cell, Random& random) {
    switch (terrain[cell]) {
    case symbol::outside:
        return Ground::Outside;
    case symbol::wall:
        return isAtRim(terrain, cell) ? Ground::Rim : Ground::Wall;
    case symbol::box:
        return Ground::Box;
    case symbol::maybeBox:
        return random.chance(3, 4) ? Ground::Box : Ground::Floor;
    default:
        return Ground::Floor;
    }
}

void layTerrain(State& state, const Grid<char>& terrain) {
    for (const Cell cell : terrain.cells()) {
        state.tiles[cell] = {.ground = dealGround(terrain, cell, state.random), .surface = surfaceOf(terrain[cell])};
        state.hasSpecialFloors = state.hasSpecialFloors || state.tiles[cell].surface != Surface::Plain;
    }
}

/// Returns `Item::None` if the match goes without that item.
Item itemInPlay(std::string_view name, const RoundSetup& setup) {
    const Item item = named<Item>(name).value_or(Item::None);
    return isCurse(item) && setup.switchedOff.contains(word::curses) ? Item::None : item;
}

void hideItems(State& state, const RoundSetup& setup) {
    std::map<int, Item> byRunningTotal;
    int total = 0;
    for (const auto& [name, weight] : propertyOr(setup.level.options, word::drops, usualDrops())) {
        if (const Item item = itemInPlay(name, setup); item != Item::None && weight > 0) {
            total += weight;
            byRunningTotal[total] = item;
        }
    }
    const int percent = total == 0 ? 0 : propertyOr(setup.level.options, word::dropChance, usualDropPercent);
    for (const Cell cell : state.tiles.cells()) {
        if (Tile& tile = state.tiles[cell]; tile.ground == Ground::Box && state.random.chance(percent, 100)) {
            tile.item = byRunningTotal.upper_bound(state.random.below(total))->second;
        }
    }
}

/// A seat takes the start with its number. Seats without one take the starts that are left, in order.
void seatPlayers(State& state, const RoundSetup& setup) {
    PerSeat<Cell> startOf;
    SeatSet starts;
    for (const LevelObject& object : setup.level.objects) {
        if (object.kind == word::start) {
            const Seat seat = seatNumbered(propertyOr(object.properties, word::seat, 1));
            starts.insert(seat);
            startOf[seat] = object.at;
        }
    }
    auto spare = starts.without(setup.seats).begin();
    for (const Seat seat : setup.seats) {
        state.players.push_back({seat, centreOf(startOf[starts.contains(seat) ? seat : *spare++])});
    }
}

void addMonster(State& state, Species species, Cell cell, std::optional<Direction> facing) {
    state.monsters.push_back({.id = state.nextId++,
                              .species = species,
                              .position = centreOf(cell),
                              .facing = facing ? *facing : allDirections[state.random.below(4)]});
}

void placeObjects(State& state, const RoundSetup& setup) {
    for (const LevelObject& object : setup.level.objects) {
        if (object.kind == word::pickup) {
            state.tiles[object.at].item = itemInPlay(propertyOr<std::string>(object.properties, word::item, {}), setup);
        } else if (const auto species = named<Species>(object.kind)) {
            const auto facing = directionNamed(propertyOr<std::string>(object.properties, word::facing, {}));
            addMonster(state, *species, object.at, facing);
        }
    }
}

/// The sets take the free floor in random order, except that cells near a start come last.
void placeMonsterSets(State& state, const Level& level) {
    constexpr int tooNear = monsterClearanceSteps - 1;
    const std::vector<Cell> starts = cellsOfKind(level, word::start);
    const auto onFoot =
        distancesFrom(level, starts, [&](Cell cell) { return isPassable(level.terrain[cell]); }, tooNear);
    const auto throughWalls = distancesFrom(level, starts, [](Cell) { return true; }, tooNear);

    std::vector<Cell> places = freeFloorOf(level);
    state.random.shuffle(std::span(places));
    std::ranges::stable_sort(places, std::greater{},
                             [&](Cell cell) { return std::pair(onFoot.stepsTo(cell), throughWalls.stepsTo(cell)); });
    auto place = places.begin();
    for (const MonsterSet& set : level.monsters) {
        for (int placed = 0; placed < set.count; ++placed) {
            addMonster(state, *named<Species>(set.kind), *place++, std::nullopt);
        }
    }
}

/// Reserves room for a busy round, so that steps do not allocate.
void reserveRoom(State& state) {
    constexpr std::size_t bombs = 64;
    state.bombs.reserve(bombs);
    state.obstacles.reserve(bombs);
    state.rays.reserve(4 * bombs);
    state.flames.reserve(8 * bombs);
    state.happenings.reserve(bombs + (std::size_t{2} * (state.tiles.size().width + state.tiles.size().height)));
}

} // namespace

Weights usualDrops() {
    return {{"bomb", 26}, {"curse", 9},    {"detonator", 4}, {"ghost", 3},  {"invincible", 4},
            {"kick", 8},  {"obstacle", 5}, {"range", 26},    {"skates", 9}, {"throw", 6}};
}

bool isAtRim(const Grid<char>& terrain, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return terrain.valueOr(cell.next(direction), symbol::outside) == symbol::outside;
    });
}

std::vector<Cell> freeFloorOf(const Level& level) {
    Grid<char> terrain = level.terrain;
    for (const LevelObject& object : level.objects) {
        if (terrain.contains(object.at)) {
            terrain[object.at] = symbol::wall;
        }
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(terrain.cells(), std::back_inserter(cells),
                         [&](Cell cell) { return holdsObjects(terrain[cell]); });
    return cells;
}

State dealRound(const RoundSetup& setup) {
    const Level& level = setup.level;
    State state{.random = Random(setup.seed),
                .tiles = PaddedGrid<Tile>(level.terrain.size()),
                .scratch = DistanceField(level.terrain.size())};
    layTerrain(state, level.terrain);
    state.isIceSteerable = propertyOr<std::string>(level.options, word::ice, {}) == word::steerable;
    hideItems(state, setup);
    seatPlayers(state, setup);
    placeObjects(state, setup);
    if (!level.monsters.empty()) {
        placeMonsterSets(state, level);
    }
    state.hadMonsters = !state.monsters.empty();
    if (!setup.switchedOff.contains(word::ring)) {
        setUpRing(state, propertyOr(level.options, word::shrinkSeconds, usualShrinkSeconds));
    }
    reserveRoom(state);
    return state;
}

} // namespace gridfire::arena
