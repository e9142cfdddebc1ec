#pragma once

#include "gamecore/games/arena/rules/Tile.h"

namespace gridfire::arena {

struct Bomb {
    int id = 0;
    Seat owner{};
    Point position;
    int range = 0;
    int putAt = 0;
    /// `never` for a keg, and under a detonator.
    int explodesAt = never;
    /// A bomb that is off the middle of its cell and does not slide is being carried by a belt.
    bool sliding = false;
    Direction heading = Direction::North;
    /// The ways in which it was kicked during this step.
    DirectionSet kicks;
    /// The last throw, or shot from a mortar.
    Cell thrownFrom;
    int thrownAt = 0;
    /// When the mortar that it lies on fires it.
    int firedAt = never;
    bool hasWarped = false;
    bool pierces = false;
    bool isBouncy = false;
    /// How often it has turned since it last moved.
    std::uint8_t turns = 0;
    /// Who last kicked it, knocked it on or set it off.
    std::optional<Seat> sender;
    BombKind kind = BombKind::Plain;

    Cell cell() const { return cellUnder(position); }
};

/// The front of one arm of a blast.
struct Ray {
    Seat owner{};
    Cell cell;
    Direction heading = Direction::North;
    int cellsLeft = 0;
    int movesAt = 0;
    bool pierces = false;
    std::optional<Seat> sender;
};

/// What a bomb of a special kind has yet to do, after it has exploded.
struct Spark {
    BombKind kind = BombKind::Plain;
    Cell cell;
    Seat owner{};
    std::optional<Seat> sender;
    int range = 0;
    int at = 0;
    /// How many blasts have led to this one.
    int generation = 0;
};

struct Flame {
    Cell cell;
    int litAt = 0;
    SeatSet owners;
    /// For views: whether a bomb went off here, and on which sides the fire goes on.
    bool isCore = false;
    DirectionSet links;
    /// The ways in which fire that harms monsters was going when it came here. Where a bomb went off, it is all four.
    DirectionSet harms;
    /// The senders of the bombs whose fire it is.
    SeatSet senders;
};

} // namespace gridfire::arena
