#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/devices/Devices.h"
#include "gamecore/games/arena/rules/Fire.h"
#include "gamecore/games/arena/rules/Monster.h"
#include "gamecore/games/arena/rules/PaddedGrid.h"
#include "gamecore/games/arena/rules/Plan.h"
#include "gamecore/games/arena/rules/Player.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/model/Simulation.h"

namespace gridfire::arena {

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
