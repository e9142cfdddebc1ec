#include "gamecore/games/arena/rules/Deal.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Wiring.h"
#include "gamecore/games/arena/rules/monsters/Births.h"
#include "gamecore/games/arena/rules/monsters/SetPlaces.h"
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
    return isTreasure(item) || (isCurse(item) && setup.switchedOff.contains(word::curses)) ? Item::None : item;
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

void seatPlayers(State& state, const RoundSetup& setup) {
    const std::vector<Cell> starts = startsOf(setup.level, setup.seats);
    for (const Seat seat : setup.seats) {
        const Cell start = starts[state.players.size()];
        state.players.push_back({.seat = seat, .position = centreOf(start), .cameFrom = start, .start = start});
    }
    state.parties.resize(state.terms().isMission() ? 1 : state.players.size());
}

void handOutKit(State& state, const RoundSetup& setup) {
    const Properties& options = setup.level.options;
    state.fuseTicks = propertyOr(options, word::fuseTicks, usualFuseTicks);
    for (Player& player : state.players) {
        player.lives = state.terms().lives;
        player.bombCount = propertyOr(options, word::startBombs, firstBombCount);
        player.range = propertyOr(options, word::startRange, firstRangeCells);
        for (const auto& [name, count] : propertyOr(options, word::startItems, Weights())) {
            for (int given = 0; given < count; ++given) {
                takeItem(state, player, itemInPlay(name, setup));
            }
        }
    }
}

/// What lies under a box takes the place of what the box would have hidden.
void placeObjects(State& state, const RoundSetup& setup) {
    for (const LevelObject& object : setup.level.objects) {
        Tile& tile = state.tiles[object.at];
        const auto keyword = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
        if (object.kind == word::pickup) {
            tile.item = itemInPlay(keyword(word::item), setup);
        } else if (object.kind == word::gem) {
            tile.item = Item::Gem;
            ++state.gemsLying;
        } else if (object.kind == word::key) {
            tile.item = keyOf(colourIn(object.properties));
        } else if (object.kind == word::exit) {
            tile.item = Item::None;
        } else if (object.kind == word::keg) {
            tile.item = Item::None;
            state.hiddenKegs.push_back({object.at, propertyOr(object.properties, word::range, usualKegRange)});
            if (tile.ground == Ground::Floor) {
                addBomb(state, object.at, kegOwner, state.hiddenKegs.back().range, never);
                state.hiddenKegs.pop_back();
            }
        } else if (const auto species = state.plan->bestiary.indexOf(object.kind)) {
            addMonster(state, *species, object.at, directionNamed(keyword(word::facing)));
        }
    }
}

/// These become walls only after the rings are numbered, since they are no part of the level's shape.
void placeSolids(State& state, const Level& level) {
    for (const auto& [number, object] : numberedObjects(level)) {
        if (object.kind == word::door) {
            state.doors.push_back({number, object.at, colourIn(object.properties)});
        } else if (object.kind == word::block) {
            state.blocks.push_back({state.nextId++, object.at});
        } else if (object.kind != devices::word::blastSwitch && object.kind != devices::word::gate) {
            continue;
        }
        state.tiles[object.at].ground = Ground::Wall;
    }
}

bool hasExtras(const Level& level) {
    const auto isPlainObject = [](const LevelObject& object) {
        return object.kind == word::start || object.kind == word::pickup || named<Habit>(object.kind);
    };
    const auto isWired = [](const MonsterSet& set) {
        return set.properties.contains(devices::word::channel) || set.properties.contains(devices::word::whenGone);
    };
    const auto isExtraTerrain = [](char terrain) { return terrain == symbol::cracked || beltOn(surfaceOf(terrain)); };
    const Terms terms = Terms::of(level);
    return terms.isMission() || terms.timeLimitTicks > 0 || terms.bombLimit > 0 || terms.lives > 1 ||
           !level.species.empty() || !std::ranges::all_of(level.objects, isPlainObject) ||
           std::ranges::any_of(level.monsters, isWired) || std::ranges::any_of(level.terrain.values(), isExtraTerrain);
}

/// Reserves room for a busy round, so that steps do not allocate.
void reserveRoom(State& state) {
    constexpr std::size_t bombs = 64;
    state.bombs.reserve(bombs);
    state.obstacles.reserve(bombs);
    state.rays.reserve(4 * bombs);
    state.shifts.reserve(state.plan->belts.size());
    if (state.hasExtras) {
        state.monsters.reserve(state.monsters.size() + bombs);
    }
    state.flames.reserve(8 * bombs);
    state.happenings.reserve(bombs + (std::size_t{2} * (state.tiles.size().width + state.tiles.size().height)));
}

} // namespace

bool isAtRim(const Grid<char>& terrain, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return terrain.valueOr(cell.next(direction), symbol::outside) == symbol::outside;
    });
}

std::vector<Cell> startsOf(const Level& level, SeatSet seats) {
    PerSeat<Cell> cellOf;
    SeatSet starts;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::start) {
            const Seat seat = seatNumbered(propertyOr(object.properties, word::seat, 1));
            starts.insert(seat);
            cellOf[seat] = object.at;
        }
    }
    SeatSet spare = starts.without(seats);
    if (Terms::of(level).isMission()) {
        // The other starts are meant for a larger party.
        spare = spare.without(spare.without(firstSeats(seats.size())));
    }
    std::vector<Cell> cells;
    for (const Seat seat : seats) {
        const Seat start = starts.contains(seat) ? seat : *(spare.empty() ? starts : spare).begin();
        spare.erase(start);
        cells.push_back(cellOf[start]);
    }
    return cells;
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
    // The plan gets the places of the monster sets while the round is dealt, and never changes after that.
    const auto plan = std::make_shared<Plan>(level);
    State state{.random = Random(seedProperty(level.options, word::seed).value_or(setup.seed)),
                .tiles = PaddedGrid<Tile>(level.terrain.size()),
                .scratch = DistanceField(level.terrain.size()),
                .plan = plan,
                .hasExtras = hasExtras(level)};
    state.bots = setup.bots;
    state.scratchOfFliers = DistanceField(level.species.empty() ? Size() : level.terrain.size());
    layTerrain(state, level.terrain);
    state.isIceSteerable = propertyOr<std::string>(level.options, word::ice, {}) == word::steerable;
    hideItems(state, setup);
    seatPlayers(state, setup);
    handOutKit(state, setup);
    placeObjects(state, setup);
    if (!level.monsters.empty()) {
        plan->sets = placeMonsterSets(state, level);
    }
    if (!setup.switchedOff.contains(word::ring)) {
        setUpRing(state,
                  propertyOr(level.options, word::shrinkSeconds, plan->terms.isMission() ? 0 : usualShrinkSeconds));
    }
    if (state.hasExtras) {
        placeSolids(state, level);
        state.devices = devices::Devices::of(
            level, [&](std::string_view kind) { return plan->bestiary.indexOf(kind).value_or(0); });
        updateDevices(state);
    }
    state.hadMonsters = monstersLeft(state) > 0;
    reserveRoom(state);
    return state;
}

} // namespace gridfire::arena
