#include "gamecore/games/arena/Walking.h"

namespace gridfire::arena {
namespace {

bool canEnter(const State& state, const Player& player, Cell cell) {
    const Tile tile = state.tileAt(cell);
    return state.tick < player.ghostUntil ? tile.ground < Ground::Rim : tile.isFree();
}

void noteKeys(Player& player, const Input& input) {
    // A tap shorter than a tick counts as held for that tick.
    const ActionSet active = input.held | input.pressed;
    DirectionSet held;
    for (const Direction direction : allDirections) {
        if (!active.contains(actionFor(direction))) {
            continue;
        }
        held.insert(direction);
        if (!player.held.contains(direction) || input.pressed.contains(actionFor(direction))) {
            auto* const place = std::ranges::find(player.byRecency, direction);
            std::rotate(player.byRecency.begin(), place, place + 1);
        }
    }
    player.held = held;
}

/// The cell from which the player could go on in this direction, if there is one. It is their own, except exactly
/// half-way between two lanes, where either will do.
std::optional<Cell> openLane(const State& state, const Player& player, Direction direction) {
    const Cell cell = player.cell();
    if (canEnter(state, player, cell.next(direction))) {
        return cell;
    }
    const Direction side = deltaX(direction) == 0 ? Direction::West : Direction::North;
    const Cell beside = cell.next(side);
    if (player.position.pastCentre(side) == halfCell && canEnter(state, player, beside) &&
        canEnter(state, player, beside.next(direction)) && state.tiles[beside].surface != Surface::Pit) {
        return beside;
    }
    return std::nullopt;
}

/// Slides into the lane, and spends what is left of `units` going along it.
void goAlong(Player& player, Cell lane, Direction direction, int units) {
    const Point centre = centreOf(lane);
    const bool isVertical = deltaX(direction) == 0;
    int& across = isVertical ? player.position.x : player.position.y;
    const int slide = std::clamp((isVertical ? centre.x : centre.y) - across, -units, units);
    across += slide;
    player.position = player.position.moved(direction, units - std::abs(slide));
    player.facing = direction;
}

/// With the next cell blocked, goes as far as the centre of this one, and kicks a bomb that is in the way.
void pushAgainst(State& state, Player& player, Direction direction, int units) {
    player.facing = direction;
    const int toCentre = -player.position.pastCentre(direction);
    player.position = player.position.moved(direction, std::clamp(toCentre, 0, units));
    if (player.canKick && toCentre <= units) {
        if (Bomb* bomb = state.bombOn(player.cell().next(direction))) {
            bomb->kicks.insert(direction);
        }
    }
}

/// Returns whether the ice still had the player in its grip: it lets go in the middle of a cell whose next is blocked.
bool carry(State& state, Player& player, int units) {
    if (canEnter(state, player, player.cell().next(player.facing))) {
        goAlong(player, player.cell(), player.facing, units);
        return true;
    }
    const Point before = player.position;
    pushAgainst(state, player, player.facing, units);
    return player.position != before;
}

void walk(State& state, Player& player) {
    const int units = player.unitsPerTick(state.tick);
    if (isOnIceAndMoving(state, player) && carry(state, player, units)) {
        return;
    }
    std::optional<Direction> newest;
    for (const Direction direction : player.byRecency) {
        // Falling back on the opposite key would make the player shiver in front of a wall.
        if (!player.held.contains(direction) || newest == opposite(direction)) {
            continue;
        }
        // Nor may the older key pull the player back out of the cell that the newer has just entered.
        if (const auto lane = openLane(state, player, direction); lane && (!newest || lane == player.cell())) {
            goAlong(player, *lane, direction, units);
            return;
        }
        newest = newest.value_or(direction);
    }
    if (newest) {
        pushAgainst(state, player, *newest, units);
    }
}

} // namespace

void walkPlayers(State& state, const Inputs& inputs) {
    for (Player& player : state.players) {
        if (!player.isAlive()) {
            continue;
        }
        const Point before = player.position;
        player.cameFrom = before.cell();
        noteKeys(player, inputs[player.seat]);
        walk(state, player);
        player.walking = player.position != before;
    }
}

} // namespace gridfire::arena
