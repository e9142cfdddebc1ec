#include "gamecore/games/arena/rules/Belts.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/Walking.h"

namespace gridfire::arena {
namespace {

/// The way in which a belt moves whoever is at this position. One who stands still is carried to the middle of the cell
/// after the last belt, and not left on its edge.
std::optional<Direction> beltUnder(const State& state, Point position, bool standsStill) {
    if (const auto way = beltOn(state.tiles[position.cell()].surface); way || !standsStill) {
        return way;
    }
    const auto* found = std::ranges::find_if(allDirections, [&](Direction way) {
        return position.pastCentre(way) < 0 && beltOn(state.tiles[position.cell().next(opposite(way))].surface) == way;
    });
    return found != allDirections.end() ? std::optional(*found) : std::nullopt;
}

template <typename CanEnter>
void carry(const State& state, Point& position, bool standsStill, CanEnter canGoOn) {
    const std::optional<Direction> way = beltUnder(state, position, standsStill);
    if (!way) {
        return;
    }
    int units = beltUnitsPerTick;
    if (standsStill) {
        // At a bend, the rider first comes into the new lane.
        const int sideways = std::clamp(-position.pastCentre(clockwise(*way)), -units, units);
        position = position.moved(clockwise(*way), sideways);
        units -= std::abs(sideways);
    }
    const Cell cell = position.cell();
    if (!beltOn(state.tiles[cell].surface) || !canGoOn(cell.next(*way))) {
        units = std::clamp(-position.pastCentre(*way), 0, units);
    }
    position = position.moved(*way, units);
}

bool carryItem(State& state, Cell from, Direction way) {
    Tile& tile = state.tiles[from];
    Tile& ahead = state.tiles[from.next(way)];
    // A belt never loses what a goal may need, so it holds items back from a pit.
    if (tile.item == Item::None || tile.ground != Ground::Floor || ahead.item != Item::None ||
        ahead.ground != Ground::Floor || !givesFooting(ahead.surface)) {
        return false;
    }
    ahead.item = std::exchange(tile.item, Item::None);
    state.shifts.push_back({from.next(way), way});
    return true;
}

void carryCargo(State& state) {
    DistanceField& arrivals = state.scratch;
    arrivals.clear();
    state.shifts.clear();
    // One pass is enough, except on a loop, where the last in line can move only after the first.
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (const Cell cell : state.plan->belts) {
            const std::optional<Direction> way = beltOn(state.tiles[cell].surface);
            if (way && !arrivals.reaches(cell) &&
                (state.tiles[cell].ground == Ground::Wall ? moveBlock(state, cell, *way, beltTicksPerCell)
                                                          : carryItem(state, cell, *way))) {
                arrivals.addSource(cell.next(*way));
                hasMoved = true;
            }
        }
    }
    std::ranges::sort(state.shifts, {}, &Shift::to);
}

} // namespace

void runBelts(State& state) {
    if (state.plan->belts.empty()) {
        return;
    }
    for (Player& player : state.livingPlayers()) {
        carry(state, player.position, !player.walking && player.held.empty(),
              [&](Cell cell) { return canEnter(state, player, cell); });
    }
    for (Monster& monster : state.monsters) {
        if (monster.radius == 0 && state.tiles[monster.cell()].ground == Ground::Floor) {
            carry(state, monster.position, monster.speed == 0 && monster.doing != Monster::Doing::Charging,
                  [&](Cell cell) {
                      return monster.can(Ability::Flies) ? state.tiles[cell].isFree() : state.tiles[cell].isOpen();
                  });
        }
    }
    if (ticksSinceBeltBeat(state.tick) == 0) {
        carryCargo(state);
    }
}

} // namespace gridfire::arena
