#pragma once

#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/model/parts/Missions.h"

/// What the missions of all real-time games share: goals, their words, and the things that serve them.
/// docs/missions.md has the rules.
namespace gridfire::goals {

namespace word {
inline constexpr const char* goal = "goal";
inline constexpr const char* timeLimit = "timeLimit";
inline constexpr const char* lives = "lives";
inline constexpr const char* parSeconds = "parSeconds";
inline constexpr const char* minPlayers = "minPlayers";
inline constexpr const char* seed = "seed";

inline constexpr const char* exit = "exit";
inline constexpr const char* gem = "gem";
inline constexpr const char* key = "key";
inline constexpr const char* door = "door";
inline constexpr const char* checkpoint = "checkpoint";
inline constexpr const char* sign = "sign";
inline constexpr const char* colour = "colour";
inline constexpr const char* text = "text";

inline constexpr const char* gemsLeft = "gemsLeft";
inline constexpr const char* timeLeft = "timeLeft";
} // namespace word

inline constexpr int maxParty = 4;
inline constexpr int maxLives = 99;

/// A game offers those that it has.
enum class Goal : std::uint8_t { Battle, Exit, Monsters, Gems, Survive, Bases };
/// Saves hold these numbers: append only.
enum class KeyColour : std::uint8_t { Red, Blue, Green, Yellow };

inline constexpr std::array allKeyColours{KeyColour::Red, KeyColour::Blue, KeyColour::Green, KeyColour::Yellow};

constexpr const char* nameOf(Goal goal) {
    return std::array{"battle", "exit", "monsters", "gems", "survive", "bases"}[static_cast<std::size_t>(goal)];
}

constexpr const char* nameOf(KeyColour colour) {
    return std::array{"red", "blue", "green", "yellow"}[static_cast<std::size_t>(colour)];
}

/// The id of the stat that counts the party's keys of this colour.
constexpr const char* statOf(KeyColour colour) {
    return std::array{"redKey", "blueKey", "greenKey", "yellowKey"}[static_cast<std::size_t>(colour)];
}

/// Any other word means red.
KeyColour keyColourNamed(std::string_view name);

/// What a level's options ask of a party.
struct Terms {
    Goal goal = Goal::Battle;
    int timeLimitTicks = 0;
    int parTicks = 0;

    static Terms of(const Properties& options);

    bool isMission() const { return goal != Goal::Battle; }
    bool isOutOfTime(int tick) const { return timeLimitTicks > 0 && tick >= timeLimitTicks && goal != Goal::Survive; }
};

/// Returns nothing if the level is no mission. Its limits are the time and the lives, with `moreLimits` between them.
std::optional<Mission> missionOn(const Level& level, int usualLives, const std::vector<Phrase>& moreLimits = {});

/// What a level has that a goal may need.
struct Stock {
    bool hasExit = false;
    bool hasGems = false;
    bool hasMonsters = false;
};

/// Returns what the goal needs and the level lacks, if it lacks anything.
std::optional<Phrase> lackOf(const Terms& terms, const Stock& stock);

/// Says how a mission ended, in its last tick.
part::MissionEnd::Ending endingOf(const Outcome& outcome, bool isAnybodyLeft);

} // namespace gridfire::goals
