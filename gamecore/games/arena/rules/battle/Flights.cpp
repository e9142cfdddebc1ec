#include "gamecore/games/arena/rules/battle/Flights.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Deaths.h"

namespace gridfire::arena {

std::optional<Cell> landingCell(const State& state, Cell from, Direction way, int cells) {
    std::optional<Cell> found;
    for (int distance = 1; state.tiles.size().contains(from.next(way, distance)); ++distance) {
        const Cell cell = from.next(way, distance);
        const auto isThere = [cell](const Monster& monster) { return monster.covers(cell); };
        if (state.tiles[cell].isOpen() && std::ranges::none_of(state.monsters, isThere)) {
            found = cell;
            if (distance >= cells) {
                break;
            }
        }
    }
    return found;
}

Cell comeDown(State& state, Cell cell, Direction way, Seat sender) {
    while (!hasRoomForBomb(state, cell)) {
        for (Player& player : state.livingPlayers()) {
            if (player.cell() == cell) {
                stun(state, player, sender);
            }
        }
        const std::optional<Cell> next = landingCell(state, cell, way, 1);
        if (!next) {
            break;
        }
        cell = *next;
    }
    return cell;
}

} // namespace gridfire::arena
