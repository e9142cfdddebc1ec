#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

constexpr int minRallySteps = 3;
constexpr int bestRallyCells = 5;
constexpr int maxRallySteps = 9;
constexpr int fanOutTicks = 6;
constexpr int gatherTicks = 2 * ticksPerSecond;

struct Place {
    int aside = 0;
    int behind = 0;
};

/// The edge of the wedge first. The rest fill it, or stand in where walls are in the way.
constexpr auto wedge = std::to_array<Place>(
    {{0, 0}, {-1, 1}, {1, 1}, {-2, 2}, {2, 2}, {0, 2}, {0, 1}, {-1, 2}, {1, 2}, {-1, 0}, {1, 0}, {0, 3}, {0, 4}});

struct Formation {
    std::array<Cell, wedge.size()> cells;
    int count = 0;
    Heading facing{};
    int merit = 0;
};

Formation formationAt(const State& state, Cell tip, const Tank& prey) {
    const Offset way = prey.position - centreOf(tip);
    const Direction front =
        directionOf((std::abs(way.x) > std::abs(way.y) ? Offset{way.x, 0} : Offset{0, way.y}).heading());
    Formation formation{.facing = headingOf(front)};
    for (int worth = static_cast<int>(wedge.size()); const Place place : wedge) {
        const Cell cell = tip.next(front, -place.behind).next(clockwise(front), place.aside);
        if (formation.count < state.challenge.waveSize() && state.maze.at(cell) == Block::None &&
            state.maze.hasLine(centreOf(tip), centreOf(cell))) {
            formation.cells[formation.count++] = cell;
            formation.merit += worth;
        }
        --worth;
    }
    // A fair distance counts most, then a whole wedge, then being where the player looks.
    formation.merit += 100 * (bestRallyCells + maxRallySteps - std::abs((way.reach() / unitsPerCell) - bestRallyCells));
    formation.merit -= 4 * std::abs(eighthsBetween(prey.hull, turned(way.heading(), 4)));
    return formation;
}

Formation formationFor(State& state, const Tank& prey) {
    DistanceField& field = state.distances;
    field.clear();
    field.addSource(prey.position.cell());
    field.spread([&](Cell cell) { return state.maze.at(cell) == Block::None; }, maxRallySteps);
    Formation best;
    for (const Cell cell : field.reached()) {
        const bool isClear = std::ranges::none_of(state.tanks, [&](const Tank& tank) {
            return tank.isInPlay() && manhattanDistance(tank.position.cell(), cell) < minRallySteps;
        });
        if (const Formation formation = isClear ? formationAt(state, cell, prey) : best; formation.merit > best.merit) {
            best = formation;
        }
    }
    return best;
}

} // namespace

void sendWave(State& state) {
    if (!state.challenge.hasWaves() || state.tick < state.waveAt || state.maze.bases.empty()) {
        return;
    }
    state.waveAt = state.tick + ticksPerSecond;
    const Tank& prey = state.tanks[state.random.below(static_cast<int>(state.tanks.size()))];
    if (!prey.isInPlay() || state.isSafe(prey) || std::ranges::any_of(state.enemies, &Enemy::isInWave)) {
        return;
    }
    const Formation formation = formationFor(state, prey);
    for (int place = 0; place < formation.count; ++place) {
        Enemy& drone = state.addEnemy(Species::Drone, formation.cells.front());
        const int turn = formation.count - 1 - place;
        drone.mode = Enemy::Mode::Gathers;
        drone.face(formation.facing);
        drone.home = formation.cells[place];
        drone.wakesAt = state.tick + (turn * fanOutTicks);
        drone.dueAt = state.tick + gatherTicks + (turn * state.challenge.peelTicks());
    }
    if (formation.count > 0) {
        state.waveAt = state.tick + state.challenge.waveGapTicks();
        state.note(Happening::Kind::Hatch, centreOf(formation.cells.front()));
        state.note(Happening::Kind::Wave, centreOf(formation.cells.front()));
    }
}

} // namespace gridfire::tanks
