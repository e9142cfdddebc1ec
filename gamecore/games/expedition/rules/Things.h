#pragma once

#include "gamecore/games/expedition/rules/effects/Effect.h"
#include "gamecore/games/expedition/rules/items/Ware.h"

/// What stands or lies in a room, and is not alive.
namespace gridfire::expedition {

struct Turret {
    int id = 0;
    Point position;
    Side side = Side::Right;
    Seat owner{};
    Ware staff;
    int firedAt = longAgo;
    int until = 0;
};

/// Some ground that burns, heals or traps for a while.
struct Patch {
    static constexpr Offset reach{170, 150};

    int id = 0;
    Litter litter{};
    Point position;
    int since = 0;
    int until = 0;
    /// Of one pulse, or of a bomb.
    int amount = 0;
    /// None for an enemy's.
    std::optional<Seat> owner;
};

/// What has hopped out cannot be taken before it lands.
inline constexpr int itemHopTicks = 20;

/// Whatever stays in a room when the party leaves.
struct Thing {
    /// Stored by number: append only.
    enum class Kind : std::uint8_t { Item, Gold, Food, Chest, OpenChest, Stall, EmptyStall, Statue, Stairs, Gone };

    int id = 0;
    Kind kind{};
    int chamber = 0;
    Point position;
    Ware ware;
    /// Gold, a price, or a statue's calling. For a chest, 1 says that it holds the ware.
    int amount = 0;
    /// It hopped out from there, then.
    Point from;
    int since = longAgo;
};

} // namespace gridfire::expedition
