#include "gamecore/games/arena/rules/Deal.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Ring.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/Wiring.h"
#include "gamecore/games/arena/rules/battle/Crown.h"
#include "gamecore/games/arena/rules/battle/Kits.h"
#include "gamecore/games/arena/rules/battle/Teams.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"
#include "gamecore/games/arena/rules/monsters/Births.h"
#include "gamecore/games/arena/rules/monsters/SetPlaces.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

Ground dealGround(const Grid<char>& terrain, Cell cell, int maybePercent, Random& random) {
    switch (terrain[cell]) {
    case symbol::outside:
        return Ground::Outside;
    case symbol::wall:
        return isAtRim(terrain, cell) ? Ground::Rim : Ground::Wall;
    case symbol::box:
        return Ground::Box;
    case symbol::maybeBox:
        // The usual share keeps its own draw, which saves and replays depend on.
        return (maybePercent == usualMaybePercent ? random.chance(3, 4) : random.chance(maybePercent, 100))
                   ? Ground::Box
                   : Ground::Floor;
    default:
        return Ground::Floor;
    }
}

void layTerrain(State& state, const Grid<char>& terrain, int maybePercent) {
    for (const Cell cell : terrain.cells()) {
        state.tiles[cell] = {.ground = dealGround(terrain, cell, maybePercent, state.random),
                             .surface = surfaceOf(terrain[cell])};
        state.hasSpecialFloors = state.hasSpecialFloors || state.tiles[cell].surface != Surface::Plain;
    }
}

/// Returns `Item::None` if the match has chosen other items. A choice of curses or of mounts takes in all of them.
Item pickupInPlay(std::string_view name, const RoundSetup& setup, const Properties& options) {
    const Item item = itemInPlay(name, setup);
    const Item family = isCurse(item) ? Item::Curse : (isAnimal(item) ? Item::Mount : item);
    const auto isIt = [&](const std::string& chosen) { return chosen == name || chosen == nameOf(family); };
    const auto* chosen = findProperty<KeywordList>(options, word::items);
    return chosen == nullptr || std::ranges::any_of(*chosen, isIt) ? item : Item::None;
}

