#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/devices/Devices.h"
#include "gamecore/games/arena/rules/PaddedGrid.h"
#include "gamecore/games/arena/rules/Plan.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/model/Simulation.h"

namespace gridfire::arena {

using DirectionSet = EnumSet<Direction>;

inline constexpr DirectionSet everyDirection{Direction::North, Direction::East, Direction::South, Direction::West};

/// The cell of a player or a bomb. The rules ask this more often than anything else, and division is quicker without
/// the sign that no position has.
constexpr Cell cellUnder(Point position) {
    return {static_cast<int>(static_cast<unsigned>(position.x) / unitsPerCell),
            static_cast<int>(static_cast<unsigned>(position.y) / unitsPerCell)};
}

/// A tick that never comes.
inline constexpr int never = 1 << 30;

/// The owners of kegs and of the monsters' fire, which come after the seats that can be played.
inline constexpr Seat kegOwner = seatAt(maxSeats);
inline constexpr Seat monsterOwner = seatAt(maxSeats + 1);

/// Saves hold these numbers: append only.
enum class Ground : std::uint8_t {
    Floor,
    Box,
    /// Also a door, a block, a switch or a shut gate.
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

    /// Nothing stands here, though it may be a pit or water.
    bool isFree() const { return ground == Ground::Floor && !hasBomb; }
    /// Nothing here stops a player or a bomb, though it may be a pit.
    bool isOpen() const { return isFree() && surface != Surface::Water; }
    bool isWalkable() const { return isFree() && givesFooting(surface); }
    bool isSolid() const { return ground == Ground::Box || ground == Ground::Wall; }
};

/// Whether the cell is floor that one can stand on, though a bomb may lie there.
inline bool hasFooting(const Tile& tile) {
    return tile.ground == Ground::Floor && givesFooting(tile.surface);
}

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

/// A box that a player put.
struct Obstacle {
    Seat owner{};
    Cell cell;
};

struct Block {
    int id = 0;
    Cell cell;
    /// For views: its last move, which lasts until `stopsAt`.
    Direction heading = Direction::North;
    int movedAt = 0;
    int stopsAt = 0;
};

struct Door {
    /// Its place among the level's objects, from 1.
    int number = 0;
    Cell cell;
    KeyColour colour = KeyColour::Red;
};

/// A keg that lies under a box.
struct HiddenKeg {
    Cell cell;
    int range = 0;
    /// At 0 it has no fuse.
    int fuseTicks = 0;
};

/// For views: an item or the crown is on its way to this cell.
struct Flight {
    Point from;
    Cell to;
    int since = 0;
};

struct Crown {
    std::optional<Seat> wearer;
    /// How it came to where it lies while nobody wears it.
    Flight flight;
};

/// For views: the belts' last beat has brought an item to this cell.
struct Shift {
    Cell to;
    Direction heading = Direction::North;
};

/// What the players of a mission have in common. In a battle, each is a party of one.
struct Party {
    std::array<int, allKeyColours.size()> keys{};
    int bombsPut = 0;
    std::optional<Cell> checkpoint;

    int& keysOf(KeyColour colour) { return keys[static_cast<std::size_t>(colour)]; }
    int keysOf(KeyColour colour) const { return keys[static_cast<std::size_t>(colour)]; }
};

struct Monster {
    /// Saves hold these numbers: append only.
    enum class Doing : std::uint8_t { Roaming, Appearing, Aiming, WindingUp, Charging, Dazed, Resting };
    static constexpr int none = -1;

    int id = 0;
    Habit habit = Habit::Walker;
    Point position;
    Cell cameFrom;
    Direction facing = Direction::South;
    /// It has just reached the centre of a cell, and may turn.
    bool arrived = false;

    /// Its index in the bestiary.
    int species = 0;
    int health = 1;
    int safeUntil = 0;
    /// It was split off or summoned. It is small, drops nothing, and neither splits nor summons.
    bool isOffspring = false;
    /// The index of its monster set, and the id of the monster that summoned it.
    int set = none;
    int summoner = none;
    bool hasWarped = false;
    Doing doing = Doing::Roaming;
    int doingUntil = 0;
    /// When it may next use each ability.
    int spitsAt = 0;
    int bombsAt = 0;
    int summonsAt = 0;

    // These follow from the species and the fields above.
    int speed = 0;
    /// It is 1 for a boss, which fills the cells around its own.
    int radius = 0;
    Abilities abilities;

