#pragma once

#include "gamecore/base/Geometry.h"
#include "gamecore/model/Seat.h"

namespace gridfire::arena::solver {

/// Something that one player does, while the others stand still. It begins with a walk to its cell, so it often still
/// makes sense when an earlier move is left out.
struct Move {
    enum class Kind : std::uint8_t {
        /// Goes on to the next cell that way, or pushes, opens or kicks what is there.
        Step,
        /// Waits for the gate that way to open, and goes in.
        Queue,
        /// Lets the ice carry the player as far as it does.
        Skid,
        Put,
        /// Puts a bomb at the last moment before leaving the cell that way.
        PutLate,
        Throw,
        Build,
        /// Faces that way, and uses the second key as often as the amount says: for a punch, a mount or a gadget.
        Trick,
        /// Stays until the fire is out.
        Hide,
        /// Keeps away from monsters and bombs until the fire is out. The amount seeds its whims.
        Dodge,
        /// Stays until a monster that lies in wait has seen the player.
        Lure,
        /// Stays for the amount of ticks.
        Pause,
        /// Stays until a gate has moved.
        Watch
    };

    /// A cell in little room, since a search keeps millions of moves.
    struct Place {
        std::uint8_t x = 0;
        std::uint8_t y = 0;

        static Place of(Cell cell) { return {static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y)}; }
        Cell cell() const { return {x, y}; }
    };
    /// Another player, who first goes to a cell: to stop a keg there, or to be on the right side of a block.
    struct Helper {
        Seat seat{};
        Place place;
    };

    Kind kind = Kind::Pause;
    Seat seat{};
    Direction way = Direction::North;
    Place place;
    std::uint16_t amount = 0;
    std::optional<Helper> helper;

    static Move at(Cell cell, Kind kind, Seat seat, Direction way = Direction::North, int amount = 0) {
        return {kind, seat, way, Place::of(cell), static_cast<std::uint16_t>(amount)};
    }
};

} // namespace gridfire::arena::solver
