#pragma once

#include "gamecore/base/Motion.h"
#include "gamecore/goals/Terms.h"

/// The words and numbers of Tanks. Lengths are in units unless they say otherwise.
namespace gridfire::tanks {

inline constexpr int rulesVersion = 2;

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char breakable = '+';
/// A breakable wall that has taken a hit.
inline constexpr char battered = '%';
inline constexpr char water = '_';
} // namespace symbol

constexpr bool isBreakable(char terrain) {
    return terrain == symbol::breakable || terrain == symbol::battered;
}

/// A campaign's mazes go through them in this order.
inline constexpr std::array themeIds{"canyon", "tundra", "jungle"};

namespace word {
inline constexpr const char* game = "tanks";
inline constexpr const char* theme = "theme";
inline constexpr const char* start = "start";
inline constexpr const char* seat = "seat";
inline constexpr const char* base = "base";
inline constexpr const char* fuel = "fuel";
inline constexpr const char* mine = "mine";
inline constexpr const char* version = "version";
/// The generator's setting for it, since --version means something else on a command line.
inline constexpr const char* variant = "variant";
inline constexpr const char* difficulty = "difficulty";
inline constexpr const char* mazes = "mazes";
inline constexpr const char* density = "density";
inline constexpr const char* seats = "seats";
inline constexpr const char* lives = "lives";
inline constexpr const char* score = "score";
inline constexpr const char* bases = "bases";
inline constexpr const char* maze = "maze";
inline constexpr const char* features = "features";
inline constexpr const char* pickup = "pickup";
inline constexpr const char* item = "item";
inline constexpr const char* missile = "missile";
inline constexpr const char* missiles = "missiles";
inline constexpr const char* pontoons = "pontoons";
inline constexpr const char* dropChance = "dropChance";
inline constexpr const char* enemies = "enemies";
} // namespace word

// Saves hold the numbers of these enums: append only.
enum class Version : std::uint8_t { Classic, Modern, Swarm };
enum class Species : std::uint8_t { Drone, Gunner, Chaser, Heavy, Skimmer };
enum class Gun : std::uint8_t { Plain, Spread, Ricochet };
/// What a tank can pick up, apart from fuel.
enum class Item : std::uint8_t { Missiles, Spread, Ricochet, Shield, Life, Pontoons, Gem, Key };
/// What took a tank's latest life.
enum class Fate : std::uint8_t { None, Rammed, Shot, Base, Mine, Fuel, Quit };

inline constexpr std::array allVersions{Version::Classic, Version::Modern, Version::Swarm};
inline constexpr std::array allSpecies{Species::Drone, Species::Gunner, Species::Chaser, Species::Heavy,
                                       Species::Skimmer};
/// The items that an object of the kind `pickup` can be.
inline constexpr std::array allPickups{Item::Missiles, Item::Spread, Item::Ricochet,
                                       Item::Shield,   Item::Life,   Item::Pontoons};

constexpr const char* nameOf(Version version) {
    return std::array{"classic", "modern", "swarm"}[static_cast<std::size_t>(version)];
}

constexpr const char* nameOf(Species species) {
    return std::array{"drone", "gunner", "chaser", "heavy", "skimmer"}[static_cast<std::size_t>(species)];
}

/// Also the pose of its shells, and the look of the status that shows how long it lasts.
constexpr const char* nameOf(Gun gun) {
    return std::array{"own", "spread", "ricochet"}[static_cast<std::size_t>(gun)];
}

constexpr const char* nameOf(Item item) {
    return std::array{
        "missiles", "spread", "ricochet", "shield", "life", "pontoons", "gem", "key"}[static_cast<std::size_t>(item)];
}

/// Any other word means missiles.
constexpr Item pickupNamed(std::string_view name) {
    const auto* found = std::ranges::find_if(allPickups, [&](Item item) { return name == nameOf(item); });
    return found != allPickups.end() ? *found : Item::Missiles;
}

constexpr const char* nameOf(Fate fate) {
    return std::array{"", "rammed", "shot", "base", "mine", "fuel", "quit"}[static_cast<std::size_t>(fate)];
}

constexpr std::optional<Species> speciesNamed(std::string_view name) {
    for (const Species species : allSpecies) {
        if (name == nameOf(species)) {
            return species;
        }
    }
    return std::nullopt;
}

inline constexpr Action fireAction = Action::Primary;
inline constexpr Action holdAimAction = Action::Secondary;
inline constexpr Action missileAction = Action::Use;

inline constexpr int maxSeats = 4;
inline constexpr int maxDifficulty = 9;
inline constexpr int maxMazes = 99;
inline constexpr int maxDensity = 5;
inline constexpr int maxFeatures = 3;
inline constexpr Size usualSize{85, 67};

