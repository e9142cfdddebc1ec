#include "gamecore/games/arena/rules/battle/Crown.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

Cell fairestCell(State& state) {
    const Size size = state.tiles.size();
    const auto isOpen = [&](Cell cell) {
        return state.tiles[cell].ground < Ground::Wall && givesFooting(state.tiles[cell].surface);
    };
    Grid<int> longestWalk(size, 0);
    DistanceField& walks = state.scratch;
    for (const Player& player : state.players) {
        walks.clear();
        walks.addSource(player.cell());
        walks.spread(isOpen);
        for (const Cell cell : cellsOf(size)) {
            longestWalk[cell] = std::max(longestWalk[cell], walks.stepsTo(cell));
        }
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(cellsOf(size), std::back_inserter(cells), isOpen);
    // Chance decides between equal cells, so that no seat is favoured.
    state.random.shuffle(std::span(cells));
    const auto fairest = std::ranges::min_element(cells, {}, [&](Cell cell) {
        return std::pair(longestWalk[cell],
                         manhattanDistance({2 * cell.x, 2 * cell.y}, {size.width - 1, size.height - 1}));
    });
    return fairest != cells.end() ? *fairest : state.players.front().cell();
}

/// The crown must never be lost in a wall or a pit.
void keepCrownOnFloor(State& state) {
    Flight& flight = state.crown.flight;
    if (!hasFooting(state.tiles[flight.to])) {
        if (const std::optional<Cell> cell = closestFooting(state, flight.to)) {
            flight = {centreOf(flight.to), *cell, state.tick};
        }
    }
}

} // namespace

void placeCrown(State& state, const Level& level) {
    const std::vector<Cell> places = cellsOfKind(level, word::crown);
    const Cell cell = places.empty() ? fairestCell(state) : places[state.random.below(static_cast<int>(places.size()))];
    if (Tile& tile = state.tiles[cell]; tile.ground == Ground::Box) {
        tile.ground = Ground::Floor;
    }
    state.crown.flight = {centreOf(cell), cell, 0};
}

void knockOffCrown(State& state, const Player& player) {
    if (state.crown.wearer != player.seat) {
        return;
    }
    DistanceField& around = state.scratch;
    around.clear();
    around.addSource(player.cell());
    around.spread([&](Cell cell) { return hasFooting(state.tiles[cell]); }, crownFlightSteps);
    const int others = static_cast<int>(around.reached().size()) - 1;
    const Cell cell = around.reached()[others > 0 ? 1 + state.random.below(others) : 0];
    state.crown = {std::nullopt, {player.position, cell, state.tick}};
}

void updateCrown(State& state) {
    Crown& crown = state.crown;
    if (crown.wearer) {
        Player& wearer = *state.playerAt(*crown.wearer);
        ++wearer.record.crownTicks;
        wearer.cloakedUntil = 0;
        return;
    }
    keepCrownOnFloor(state);
    const auto reaches = [&](const Player& player) {
        return player.cell() == crown.flight.to && !player.isHelpless(state.tick);
    };
    const bool hasLanded = crown.flight.since == 0 || state.tick >= crown.flight.since + crownFlightTicks;
    if (const Player* finder = hasLanded ? drawAmong(state, reaches) : nullptr) {
        crown.wearer = finder->seat;
        state.note(Happening::Kind::Crowned, crown.flight.to);
    }
}

} // namespace gridfire::arena
