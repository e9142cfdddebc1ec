#pragma once

#include "gamecore/games/arena/rules/Gear.h"
#include "gamecore/games/arena/rules/Tile.h"

#include <ranges>

namespace gridfire::arena {

/// What a player has done in the round, and how they last fell.
struct Record {
    int knockOuts = 0;
    int teamKnockOuts = 0;
    int revenges = 0;
    int ownGoals = 0;
    int boxes = 0;
    int items = 0;
    int bombsPut = 0;
    int crownTicks = 0;

    Fate lastFate = Fate::Alive;
    int fellAt = 0;
    std::optional<Seat> felledBy;
    /// Who has cut off the player's escape, and until when that is to blame for a fall.
    std::optional<Seat> trappedBy;
    int trappedUntil = 0;
};

struct Player : Gear {
    Seat seat{};
    Point position;
    /// Where it was before this step.
    Cell cameFrom;
    Direction facing = Direction::South;
    bool walking = false;
    Fate fate = Fate::Alive;

    DirectionSet held;
    /// All four directions, the one pressed last first.
    std::array<Direction, 4> byRecency = allDirections;

    int invincibleUntil = 0;
    int ghostUntil = 0;
    Item curse = Item::None;
    int curseUntil = 0;

    Cell start;
    /// They include the one that is being lived.
    int lives = 1;
    int returnsAt = never;
    /// For how many ticks the player has leant on the block ahead.
    int leaning = 0;
    /// The player came to this cell through a warp.
    bool hasWarped = false;

    /// It is felt whenever no other curse is.
    Item lastingCurse = Item::None;
    /// A handicap keeps the bombs and the range at or below this.
    int powerLimit = never;
    int hearts = 0;
    int specialBombs = 0;
    Item mount = Item::None;
    /// When the mount's trick or the gadget can be used again.
    int readyAt = 0;
    int stunnedUntil = 0;
    int cloakedUntil = 0;
    /// The player is at the end of a jump at once, but does nothing until views have shown it.
    int landsAt = 0;
    Cell jumpedFrom;

    /// A fallen player rides the rim from this tick on, at `position`.
    int ridesAt = never;
    /// An index into lobCells.
    int lobReach = 0;
    bool hasLobbed = false;
    Record record;

    bool isAlive() const { return fate == Fate::Alive; }
    bool isInPlay() const { return isAlive() || returnsAt != never; }
    Cell cell() const { return cellUnder(position); }
    bool isGhost(int tick) const { return tick < ghostUntil; }
    bool isRiding(int tick) const { return tick >= ridesAt; }
    /// The player's keys do nothing.
    bool isHelpless(int tick) const { return tick < stunnedUntil || tick < landsAt; }
    Item curseAt(int tick) const { return tick < curseUntil ? curse : lastingCurse; }
    bool suffers(Item which, int tick) const { return curseAt(tick) == which; }
    int unitsPerTick(int tick) const {
        if (const Item felt = curseAt(tick); felt == Item::Slow || felt == Item::Hasty) {
            return felt == Item::Slow ? slowUnitsPerTick : hastyUnitsPerTick;
        }
        return hasSkates ? skateUnitsPerTick : walkUnitsPerTick;
    }
    /// The range of the player's next bomb.
    int rangeAt(int tick) const { return suffers(Item::Weak, tick) ? std::min(range, weakRangeCells) : range; }
};

inline constexpr auto onlyLiving = std::views::filter([](const Player& player) { return player.isAlive(); });

} // namespace gridfire::arena
