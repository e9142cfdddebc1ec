#pragma once

#include "gamecore/games/squads/rules/Layout.h"
#include "gamecore/games/squads/rules/Sight.h"
#include "gamecore/model/Game.h"

namespace gridfire::squads {

/// Before the round began, by more than any rule looks back.
inline constexpr int longAgo = -1000;
/// Figures stop here, far from overflowing.
inline constexpr int maxStat = 1'000'000;

/// What makes one bomb differ from another.
struct Charge {
    /// A secret, until it explodes.
    int radius = 1;
    /// The largest that its spawn point makes: all that someone who watched it could tell.
    int maxRadius = 1;
};

/// What lies on one cell.
struct Tile {
    /// Stored by number: append only.
    enum class Holds : std::uint8_t { Nothing, Mystery, UnlitBomb, LitBomb };

    Holds holds = Holds::Nothing;
    /// Of a mystery.
    Item item = Item::CapacityUp;
    /// Of a bomb.
    Charge charge;
    /// Of a lit bomb.
    Seat owner{};
    int litAt = 0;

    bool hasBomb() const { return holds >= Holds::UnlitBomb; }
};

struct Player {
    Seat seat{};
    int team = 1;
    Cell cell;
    Fate fate = Fate::Alive;

    int capacity = firstCapacity;
    int shields = firstShields;
    int skill = 0;
    /// The oldest first.
    std::vector<Charge> carried;

    /// The way of the last step, or of the last try at one.
    Direction facing = Direction::South;
    Direction course = Direction::South;
    bool isGoing = false;
    /// The course was set, and has had no step yet.
    bool owesStep = false;
    /// It stops after the step that it owes.
    bool isTap = false;
    int steppedAt = longAgo;
    int restedAt = 0;
    int wonContestAt = longAgo;
    int hurtAt = longAgo;

    bool isAlive() const { return fate == Fate::Alive; }
    bool hasRoom() const { return std::ssize(carried) < capacity; }
};

struct SpawnPoint {
    Cell cell;
    SpawnTable table;
    /// Otherwise what it made is still there.
    bool isWaiting = true;
    int dueAt = 0;
};

struct Blast {
    Cell centre;
    int radius = 1;
    int beganAt = 0;
    Seat owner{};
    /// Those whom it has hit, and will not hit again.
    SeatSet hit;
    /// Follows from the centre and the radius.
    Sight sight;

    int reaches(int ring) const { return beganAt + (ring * ringTicks); }
    int leaves(int ring) const { return beganAt + (((2 * radius) - ring + 1) * ringTicks); }

    /// Calls `visit(cell, ring)` for each cell that it has in flames at this tick of its life.
    template <typename Visit>
    void forEachBurning(int tick, Visit visit) const {
        forEachInSight(sight, centre, radius - std::abs(((tick - beganAt) / ringTicks) - radius), visit);
    }
};

/// Something of the last step that views show in passing.
struct Happening {
    /// Stored by number: append only.
    enum class Kind : std::uint8_t { Sparkle, Gain, Defuse, Boom, Death };

    Kind kind = Kind::Sparkle;
    Cell cell;
    /// Of a death.
    int team = 0;
    /// Of a gain.
    Item item = Item::CapacityUp;
};

/// One moment of a round.
struct State {
    explicit State(const RoundSetup& setup);

    Grid<char> terrain;
    /// How many steps have begun.
    int tick = 0;
    Random random;
    /// Where the rotation of contested cells begins, so that it favours no seat over many rounds.
    int firstTurn = 0;
    Outcome outcome;
    Grid<Tile> tiles;
    /// By seat.
    std::vector<Player> players;
    std::vector<SpawnPoint> spawns;
    /// The oldest first.
    std::vector<Blast> blasts;
    std::vector<Happening> happenings;

    // These follow from the above.
    /// Sorted.
    std::vector<Cell> litCells;
    /// A place in `spawns`, or -1.
    Grid<int> spawnIndex;
    /// The last tick at which the cell burnt. Only this tick's counts, so it need not be saved.
    Grid<int> burntAt;

    /// The seat must be taken.
    const Player& playerOf(Seat seat) const { return *std::ranges::find(players, seat, &Player::seat); }
    /// Null if no living player is there.
    const Player* playerOn(Cell cell) const;
    Player* playerOn(Cell cell) { return const_cast<Player*>(std::as_const(*this).playerOn(cell)); }
    /// One bit for each team that has players.
    unsigned livingTeams() const;

    void beginWait(SpawnPoint& spawn);
    void fields(Archive& archive);
};

} // namespace gridfire::squads