void hideItems(State& state, const RoundSetup& setup, const Properties& options) {
    std::map<int, Item> byRunningTotal;
    int total = 0;
    for (const auto& [name, weight] : propertyOr(options, word::drops, usualDrops())) {
        if (const Item item = itemInPlay(name, setup); item != Item::None && weight > 0) {
            total += weight;
            byRunningTotal[total] = item;
        }
    }
    const int percent = total == 0 ? 0 : propertyOr(options, word::dropChance, usualDropPercent);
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

/// What lies under a box takes the place of what the box would have hidden.
void placeObjects(State& state, const RoundSetup& setup, const Properties& options) {
    for (const LevelObject& object : setup.level.objects) {
        Tile& tile = state.tiles[object.at];
        const auto keyword = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
        if (object.kind == word::pickup) {
            tile.item = pickupInPlay(keyword(word::item), setup, options);
        } else if (object.kind == word::gem) {
            tile.item = Item::Gem;
            ++state.gemsLying;
        } else if (object.kind == word::key) {
            tile.item = keyOf(colourIn(object.properties));
        } else if (object.kind == word::exit) {
            tile.item = Item::None;
        } else if (object.kind == word::keg) {
            tile.item = Item::None;
            state.hiddenKegs.push_back({object.at, propertyOr(object.properties, word::range, usualKegRange),
                                        propertyOr(object.properties, word::fuseTicks, 0)});
            if (tile.ground == Ground::Floor) {
                uncoverKeg(state, object.at);
            }
        } else if (const auto species = state.plan->bestiary.indexOf(object.kind)) {
            addMonster(state, *species, object.at, directionNamed(keyword(word::facing)));
        }
    }
}

/// Hides kegs in a share of the boxes that hide nothing else.
void hideKegs(State& state, const Level& level, const Properties& options) {
    const int percent = propertyOr(options, word::kegChance, 0);
    if (percent == 0) {
        return;
    }
    Grid<char> terrain = level.terrain;
    for (const LevelObject& object : level.objects) {
        terrain[object.at] = object.kind == word::timedWall ? terrain[object.at] : symbol::floor;
    }
    for (const Cell cell : terrain.cells()) {
        const Tile& tile = state.tiles[cell];
        if (isBox(terrain[cell]) && tile.ground == Ground::Box && tile.item == Item::None &&
            state.random.chance(percent, 100)) {
            state.hiddenKegs.push_back(
                {cell, propertyOr(options, word::kegRange, usualKegRange), propertyOr(options, word::kegFuseTicks, 0)});
        }
    }
}

/// The ring has a stream of chance to itself, so that its shape changes nothing else in the round.
void planWalls(State& state, Plan& plan, const Level& level, const Properties& options, Seed seed) {
    plan.wallChanges = timedWallsOf(level, plan);
    // A cell that will be floor is part of the level's shape.
    std::vector<std::pair<Cell, Tile>> toGo;
    for (const WallChange& change : plan.wallChanges) {
        if (Tile& tile = state.tiles[change.cell]; change.kind == WallChange::Kind::Goes && tile.ground < Ground::Rim) {
            toGo.emplace_back(change.cell, std::exchange(tile, {.ground = Ground::Floor}));
        }
    }
    const std::vector<WallChange> falls =
        setUpRing(state, propertyOr(options, word::shrinkSeconds, usualShrinkSeconds),
                  keywordIn<RingShape>(options, word::ringShape), Random(Random(~seed).next()));
    for (auto& [cell, tile] : toGo | std::views::reverse) {
        tile.ring = state.tiles[cell].ring;
        state.tiles[cell] = tile;
    }
    plan.wallChanges.insert(plan.wallChanges.end(), falls.begin(), falls.end());
    std::ranges::stable_sort(plan.wallChanges, {}, &WallChange::at);
    awaitWallChange(state);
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

bool hasExtras(const Level& level, const Properties& options) {
    const auto isPlainObject = [](const LevelObject& object) {
        return object.kind == word::start || object.kind == word::pickup || object.kind == word::crown ||
               named<Habit>(object.kind);
    };
    const auto isWired = [](const MonsterSet& set) {
        return set.properties.contains(devices::word::channel) || set.properties.contains(devices::word::whenGone);
    };
    const auto isExtraTerrain = [](char terrain) { return terrain == symbol::cracked || beltOn(surfaceOf(terrain)); };
    const Terms terms = Terms::of(options);
    return propertyOr(options, word::kegChance, 0) > 0 || terms.isMission() || terms.timeLimitTicks > 0 ||
           terms.bombLimit > 0 || terms.lives > 1 || !level.species.empty() ||
           !std::ranges::all_of(level.objects, isPlainObject) || std::ranges::any_of(level.monsters, isWired) ||
           std::ranges::any_of(level.terrain.values(), isExtraTerrain);
}

/// It is asked when all has been dealt.
bool hasTwists(const State& state, const RoundSetup& setup, const Properties& options) {
    const auto isNew = [](Item item) { return item > Item::YellowKey; };
    const auto isInKit = [&](const auto& entry) { return isNew(itemInPlay(entry.first, setup)); };
    const auto isDropped = [&](int species) { return isNew(state.plan->bestiary[species].drops); };
    const auto isTimed = [](const WallChange& change) { return change.kind != WallChange::Kind::RingFalls; };
    return state.rules != BattleRules() || propertyOr(options, word::specialBombs, 0) > 0 || state.terms().isTimed() ||
           setup.handicaps != PerSeat<int>() ||
           std::ranges::any_of(state.tiles.cells(), [&](Cell cell) { return isNew(state.tiles[cell].item); }) ||
           std::ranges::any_of(propertyOr(options, word::startItems, Weights()), isInKit) ||
           std::ranges::any_of(std::views::iota(0, state.plan->bestiary.size()), isDropped) ||
           std::ranges::any_of(state.hiddenKegs, &HiddenKeg::fuseTicks) ||
           std::ranges::any_of(state.plan->wallChanges, isTimed);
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
        if (terrain.contains(object.at) && object.kind != word::timedWall) {
            terrain[object.at] = symbol::wall;
        }
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(terrain.cells(), std::back_inserter(cells),
                         [&](Cell cell) { return holdsObjects(terrain[cell]); });
    return cells;
}

void reserveRoom(State& state) {
    constexpr std::size_t bombs = 64;
    state.bombs.reserve(bombs);
    state.obstacles.reserve(bombs);
    state.rays.reserve(4 * bombs);
    state.shifts.reserve(state.plan->belts.size());
    if (state.hasExtras) {
        state.monsters.reserve(state.monsters.size() + bombs);
    }
    if (state.hasTwists) {
        state.flights.reserve(2 * bombs);
        state.sparks.reserve(2 * bombs);
    }
    if (state.rules.bombs != BombRules()) {
        state.bombs.reserve(maxBombCrowd);
        state.rays.reserve(std::size_t{4} * maxBombCrowd);
    }
    state.flames.reserve(8 * bombs);
    state.happenings.reserve(bombs + (std::size_t{2} * (state.tiles.size().width + state.tiles.size().height)));
}

State dealRound(const RoundSetup& setup) {
    const Level& level = setup.level;
    const Properties options = optionsOf(setup);
    const Seed seed = seedProperty(options, word::seed).value_or(setup.seed);
    // The plan gets what is drawn while the round is dealt, and never changes after that.
    const auto plan = std::make_shared<Plan>(level, options);
    State state{.random = Random(seed),
                .tiles = PaddedGrid<Tile>(level.terrain.size()),
                .scratch = DistanceField(level.terrain.size()),
                .plan = plan,
                .hasExtras = hasExtras(level, options),
                .fuseTicks = propertyOr(options, word::fuseTicks, usualFuseTicks),
                .rules = BattleRules::of(options),
                .teams = teamsIn(setup)};
    state.bots = setup.bots;
    state.scratchOfFliers = DistanceField(level.species.empty() ? Size() : level.terrain.size());
    layTerrain(state, level.terrain, propertyOr(options, word::maybeChance, usualMaybePercent));
    state.isIceSteerable = propertyOr<std::string>(level.options, word::ice, {}) == word::steerable;
    hideItems(state, setup, options);
    seatPlayers(state, setup);
    plan->kits = handOutKits(state, setup, options);
    placeObjects(state, setup, options);
    if (!level.monsters.empty()) {
        plan->sets = placeMonsterSets(state, level);
    }
    planWalls(state, *plan, level, options, seed);
    if (state.hasExtras) {
        placeSolids(state, level);
        state.devices = devices::Devices::of(
            level, [&](std::string_view kind) { return plan->bestiary.indexOf(kind).value_or(0); });
        updateDevices(state);
    }
    if (plan->terms.mode == Mode::Crown) {
        placeCrown(state, level);
    } else if (plan->terms.mode == Mode::Paint) {
        state.paint = Grid<std::uint8_t>(level.terrain.size());
    }
    hideKegs(state, level, options);
    state.hasTwists = hasTwists(state, setup, options);
    state.hadMonsters = monstersLeft(state) > 0;
    reserveRoom(state);
    return state;
}

} // namespace gridfire::arena