    Cell cell() const { return position.cell(); }
    bool covers(Cell other) const {
        return std::abs(other.x - cell().x) <= radius && std::abs(other.y - cell().y) <= radius;
    }
    auto coveredCells() const {
        return cellsOf({(2 * radius) + 1, (2 * radius) + 1}) |
               std::views::transform([left = cell().x - radius, top = cell().y - radius](Cell offset) {
                   return Cell{left + offset.x, top + offset.y};
               });
    }
    bool can(Ability ability) const { return abilities.contains(ability); }
    bool isEnraged(const Species& kind) const { return !isOffspring && 2 * health <= kind.health; }
    /// Works out the fields that follow from the others.
    void takeAfter(const Species& kind);
};

/// What happened in the last step, for views.
struct Happening {
    /// Saves hold these numbers: append only.
    enum class Kind : std::uint8_t {
        PlayerDied,
        MonsterDied,
        BoxBurnt,
        ItemTaken,
        WallFell,
        PlayerFell,
        BombFell,
        GemTaken,
        KeyTaken,
        DoorOpened,
        PitFilled,
        FloorFell,
        Warped,
        NestBurnt,
        MonsterHurt,
        BombEaten,
        Appeared,
        HeartLost,
        Dismounted,
        Stunned,
        Punched,
        Bounced,
        Stopped,
        Jumped,
        Smashed,
        Cloaked,
        Pumped,
        Thundered,
        Struck,
        Ignited,
        Infected,
        Crowned,
        Avenged
    };

    Kind kind = Kind::PlayerDied;
    Point position;
    Seat seat{};
    Habit habit = Habit::Walker;
};

struct Ring {
    int closed = 0;
    int countdownTicks = 0;
    int closesAt = never;
    /// How many the level has.
    int count = 0;
    /// So many close at once. The cells of the others fall one by one, as the plan's wall changes.
    int wholeCount = 0;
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
    /// The same, for the ways of monsters that fly. It has a size only in a level with its own species.
    DistanceField scratchOfFliers{Size()};

    std::shared_ptr<const Plan> plan;
    /// Whether the level has anything that a plain battle lacks: a goal, a limit, a thing, a device, a species,
    /// a belt or cracked floor. Plain battles skip those rules, and leave their fields out of saves and hashes.
    bool hasExtras = false;
    int fuseTicks = usualFuseTicks;
    /// The seats that bots play. The rules never look at it.
    SeatSet bots;
    std::vector<Party> parties;
    std::vector<Block> blocks;
    std::vector<Door> doors;
    std::vector<HiddenKeg> hiddenKegs;
    /// Sorted by their cells.
    std::vector<Shift> shifts;
    devices::Devices devices;
    /// The gems that lie on the floor or under boxes, or that the ring has taken.
    int gemsLying = 0;
    int gemsTaken = 0;

    /// Whether the round can have more than the classic items and rules. Without that, it skips the rules in the folder
    /// `battle`, apart from the ring's last cells and the blame for a fall, and saves none of their fields.
    bool hasTwists = false;
    BattleRules rules;
    /// The number of each seat's team, whose colours it wears. Kegs and monsters have 0.
    PerSeat<int> teams;
    /// A client has rebuilt this state from a scene, so its chance is not the server's. Where chance would move or
    /// change a player, nothing happens.
    bool isForeseen = false;
    /// The first of the plan's wall changes that has yet to happen, and its tick.
    int nextWallChange = 0;
    int wallsChangeAt = never;
    std::vector<Flight> flights;
    std::vector<Spark> sparks;
    Crown crown;
    /// The number of the seat that last painted each cell, or 0. It has a size only in a round of paint.
    Grid<std::uint8_t> paint;

    const Terms& terms() const { return plan->terms; }
    const Species& speciesOf(const Monster& monster) const { return plan->bestiary[monster.species]; }
    Party& partyOf(const Player& player) { return parties[terms().isMission() ? 0 : &player - players.data()]; }
    const Party& partyOf(const Player& player) const {
        return parties[terms().isMission() ? 0 : &player - players.data()];
    }
    bool hasBombsLeft(const Player& player) const {
        return terms().bombLimit == 0 || partyOf(player).bombsPut < terms().bombLimit;
    }
    /// Unlike `tiles`, it takes any cell, however far off the grid.
    Tile tileAt(Cell cell) const { return tiles.size().contains(cell) ? tiles[cell] : Tile(); }
    /// Whether a living player or a monster is on this cell.
    bool isOccupied(Cell cell) const;
    void note(Happening::Kind kind, Cell cell) { happenings.push_back({kind, centreOf(cell)}); }

    auto livingPlayers() { return players | onlyLiving; }
    auto livingPlayers() const { return players | onlyLiving; }
    SeatSet livingSeats() const;
    /// Returns null if the seat does not play.
    const Player* playerAt(Seat seat) const;
    Player* playerAt(Seat seat);
    /// A player is their own ally, and all players of a mission are allies.
    bool areAllies(Seat one, Seat other) const {
        return one < kegOwner && other < kegOwner && (teams[one] == teams[other] || terms().isMission());
    }
    /// Whether the blasts and blows of one seat leave another unharmed.
    bool spares(Seat one, Seat other) const { return !rules.hasFriendlyFire && one != other && areAllies(one, other); }
    /// At most one team is left, and the round is about to end.
    bool isDecided() const { return endsAt != never; }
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
};

/// StateFields.cpp lists what is saved and hashed.
void stateFields(State& state, Archive& archive);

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
