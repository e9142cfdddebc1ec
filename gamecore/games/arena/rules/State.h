#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/PaddedGrid.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/model/Simulation.h"

namespace gridfire::arena {

using DirectionSet = EnumSet<Direction>;

/// A tick that never comes.
inline constexpr int never = 1 << 30;

/// Saves hold these numbers: append only.
enum class Ground : std::uint8_t {
    Floor,
    Box,
    Wall,
    /// A wall that not even ghosts and phasers enter.
    Rim,
    Outside
};

struct Tile {
    Ground ground = Ground::Outside;
    /// With hasFlame and flameIndex, this indexes State's lists by cell, so that monsters need not search them.
    bool hasBomb = false;
    bool hasFlame = false;
    Surface surface = Surface::Plain;
    /// Which closing of the ring takes this cell; 0 for what only borders the level.
    std::uint8_t ring = 0;
    /// It is hidden if the ground is a box, and otherwise lies there.
    Item item = Item::None;
    std::uint16_t flameIndex = 0;

    /// Nothing here stops a player or a bomb, though it may be a pit.
    bool isFree() const { return ground == Ground::Floor && !hasBomb; }
    bool isWalkable() const { return isFree() && surface != Surface::Pit; }
    bool isSolid() const { return ground == Ground::Box || ground == Ground::Wall; }
};

struct Player {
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

    int bombCount = firstBombCount;
    int range = firstRangeCells;
    int obstacleCount = 0;
    bool hasDetonator = false;
    bool hasSkates = false;
    bool canKick = false;
    bool canThrow = false;
    int invincibleUntil = 0;
    int ghostUntil = 0;
    Item curse = Item::None;
    int curseUntil = 0;

    bool isAlive() const { return fate == Fate::Alive; }
    Cell cell() const { return position.cell(); }
    bool isGhost(int tick) const { return tick < ghostUntil; }
    bool suffers(Item which, int tick) const { return curse == which && tick < curseUntil; }
    int unitsPerTick(int tick) const {
        return suffers(Item::Slow, tick) ? slowUnitsPerTick : hasSkates ? skateUnitsPerTick : walkUnitsPerTick;
    }
};

inline constexpr auto onlyLiving = std::views::filter([](const Player& player) { return player.isAlive(); });

struct Bomb {
    int id = 0;
    Seat owner{};
    Point position;
    int range = 0;
    int putAt = 0;
    /// `never` under a detonator.
    int explodesAt = never;
    bool sliding = false;
    Direction heading = Direction::North;
    /// The ways in which it was kicked during this step.
    DirectionSet kicks;
    /// The last throw, or shot from a mortar.
    Cell thrownFrom;
    int thrownAt = 0;
    /// When the mortar that it lies on fires it.
    int firedAt = never;

    Cell cell() const { return position.cell(); }
};

/// The front of one arm of a blast.
struct Ray {
    Seat owner{};
    Cell cell;
    Direction heading = Direction::North;
    int cellsLeft = 0;
    int movesAt = 0;
};

struct Flame {
    Cell cell;
    int litAt = 0;
    SeatSet owners;
    /// For views: whether a bomb went off here, and on which sides the fire goes on.
    bool isCore = false;
    DirectionSet links;
};

/// A box that a player put.
struct Obstacle {
    Seat owner{};
    Cell cell;
};

constexpr int unitsPerTickOf(Species species) {
    constexpr std::array speeds{8, 5, 12, 8};
    return speeds[static_cast<std::size_t>(species)];
}

struct Monster {
    int id = 0;
    Species species = Species::Walker;
    Point position;
    Cell cameFrom;
    Direction facing = Direction::South;
    /// It has just reached the centre of a cell, and may turn.
    bool arrived = false;

    Cell cell() const { return position.cell(); }
};

/// What happened in the last step, for views.
struct Happening {
    enum class Kind : std::uint8_t { PlayerDied, MonsterDied, BoxBurnt, ItemTaken, WallFell, PlayerFell, BombFell };

    Kind kind = Kind::PlayerDied;
    Point position;
    Seat seat{};
    Species species = Species::Walker;
};

struct Ring {
    int closed = 0;
    int countdownTicks = 0;
    int closesAt = never;
    /// How many the level has.
    int count = 0;
};

/// All of one round. The rules are free functions over it, one topic a file.
struct State {
    /// The number of steps begun.
    int tick = 0;
    Random random;
    /// The margin is outside.
    PaddedGrid<Tile> tiles;
    std::vector<Player> players;
    std::vector<Bomb> bombs;
    std::vector<Ray> rays;
    std::vector<Flame> flames;
    std::vector<Obstacle> obstacles;
    std::vector<Monster> monsters;
    std::vector<Happening> happenings;
    Ring ring;
    int nextId = 0;
    bool hadMonsters = false;
    /// Whether the level has any floor that is not plain.
    bool hasSpecialFloors = false;
    /// The level's option: a direction that is held on ice counts as it does on other floor.
    bool isIceSteerable = false;
    int endsAt = never;
    Outcome outcome;
    /// Room to work in, with the size of the level. What it holds means nothing from one use to the next.
    DistanceField scratch{Size()};

    auto livingPlayers() { return players | onlyLiving; }
    auto livingPlayers() const { return players | onlyLiving; }
    SeatSet livingSeats() const;
    const Player* playerAt(Seat seat) const;
    Bomb* bombOn(Cell cell);
    auto bombsOf(Seat seat) {
        return bombs | std::views::filter([seat](const Bomb& bomb) { return bomb.owner == seat; });
    }
    int bombsOut(Seat seat) const { return static_cast<int>(std::ranges::count(bombs, seat, &Bomb::owner)); }
    int obstaclesOut(Seat seat) const {
        return static_cast<int>(std::ranges::count(obstacles, seat, &Obstacle::owner));
    }

    /// Brings the tiles' flame indices up to date after flames were removed.
    void indexFlames();

    void fields(Archive& archive);
};

/// Of the living players that `wants`, one drawn at random, so that no seat is favoured; or null.
template <typename Wants>
Player* drawAmong(State& state, Wants wants) {
    Player* chosen = nullptr;
    int contenders = 0;
    for (Player& player : state.livingPlayers()) {
        if (wants(player)) {
            ++contenders;
            chosen = contenders == 1 || state.random.below(contenders) == 0 ? &player : chosen;
        }
    }
    return chosen;
}

} // namespace gridfire::arena
