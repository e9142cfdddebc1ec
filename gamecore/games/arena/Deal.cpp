#include "gamecore/games/arena/Deal.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/Ring.h"

namespace gridfire::arena {
namespace {

Ground dealGround(const Grid<char>& terrain, Cell cell, Random& random) {
    switch (terrain[cell]) {
    case symbol::wall:
        return isAtRim(terrain, cell) ? Ground::Rim : Ground::Wall;
    case symbol::box:
        return Ground::Box;
    case symbol::maybeBox:
        return random.chance(3, 4) ? Ground::Box : Ground::Floor;
    case symbol::outside:
        return Ground::Outside;
    default:
        return Ground::Floor;
    }
}

/// `Item::None` if the match goes without it.
Item itemInPlay(std::string_view name, const RoundSetup& setup) {
    const Item item = named<Item>(name).value_or(Item::None);
    return isCurse(item) && setup.switchedOff.contains(word::curses) ? Item::None : item;
}

void hideItems(State& state, const RoundSetup& setup) {
    std::vector<std::pair<int, Item>> runningTotals;
    int total = 0;
    for (const auto& [name, weight] : propertyOr(setup.level.options, word::drops, usualDrops())) {
        if (const Item item = itemInPlay(name, setup); item != Item::None && weight > 0) {
            total += weight;
            runningTotals.emplace_back(total, item);
        }
    }
    const int percent = total == 0 ? 0 : propertyOr(setup.level.options, word::dropChance, usualDropPercent);
    for (Tile& tile : state.tiles.values()) {
        if (tile.ground == Ground::Box && state.random.chance(percent, 100)) {
            const int drawn = state.random.below(total);
            tile.item = std::ranges::upper_bound(runningTotals, drawn, {}, &std::pair<int, Item>::first)->second;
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
        const Cell start = startOf[starts.contains(seat) ? seat : *spare++];
        state.players.push_back({.seat = seat, .position = centreOf(start)});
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

/// The free floor in random order, except that cells near a start come last.
std::vector<Cell> placesForMonsters(State& state, const Level& level) {
    const Size size = level.terrain.size();
    Grid<char> terrain = level.terrain;
    DistanceField onFoot(size);
    DistanceField throughWalls(size);
    for (const LevelObject& object : level.objects) {
        terrain[object.at] = symbol::box;
        if (object.kind == word::start) {
            onFoot.addSource(object.at);
            throughWalls.addSource(object.at);
        }
    }
    constexpr int tooNear = monsterClearanceSteps - 1;
    onFoot.spread([&](Cell cell) { return isPassable(terrain[cell]); }, tooNear);
    throughWalls.spread([](Cell) { return true; }, tooNear);

    std::vector<Cell> places;
    for (const Cell cell : terrain.cells()) {
        if (holdsObjects(terrain[cell])) {
            places.push_back(cell);
        }
    }
    state.random.shuffle(std::span(places));
    std::ranges::stable_sort(places, std::greater{},
                             [&](Cell cell) { return std::pair(onFoot.stepsTo(cell), throughWalls.stepsTo(cell)); });
    return places;
}

void placeMonsterSets(State& state, const Level& level) {
    if (level.monsters.empty()) {
        return;
    }
    const std::vector<Cell> places = placesForMonsters(state, level);
    auto place = places.begin();
    for (const MonsterSet& set : level.monsters) {
        for (int placed = 0; placed < set.count; ++placed) {
            addMonster(state, *named<Species>(set.kind), *place++, std::nullopt);
        }
    }
}

/// Room for a busy round, so that steps do not allocate.
void reserveRoom(State& state) {
    constexpr std::size_t bombs = 64;
    state.bombs.reserve(bombs);
    state.obstacles.reserve(bombs);
    state.rays.reserve(4 * bombs);
    state.flames.reserve(8 * bombs);
    state.happenings.reserve(bombs + (std::size_t{2} * (state.tiles.width() + state.tiles.height())));
}

} // namespace

Weights usualDrops() {
    return {{"bomb", 26},    {"range", 26},     {"skates", 9}, {"kick", 8},      {"throw", 6},
            {"obstacle", 5}, {"invincible", 4}, {"ghost", 3},  {"detonator", 4}, {"curse", 9}};
}

bool isAtRim(const Grid<char>& terrain, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return terrain.valueOr(cell.next(direction), symbol::outside) == symbol::outside;
    });
}

State dealRound(const RoundSetup& setup) {
    const Level& level = setup.level;
    State state{.random = Random(setup.seed), .tiles = Grid<Tile>(level.terrain.size())};
    for (const Cell cell : level.terrain.cells()) {
        Tile& tile = state.tiles[cell];
        tile.ground = dealGround(level.terrain, cell, state.random);
        tile.surface = surfaceOf(level.terrain[cell]);
        state.hasSpecialFloors = state.hasSpecialFloors || tile.surface != Surface::Plain;
    }
    hideItems(state, setup);
    seatPlayers(state, setup);
    placeObjects(state, setup);
    placeMonsterSets(state, level);
    state.hadMonsters = !state.monsters.empty();
    if (!setup.switchedOff.contains(word::ring)) {
        setUpRing(state, propertyOr(level.options, word::shrinkSeconds, usualShrinkSeconds));
    }
    reserveRoom(state);
    return state;
}

} // namespace gridfire::arena
