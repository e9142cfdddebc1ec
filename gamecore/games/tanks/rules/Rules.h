#pragma once

#include "gamecore/base/Motion.h"
#include "gamecore/model/Scene.h"

/// The words and numbers of Tanks. Lengths are in units unless they say otherwise.
namespace gridfire::tanks {

inline constexpr int rulesVersion = 1;

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
} // namespace symbol

namespace word {
inline constexpr const char* game = "tanks";
inline constexpr const char* theme = "canyon";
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
} // namespace word

// Saves hold the numbers of these enums: append only.
enum class Version : std::uint8_t { Classic, Modern, Swarm };
enum class Species : std::uint8_t { Drone, Gunner, Chaser };
/// What took a tank's latest life.
enum class Fate : std::uint8_t { None, Rammed, Shot, Base, Mine, Fuel, Quit };

inline constexpr std::array allVersions{Version::Classic, Version::Modern, Version::Swarm};
inline constexpr std::array allSpecies{Species::Drone, Species::Gunner, Species::Chaser};

constexpr const char* nameOf(Version version) {
    return std::array{"classic", "modern", "swarm"}[static_cast<std::size_t>(version)];
}

constexpr const char* nameOf(Species species) {
    return std::array{"drone", "gunner", "chaser"}[static_cast<std::size_t>(species)];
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

inline constexpr int maxSeats = 4;
inline constexpr int maxDifficulty = 9;
inline constexpr int maxMazes = 99;
inline constexpr int maxDensity = 5;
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
