#include "gamecore/games/arena/rules/Deal.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/Ring.h"

namespace gridfire::arena {
namespace {

/// In the order of a level's own weights, which is that of their names.
constexpr auto usualWeights = std::to_array<std::pair<Item, int>>({{Item::Bomb, 26},
                                                                   {Item::Curse, 9},
                                                                   {Item::Detonator, 4},
                                                                   {Item::Ghost, 3},
                                                                   {Item::Invincible, 4},
                                                                   {Item::Kick, 8},
                                                                   {Item::Obstacle, 5},
                                                                   {Item::Range, 26},
                                                                   {Item::Skates, 9},
                                                                   {Item::Throw, 6}});

void layTerrain(State& state, const Grid<char>& terrain) {
    Random random = state.random;
    for (int y = 0; y < terrain.height(); ++y) {
        auto tile = state.tiles.row(y).begin();
        for (const char kind : terrain.row(y)) {
            if (kind == symbol::wall) {
                tile->ground = Ground::Wall;
            } else if (kind == symbol::maybeBox) {
                tile->ground = random.chance(3, 4) ? Ground::Box : Ground::Floor;
            } else if (kind == symbol::box) {
                tile->ground = Ground::Box;
            } else if (kind != symbol::outside) {
                tile->ground = Ground::Floor;
                tile->surface = surfaceOf(kind);
                state.hasSpecialFloors = state.hasSpecialFloors || kind != symbol::floor;
            }
            ++tile;
        }
    }
    state.random = random;
}

void markRim(PaddedGrid<Tile>& tiles) {
    const auto [north, east, south, west] = tiles.strides();
    const auto isOutside = [&](Spot spot) { return tiles[spot].ground == Ground::Outside; };
    for (const Spot spot : tiles.spots()) {
        if (tiles[spot].ground == Ground::Wall &&
            (isOutside(spot + north) || isOutside(spot + south) || isOutside(spot + east) || isOutside(spot + west))) {
            tiles[spot].ground = Ground::Rim;
        }
    }
}

/// `Item::None` if the match goes without it.
Item itemInPlay(Item item, const RoundSetup& setup) {
    return isCurse(item) && setup.switchedOff.contains(word::curses) ? Item::None : item;
}

Item itemInPlay(std::string_view name, const RoundSetup& setup) {
    return itemInPlay(named<Item>(name).value_or(Item::None), setup);
}

void hideItems(State& state, const RoundSetup& setup) {
    std::vector<std::pair<int, Item>> runningTotals;
    runningTotals.reserve(namesOf<Item>.size());
    int total = 0;
    const auto addUp = [&](const auto& weights) {
        for (const auto& [which, weight] : weights) {
            if (const Item item = itemInPlay(which, setup); item != Item::None && weight > 0) {
                total += weight;
                runningTotals.emplace_back(total, item);
            }
        }
    };
    if (setup.level.options.contains(word::drops)) {
        addUp(propertyOr(setup.level.options, word::drops, usualDrops()));
    } else {
        addUp(usualWeights);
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
    state.players.reserve(setup.seats.size());
    auto spare = starts.without(setup.seats).begin();
    for (const Seat seat : setup.seats) {
        const Cell start = startOf[starts.contains(seat) ? seat : *spare++];
        state.place(state.players.emplace_back(seat), centreOf(start));
    }
    state.living = setup.seats;
}

void addMonster(State& state, Species species, Cell cell, std::optional<Direction> facing) {
    state.monsters.push_back({.id = state.nextId++,
                              .species = species,
                              .position = centreOf(cell),
                              .facing = facing ? *facing : allDirections[state.random.below(4)]});
}

void placeObjects(State& state, const RoundSetup& setup) {
    for (const LevelObject& object : setup.level.objects) {
        if (object.kind == word::start) {
            continue;
        }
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
    Weights weights;
    for (const auto& [item, weight] : usualWeights) {
        weights.emplace(nameOf(item), weight);
    }
    return weights;
}

bool isAtRim(const Grid<char>& terrain, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return terrain.valueOr(cell.next(direction), symbol::outside) == symbol::outside;
    });
}

State dealRound(const RoundSetup& setup) {
    const Level& level = setup.level;
    State state{.random = Random(setup.seed), .tiles = PaddedGrid<Tile>(level.terrain.size())};
    layTerrain(state, level.terrain);
    state.isIceSteerable = propertyOr<std::string>(level.options, word::ice, {}) == word::steerable;
    markRim(state.tiles);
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
