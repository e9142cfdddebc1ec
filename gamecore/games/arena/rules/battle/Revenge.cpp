#include "gamecore/games/arena/rules/battle/Revenge.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/battle/Flights.h"

namespace gridfire::arena {
namespace {

/// How far this point is from the centres of the outermost cells, going this way.
int unitsToEdge(Size size, Point point, Direction way) {
    const Point last = centreOf({size.width - 1, size.height - 1});
    const std::array distances{point.y - halfCell, last.x - point.x, last.y - point.y, point.x - halfCell};
    return distances[static_cast<std::size_t>(way)];
}

Direction nearestEdge(Size size, Point point, DirectionSet among = everyDirection) {
    return *std::ranges::min_element(among, {}, [&](Direction way) { return unitsToEdge(size, point, way); });
}

/// A key that points across the level takes the rider round the nearer corner.
std::optional<Direction> wayAlongRim(Size size, Point position, ActionSet keys) {
    const auto isOnEdge = [&](Direction way) { return unitsToEdge(size, position, way) == 0; };
    std::optional<Direction> detour;
    for (const Direction way : allDirections) {
        if (!keys.contains(actionFor(way)) || isOnEdge(way)) {
            continue;
        }
        const Direction side = clockwise(way);
        if (isOnEdge(side) || isOnEdge(opposite(side))) {
            return way;
        }
        detour = nearestEdge(size, position, {side, opposite(side)});
    }
    return detour;
}

void lob(State& state, Player& rider) {
    const std::optional<Cell> target = lobTarget(state, rider.position, rider.lobReach);
    if (!target) {
        return;
    }
    const Cell cell = comeDown(state, *target, rider.facing, rider.seat);
    addBomb(state, cell, rider.seat, lobRange, never);
    Bomb& bomb = state.bombs.back();
    bomb.thrownFrom = rider.cell();
    bomb.thrownAt = state.tick;
    bomb.explodesAt = landingTick(state, bomb) + lobFuseTicks;
    rider.hasLobbed = true;
}

void ride(State& state, Player& rider, const Input& input) {
    const Size size = state.tiles.size();
    const Direction edge = nearestEdge(size, rider.position);
    rider.position = rider.position.moved(edge, unitsToEdge(size, rider.position, edge));
    if (const std::optional<Direction> way = wayAlongRim(size, rider.position, input.held | input.pressed)) {
        rider.position =
            rider.position.moved(*way, std::min(rideUnitsPerTick, unitsToEdge(size, rider.position, *way)));
    }
    rider.facing = inwardAt(size, rider.position);
    if (input.pressed.contains(Action::Secondary)) {
        rider.lobReach = (rider.lobReach + 1) % static_cast<int>(lobCells.size());
    }
    if (input.pressed.contains(Action::Primary) && canLob(state, rider)) {
        lob(state, rider);
    }
}

/// The winners have earned their win, so the bombs from the rim go out.
void takeBackLobs(State& state, Player& rider) {
    rider.hasLobbed = false;
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        if (bomb.owner != rider.seat) {
            return false;
        }
        state.tiles[bomb.cell()].hasBomb = false;
        state.note(Happening::Kind::Stopped, bomb.cell());
        return true;
    });
}

} // namespace

void sendToRim(State& state, Player& fallen) {
    if (!state.rules.hasRevenge || fallen.fate == Fate::Quit || state.players.size() == 1) {
        return;
    }
    fallen.ridesAt = fallen.isInPlay() ? never : state.tick + mountRimTicks;
    fallen.hasLobbed = false;
    Player* rider = fallen.record.felledBy ? state.playerAt(*fallen.record.felledBy) : nullptr;
    if (rider == nullptr || !rider->isRiding(state.tick) || !rider->hasLobbed || state.isDecided() ||
        state.areAllies(rider->seat, fallen.seat)) {
        return;
    }
    if (revive(state, *rider, fallen.cell())) {
        rider->lives = 1;
        ++rider->record.revenges;
        state.note(Happening::Kind::Avenged, rider->cell());
    }
}

Direction inwardAt(Size size, Point position) {
    return opposite(nearestEdge(size, position));
}

std::optional<Cell> lobTarget(const State& state, Point rider, int reach) {
    const Size size = state.tiles.size();
    const Direction way = inwardAt(size, rider);
    // The reach counts from where the level begins, so that it follows the level's shape and the ring.
    Cell from = rider.cell();
    while (size.contains(from.next(way)) && state.tiles[from.next(way)].ground >= Ground::Rim) {
        from = from.next(way);
    }
    return landingCell(state, from, way, lobCells[reach]);
}

bool canLob(const State& state, const Player& rider) {
    return !state.isDecided() && state.bombsOut(rider.seat) == 0;
}

void rideRim(State& state, const Inputs& inputs) {
    // Two riders may aim at one cell, so the one who goes first changes with every tick.
    const std::size_t count = state.players.size();
    for (std::size_t turn = 0; turn < count; ++turn) {
        Player& rider = state.players[(turn + state.tick) % count];
        if (!rider.isRiding(state.tick)) {
            continue;
        }
        if (state.isDecided() && rider.hasLobbed) {
            takeBackLobs(state, rider);
        }
        ride(state, rider, inputs[rider.seat]);
    }
}

} // namespace gridfire::arena
