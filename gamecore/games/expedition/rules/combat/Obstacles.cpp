#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"

namespace gridfire::expedition {
namespace {

/// Calls `each(Cell)` for the cells of the area that have this terrain.
void forEachCellOf(const State& state, const Area& area, char terrain, auto each) {
    const Cell first =
        Point{std::max(area.centre.x - area.reach.x, 0), std::max(area.centre.y - area.reach.y, 0)}.cell();
    const Cell last = (area.centre + area.reach).cell();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (state.room.at(Cell{x, y}) == terrain) {
                each(Cell{x, y});
            }
        }
    }
}

} // namespace

void breakBarrels(State& state, const Area& area, Hero* breaker) {
    forEachCellOf(state, area, symbol::barrel, [&](Cell cell) {
        // One that was raised holds nothing, or a staff would be a gold mine.
        const bool wasRaised = std::ranges::count(state.barrelChanges, BarrelChange{state.here, cell}) > 0;
        state.toggleBarrel(cell);
        if (breaker != nullptr && !wasRaised) {
            state.record.count(Tally::Barrels);
            trigger(state, *breaker, Trigger::OnBarrel);
        }
    });
}

void breakRocks(State& state, const Area& area) {
    forEachCellOf(state, area, symbol::rock, [&](Cell cell) { breakRock(state, cell); });
}

void breakRock(State& state, Cell cell) {
    if (!state.isForesight) {
        state.removeRock(cell);
        state.record.count(Tally::Rocks);
        dropLootOfRock(state, centreOf(cell));
    }
}

bool raiseBarrel(State& state, Cell cell) {
    const auto isThere = [&](Point place) {
        return Area{centreOf(cell), {halfCell, halfCell}}.touches(place, footing);
    };
    const auto standsThere = [&](const Creature& creature) {
        return creature.isFighting() && isThere(creature.position);
    };
    const auto liesThere = [&](const auto& thing) {
        return thing.chamber == state.here && thing.position.cell() == cell;
    };
    const bool isFree =
        state.room.at(cell) == symbol::floor && !state.room.size().hasOnEdge(cell) &&
        std::ranges::none_of(state.heroes, isThere, &Hero::position) &&
        std::ranges::none_of(state.enemies, standsThere) && std::ranges::none_of(state.allies, standsThere) &&
        std::ranges::none_of(state.things, liesThere) && std::ranges::none_of(state.fixtures, liesThere);
    if (isFree) {
        state.toggleBarrel(cell);
    }
    return isFree;
}

} // namespace gridfire::expedition
