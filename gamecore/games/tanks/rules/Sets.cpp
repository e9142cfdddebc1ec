#include "gamecore/games/tanks/rules/Reach.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::tanks {
namespace {

/// Monster sets keep this many steps from every start, if they can.
constexpr int setDistance = 16;
/// A set that waits keeps this many places more than it has enemies, since the players may then be near some.
constexpr int sparePlaces = 128;
/// A set that is called stands still for this long, so that the players see it first.
constexpr int arrivalTicks = 45;

} // namespace

bool isPlanned(const MonsterSet& set) {
    return set.properties.contains(devices::word::zone) || devices::receiverIn(set.properties).isWired();
}

bool isPlaceFor(const MonsterSet& set, Cell cell) {
    const Area* zone = findProperty<Area>(set.properties, devices::word::zone);
    return zone == nullptr || zone->contains(cell);
}

void placeSets(State& state, const Level& level) {
    const auto startCells = state.tanks | std::views::transform(&Tank::start);
    const std::vector<Cell> starts(startCells.begin(), startCells.end());
    const Reach reach(level, state.maze, starts, Reach::Barriers::AllOpen);
    const DistanceField fromStarts = distancesFrom(level, starts, [&](Cell cell) { return reach.isOpen(cell); });
    std::vector<Cell> cells = freeCellsOf(level);
    state.random.shuffle(std::span(cells));
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) {
        return fromStarts.reaches(cell) && state.maze.at(cell) == Block::None
                   ? std::min(fromStarts.stepsTo(cell), setDistance)
                   : 0;
    });
    std::vector<Cell> usable;
    if (std::ranges::any_of(level.monsters, isPlanned)) {
        std::ranges::copy_if(cells, std::back_inserter(usable),
                             [&](Cell cell) { return state.maze.at(cell) == Block::None && reach.canHit(cell); });
    }
    state.sets.clear();
    auto next = cells.begin();
    for (const MonsterSet& set : level.monsters) {
        SetPlan& plan = state.sets.emplace_back(*speciesNamed(set.kind), set.count);
        const auto number = static_cast<int>(state.sets.size());
        if (!isPlanned(set)) {
            for (int count = 0; count < set.count && next != cells.end(); ++count) {
                state.addEnemy(plan.species, *next++).set = number;
            }
            continue;
        }
        const auto suits = [&](Cell cell) { return isPlaceFor(set, cell); };
        std::ranges::copy(usable | std::views::filter(suits) | std::views::take(set.count + sparePlaces),
                          std::back_inserter(plan.places));
        if (!devices::receiverIn(set.properties).isWired()) {
            releaseSet(state, number - 1);
        }
    }
}

bool releaseSet(State& state, int index) {
    const SetPlan& plan = state.sets[index];
    for (const int clearance : {4 * unitsPerCell, 3 * halfCell}) {
        const auto isClear = [&](Cell cell) { return !state.isTankWithin(cell, clearance); };
        if (std::ranges::none_of(plan.places, isClear)) {
            continue;
        }
        // Enemies share cells only if there are too few.
        for (int left = plan.count, place = 0; left > 0; place = (place + 1) % static_cast<int>(plan.places.size())) {
            if (const Cell cell = plan.places[place]; isClear(cell)) {
                --left;
                Enemy& enemy = state.addEnemy(plan.species, cell);
                enemy.set = index + 1;
                if (state.tick > 0) {
                    enemy.wakesAt = state.tick + arrivalTicks;
                    state.note(Happening::Kind::Hatch, enemy.position);
                }
            }
        }
        return true;
    }
    return plan.places.empty();
}

int enemiesOfWaitingSets(const State& state) {
    int count = 0;
    for (std::size_t index = 0; const devices::Wave& wave : state.maze.devices.waves) {
        count += wave.hasCome ? 0 : state.sets[index].count;
        ++index;
    }
    return count;
}

} // namespace gridfire::tanks
