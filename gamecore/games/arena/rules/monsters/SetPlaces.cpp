#include "gamecore/games/arena/rules/monsters/SetPlaces.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/monsters/Births.h"
#include "gamecore/games/arena/rules/reach/Reach.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

/// A set that waits keeps this many places more than it has monsters, since the players may then be near some.
constexpr int sparePlaces = 512;

/// The free floor in random order, except that cells near a start come last.
std::vector<Cell> drawPlaces(const Level& level, Random& random) {
    constexpr int tooNear = monsterClearanceSteps - 1;
    const std::vector<Cell> starts = cellsOfKind(level, word::start);
    const auto onFoot =
        distancesFrom(level, starts, [&](Cell cell) { return isPassable(level.terrain[cell]); }, tooNear);
    const auto throughWalls = distancesFrom(level, starts, [](Cell) { return true; }, tooNear);

    std::vector<Cell> places = freeFloorOf(level);
    random.shuffle(std::span(places));
    std::ranges::stable_sort(places, std::greater{},
                             [&](Cell cell) { return std::pair(onFoot.stepsTo(cell), throughWalls.stepsTo(cell)); });
    return places;
}

/// The first of the places that `suits`, up to a number of them.
template <typename Suits>
std::vector<Cell> firstPlaces(const std::vector<Cell>& places, int most, Suits suits) {
    std::vector<Cell> chosen;
    for (auto cell = places.begin(); cell != places.end() && std::ssize(chosen) < most; ++cell) {
        if (suits(*cell)) {
            chosen.push_back(*cell);
        }
    }
    return chosen;
}

/// Monsters share cells only if the set has too few.
template <typename Suits>
std::vector<Cell> takePlaces(const std::vector<Cell>& places, int count, Suits suits, Grid<char>& isTaken) {
    std::vector<Cell> cells = firstPlaces(places, count, [&](Cell cell) { return isTaken[cell] == 0 && suits(cell); });
    const std::vector<Cell> shared = firstPlaces(places, count - static_cast<int>(cells.size()), suits);
    for (std::size_t index = 0; !shared.empty() && std::ssize(cells) < count; ++index) {
        cells.push_back(shared[index % shared.size()]);
    }
    for (const Cell cell : cells) {
        isTaken[cell] = 1;
    }
    return cells;
}

} // namespace

std::vector<SetPlan> placeMonsterSets(State& state, const Level& level) {
    const std::vector<Cell> places = drawPlaces(level, state.random);
    std::vector<Cell> starts;
    std::ranges::transform(state.players, std::back_inserter(starts), &Player::start);
    const Reach reach(level, *state.plan, starts);
    Grid<char> isTaken(level.terrain.size());
    std::vector<SetPlan> plans;
    for (const MonsterSet& set : level.monsters) {
        SetPlan plan{*state.plan->bestiary.indexOf(set.kind), reach.hasPlaceFor(set) ? set.count : 0};
        const auto suits = [&, zone = zoneOf(level, set)](Cell cell) {
            return zone.contains(cell) && reach.canPlace(state.plan->bestiary[plan.species], cell);
        };
        if (!devices::receiverIn(set.properties).isWired()) {
            for (const Cell cell : takePlaces(places, plan.count, suits, isTaken)) {
                addMonster(state, plan.species, cell).set = static_cast<int>(plans.size());
            }
        } else if (plan.count > 0) {
            plan.places = firstPlaces(places, plan.count + sparePlaces, suits);
        }
        plans.push_back(std::move(plan));
    }
    return plans;
}

} // namespace gridfire::arena
