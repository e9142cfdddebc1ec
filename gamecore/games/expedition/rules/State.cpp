#include "gamecore/games/expedition/rules/State.h"

#include "gamecore/games/expedition/rules/items/Pool.h"
#include "gamecore/games/expedition/rules/rooms/Layouts.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int endlessWaves = 9999;
constexpr int wavesPerDepth = 7;
constexpr int maxDepth = 50;

RunMode modeNamed(std::string_view name) {
    for (const RunMode mode : {RunMode::Roguelike, RunMode::Party, RunMode::Adventure, RunMode::Endless}) {
        if (name == nameOf(mode)) {
            return mode;
        }
    }
    return RunMode::OneRoom;
}

/// It is sorted so that a shared seed gives the same run, in whatever order the rooms were picked.
std::vector<Level> deckOf(RunMode mode, const RoundSetup& setup) {
    if (mode == RunMode::OneRoom) {
        return {setup.level};
    }
    std::vector<Level> deck(setup.deck.begin(), setup.deck.end());
    std::ranges::stable_sort(deck, {}, &Level::name);
    return deck;
}

} // namespace

State::State(const RoundSetup& setup)
    : mode(modeNamed(setup.mode)), seed(setup.seed), bots(setup.bots), deck(deckOf(mode, setup)),
      rosters(deck.begin(), deck.end()), itinerary(deck, seed), pool(poolOf(mode, setup.seed, setup.locked)),
      random(setup.seed) {
    for (const std::string& id : setup.locked) {
        if (const std::optional<Calling> calling = callingNamed(id)) {
            lockedHeroes.insert(*calling);
        }
    }
    fixtures.reserve(maxFixtures);
    // These tables are built when they are first asked for, which must not be within a step.
    missileKinds();
    brews();
    rageAttackOf(WeaponFamily::Sword);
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

const Level& State::levelOf(const Chamber& place) const {
    if (place.level >= 0) {
        return deck[place.level];
    }
    return place.level == Chamber::camp ? campOf(floorSetting)
                                        : (place.level == Chamber::hall ? plainHall() : plainRoom());
}

Level State::dealtLevelOf(int place) const {
    Level dealt = mirrored(levelOf(plan[place]), plan[place].flip);
    if (mode != RunMode::OneRoom) {
        clearDoorsteps(dealt);
    }
    if (plan[place].hasRocks) {
        Random chance(Random(~seed).next() + static_cast<Seed>((floor * maxChambers) + place));
        scatterRocks(dealt, chance);
    }
    return dealt;
}

void State::wireChamber(int place) {
    wirings[place] = Wiring(mirrored(levelOf(plan[place]), plan[place].flip));
}

void State::wireFloor() {
    wirings.resize(plan.size());
    for (int place = 0; place < std::ssize(plan); ++place) {
        wireChamber(place);
    }
}

const Roster& State::roster() const {
    static const Roster none;
    return chamber().level >= 0 ? rosters[chamber().level] : none;
}

Setting State::settingOfWave(int number) const {
    return itinerary.settings[(std::max(number - 1, 0) / wavesPerBoss) % itinerary.settings.size()];
}

void State::layRoom() {
    level = dealtLevelOf(here);
    room = {level.terrain, {}, wave > 0};
    for (const Direction wall : chamber().doors) {
        const bool isLocked = plan[chamberBeyond(plan, here, wall).value()].isLocked;
        room.terrain[doorCell(room.size(), wall)] = isLocked ? symbol::wall : symbol::floor;
        room.doors = isLocked ? room.doors : room.doors | Doors{wall};
    }
    for (const devices::Gate& gate : wiring().devices.gates) {
        room.terrain[gate.cell] = gate.isOn ? symbol::floor : symbol::shutGate;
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
    ungated.clear();
    for (const Direction wall : allDirections) {
        if (const Cell inside = doorstep(room.size(), wall); ground.reaches(inside)) {
            ungated.addSource(inside);
        }
    }
    const std::vector<devices::Gate>& gates = wiring().devices.gates;
    ungated.spread(
        [&](Cell cell) { return ground.reaches(cell) && std::ranges::count(gates, cell, &devices::Gate::cell) == 0; });
    room.doors = doors;
    room.isShut = isShut;
}

const SpeciesKind* State::findSpecies(std::string_view id) const {
    return roster().find(id);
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
    return mode == RunMode::Endless ? endlessWaves : 1;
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
    // A barrel that is raised where one was broken is listed beside that, so that it never passes for the first.
    const BarrelChange change{here, cell};
    if (const auto raised = std::ranges::find(barrelChanges, change); breaks && raised != barrelChanges.end()) {
        barrelChanges.erase(raised);
    } else {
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
        const auto standsThere = [&](const Fixture& fixture) {
            return fixture.chamber == here && fixture.position.cell() == cell;
        };
        return room.at(cell) == symbol::floor && std::ranges::none_of(fixtures, standsThere) &&
               std::ranges::none_of(things, [&](const Thing& thing) {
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