inline constexpr int startingLives = 4;
inline constexpr Pace tankPace{17, 12};
inline constexpr int tankHalfWidth = 84;
inline constexpr int turnTicks = 3;
inline constexpr int reloadTicks = 12;
inline constexpr int wreckTicks = 50;
inline constexpr int safeTicks = 150;

/// Fuel is counted in ticks of driving.
inline constexpr int fullFuel = 120 * ticksPerSecond;
inline constexpr int lowFuel = fullFuel / 5;
inline constexpr int fullGauge = 1000;
inline constexpr int cellsOnFullFuel = fullFuel * tankPace.straight / unitsPerCell;

constexpr int gaugeOf(int fuel) {
    return fuel * fullGauge / fullFuel;
}

inline constexpr Pace shellPace{51, 36};
/// A ricochet that is older stops at a wall like any shell.
inline constexpr int bouncingTicks = 50;
/// A switch counts shells that follow each other within this time as one burst.
inline constexpr int burstTicks = 30;

inline constexpr Pace missilePace{34, 24};
inline constexpr int usualMissiles = 2;
inline constexpr int maxMissiles = 9;
inline constexpr int missilesInPickup = 3;
inline constexpr int relaunchTicks = 30;
inline constexpr int missileTicks = 150;

inline constexpr int specialGunTicks = 20 * ticksPerSecond;
inline constexpr int shieldTicks = 8 * ticksPerSecond;
inline constexpr int usualDropPercent = 15;
/// What has just been dropped or uncovered cannot be taken for this long.
inline constexpr int settlingTicks = 20;

/// In hits from the front. One from the side or from behind counts as flankHits.
inline constexpr int heavyHealth = 6;
inline constexpr int flankHits = 3;

// How near the centres of two things come before they touch. All lean to the player's side. That for enemies is over
// half a cell, since they keep to the centres of cells and a tank need not.
inline constexpr int rammingReach = 128;
inline constexpr int canReach = 170;
inline constexpr int ownShellReach = 105;
inline constexpr int enemyShellReach = 76;

inline constexpr int pullRange = 7 * halfCell;
inline constexpr int maxPull = 9;
static_assert(maxPull < tankPace.diagonal, "a tank can always drive away from a mine");

/// Short of the edge of a screen.
inline constexpr int gunnerRange = 7 * unitsPerCell;

/// In hits.
inline constexpr int fullArmour = 6;
inline constexpr int healDelayTicks = 3 * ticksPerSecond;
inline constexpr int healTicks = 90;
inline constexpr int baseWorthInEnemies = 100;
inline constexpr int heavyWorthInEnemies = 5;
inline constexpr int nestWorthInEnemies = 10;
inline constexpr int gemWorthInEnemies = 20;

/// A new enemy shows itself for this long before it moves.
inline constexpr int hatchlingTicks = 20;
/// Nests wait while there are so many enemies.
inline constexpr int maxEnemiesForNests = 500;

inline constexpr int firstWaveTicks = 10 * ticksPerSecond;
inline constexpr int restTicks = 3 * ticksPerSecond;

/// All that the version and the difficulty decide.
struct Challenge {
    Version version = Version::Classic;
    int difficulty = 1;

    constexpr bool hasChasers() const { return version != Version::Classic || difficulty >= 3; }
    constexpr bool hasCansAndMines() const { return version != Version::Classic; }
    constexpr bool hasWaves() const { return version == Version::Swarm; }

    /// How many enemies of one base may live at once.
    constexpr int broodSize() const { return 4 + (difficulty / 2); }
    constexpr int hatchTicks() const { return 330 - (25 * difficulty); }
    constexpr int aimTicks() const { return 45 - (3 * difficulty); }
    constexpr int gunnerReloadTicks() const { return 120 - (10 * difficulty); }
    constexpr int enemyShellSpeed() const { return 17 + (3 * difficulty / 2); }
    constexpr int waveSize() const { return 5 + (difficulty / 2); }
    constexpr int waveGapTicks() const { return (26 - difficulty) * ticksPerSecond; }
    constexpr int peelTicks() const { return 54 - (3 * difficulty); }
    constexpr int diveSpeed() const { return 20 + difficulty; }

    static constexpr Pace heavyPace() { return {6, 4}; }
    constexpr Pace gunnerPace() const { return pace(0); }
    constexpr Pace roamingPace() const { return pace(1); }
    constexpr Pace chaserPace() const { return pace(2); }
    constexpr Pace rammingPace() const { return pace(3); }
    constexpr Pace swarmPace() const { return pace(4); }

private:
    /// Each divides a cell, so that an enemy lands on every centre without a jolt.
    constexpr Pace pace(int rank) const {
        constexpr auto paces = std::to_array<Pace>({{6, 4}, {8, 6}, {10, 8}, {12, 8}, {15, 10}, {16, 12}});
        return paces[rank + (difficulty / 5)];
    }
};

} // namespace gridfire::tanks
