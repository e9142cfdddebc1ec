#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/tanks/rules/Maze.h"
#include "gamecore/model/Game.h"

namespace gridfire::tanks {

inline constexpr int longAgo = -1000;
inline constexpr int maxScore = 999'999'999;
/// Ids begin again after this.
inline constexpr int maxId = 1 << 24;

struct Tank {
    Seat seat{};
    Cell start;
    Point position;
    Heading hull{};
    Heading turret{};
    int lives = startingLives;
    int fuel = fullFuel;
    int score = 0;
    int missiles = 0;
    int launchedAt = longAgo;
    /// It has this gun until then, and the plain one afterwards.
    Gun gun = Gun::Plain;
    int gunUntil = 0;
    /// Where its keys pointed in the last tick.
    std::optional<Heading> steering;
    /// A wide turn is finished even if its key comes up, so that a tap is enough to face about.
    std::optional<Heading> swingsTo;
    int turnsAt = 0;
    int firedAt = longAgo;
    /// A tap that came while the gun was reloading.
    bool owesShot = false;
    int safeUntil = 0;
    /// While this is set, it is a wreck. The life is taken when the wreck has burnt out.
    Fate fate = Fate::None;
    int wreckedAt = longAgo;

    Gun gunAt(int tick) const { return tick < gunUntil ? gun : Gun::Plain; }
    bool isOut() const { return lives == 0; }
    bool isInPlay() const { return !isOut() && fate == Fate::None; }
};

struct Enemy {
    /// Stored by number: append only. From Gathers on, it belongs to a wave.
    enum class Mode : std::uint8_t { Roams, Aims, Gathers, Hunts, Dives };

    int id = 0;
    Species species{};
    Point position;
    /// Unless it dives, this changes only at the centre of a cell.
    Offset velocity;
    /// Where it last went or looked.
    Heading heading = Heading::South;
    Heading hull = Heading::South;
    Heading turret = Heading::South;
    /// Where the turret is turning to.
    Heading aim = Heading::South;
    int health = 1;
    /// The place of its monster set among the level's, from 1; or 0.
    int set = 0;
    Mode mode = Mode::Roams;
    /// The id of the base that made it, or 0.
    int maker = 0;
    /// What it stays near: its base, or its place in a formation.
    Cell home;
    /// It stands still until then.
    int wakesAt = 0;
    /// When it may shoot again, peels off, or has dived as far as it can.
    int dueAt = 0;
    /// The next steps of its path: an octal digit for each heading, the first lowest, under a leading 1.
    int plan = 1;
    bool isGone = false;

    void face(Heading way) { heading = hull = turret = aim = way; }
    bool isInWave() const { return mode >= Mode::Gathers; }
};

struct Shell {
    int id = 0;
    Point position;
    Offset velocity;
    /// None for an enemy's.
    std::optional<Seat> owner;
    int firedAt = 0;
    Gun gun = Gun::Plain;
    bool isGone = false;
};

struct Missile {
    int id = 0;
    Point position;
    Heading heading{};
    Seat owner{};
    int firedAt = 0;
    bool isGone = false;
};

/// A monster set that has a zone, or waits to be called.
struct SetPlan {
    Species species{};
    int count = 0;
    /// Where it may appear, the best first.
    std::vector<Cell> places;
};

/// Something that the last step did, for the scene's events.
struct Happening {
    /// Stored by number: append only.
    enum class Kind : std::uint8_t {
        SmallBlast,
        LargeBlast,
        WallSpark,
        ArmourSpark,
        Hatch,
        Refuel,
        LowFuel,
        Wave,
        Cleared,
        MissileBlast,
        Rubble,
        Pickup,
        Gem,
        Key,
        Unlock
    };

    Kind kind{};
    Point position;
    int team = 0;
};

struct State {
    static constexpr int maxHappenings = 256;

    explicit State(const RoundSetup& setup);

    /// Replaces the maze and all in it, and puts the tanks on its starts.
    void enter(const Level& level);
    void putOnStart(Tank& tank) const;
    /// Sizes the lists and the buffers for the maze, so that steps do not allocate.
    void makeRoom();

    const Tank& tankOf(Seat seat) const { return *std::ranges::find(tanks, seat, &Tank::seat); }
    Tank& tankOf(Seat seat) { return *std::ranges::find(tanks, seat, &Tank::seat); }
    bool isSafe(const Tank& tank) const { return tick < tank.safeUntil; }
    bool isTankWithin(Cell cell, int reach) const;
    /// The nearest tank that can be harmed, within `range` and in a clear line; or null.
    const Tank* preyInSight(Point from, int range) const;

    int newId() { return maze.lastId = (maze.lastId % maxId) + 1; }
    Enemy& addEnemy(Species species, Cell cell);
    /// Gives a player the points for so many enemies.
    void award(Seat seat, int enemyCount);
    void note(Happening::Kind kind, Point position, int team = 0);

    /// Whether the maze comes from the generator, and not from the round's level.
    bool isGenerated() const { return isRandom || mazeNumber > 1; }
    /// Returns null while the maze has the look of the round's level.
    const char* theme() const;

    int tick = 0;
    Random random;
    Outcome outcome;
    Challenge challenge;
    goals::Terms terms;
    /// The seats that people play. Bots leave it to those to end a mission. No rule depends on it.
    SeatSet people;
    bool isRandom = false;
    /// The place of the first maze's theme among themeIds. A pack's own theme has none, and stays.
    std::optional<int> firstTheme;
    int dropPercent = 0;
    bool hadBases = false;
    bool hadGems = false;
    bool hadBreakableWalls = false;
    int mazeCount = 1;
    int mazeNumber = 1;
    /// Counts down between the mazes of a campaign.
    int restLeft = 0;
    int waveAt = 0;
    Maze maze;
    std::vector<Tank> tanks;
    std::vector<Enemy> enemies;
    std::vector<Shell> shells;
    std::vector<Missile> missiles;
    /// One for each of the level's sets.
    std::vector<SetPlan> sets;
    std::vector<Happening> happenings;

    // Room to work in, which means nothing from one step to the next.
    PathFinder finder;
    DistanceField distances;

private:
    void begin(const RoundSetup& setup, const Level& level);
};

/// Lists what a save holds of a round, and within which bounds.
void stateFields(State& state, Archive& archive);

/// A heading or none, as the state and the bots save it.
void headingField(Archive& archive, std::string_view name, std::optional<Heading>& heading);

} // namespace gridfire::tanks
