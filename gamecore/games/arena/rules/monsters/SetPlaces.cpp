#include "gamecore/games/arena/rules/monsters/SetPlaces.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/monsters/Births.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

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

/// Monsters share cells only if the set has too few.
void placeAtOnce(State& state, const SetPlan& set, int setIndex, Grid<char>& isTaken) {
    int left = set.places.empty() ? 0 : set.count;
    for (bool shares = false; left > 0; shares = true) {
        for (const Cell cell : set.places) {
            if (left > 0 && (std::exchange(isTaken[cell], 1) == 0 || shares)) {
                addMonster(state, set.species, cell).set = setIndex;
                --left;
            }
        }
    }
}

} // namespace

bool suitsSet(const Level& level, const Reach& reach, const MonsterSet& set, const Species& species, Cell cell) {
    const Area* zone = findProperty<Area>(set.properties, devices::word::zone);
    const Monster body{.position = centreOf(cell), .radius = species.isBoss ? 1 : 0};
    const auto isFloor = [&](Cell each) { return holdsObjects(level.terrain.valueOr(each, symbol::outside)); };
    return (zone == nullptr || zone->contains(cell)) && reach.canKill(species, cell) &&
           std::ranges::all_of(body.coveredCells(), isFloor);
}

std::vector<SetPlan> placeMonsterSets(State& state, const Level& level) {
    const std::vector<Cell> places = drawPlaces(level, state.random);
    std::vector<Cell> starts;
    std::ranges::transform(state.players, std::back_inserter(starts), &Player::start);
    const Reach reach(level, starts);
    Grid<char> isTaken(level.terrain.size());
    std::vector<SetPlan> plans;
    for (const MonsterSet& set : level.monsters) {
        SetPlan plan{*state.plan->bestiary.indexOf(set.kind), set.count};
        std::ranges::copy_if(places, std::back_inserter(plan.places), [&](Cell cell) {
            return suitsSet(level, reach, set, state.plan->bestiary[plan.species], cell);
        });
        if (!devices::receiverIn(set.properties).isWired()) {
            placeAtOnce(state, plan, static_cast<int>(plans.size()), isTaken);
            plan.places = {};
        }
        plans.push_back(std::move(plan));
    }
    return plans;
}

} // namespace gridfire::arena
