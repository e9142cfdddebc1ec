#pragma once

#include "gamecore/model/Scene.h"

/// The numbers and words of Squads. docs/squads.md has its rules.
namespace gridfire::squads {

inline constexpr int rulesVersion = 1;

inline constexpr Size usualSize{20, 20};
inline constexpr int teamCount = 4;
inline constexpr int slotCount = 4;

inline constexpr int firstCapacity = 1;
inline constexpr int firstShields = 3;
inline constexpr int stepTicks = 12;
inline constexpr int fuseTicks = 180;
/// How long a blast takes to grow, or to shrink, by one cell.
inline constexpr int ringTicks = 4;
inline constexpr int largestRadius = 7;
inline constexpr int maxDelaySeconds = 24 * 60 * 60;

inline constexpr Action bombAction = Action::Primary;
inline constexpr Action stopAction = Action::Secondary;

/// Stored by number, in the order of itemLetters.
enum class Item : std::uint8_t {
    SmallBomb,
    MediumBomb,
    LargeBomb,
    HugeBomb,
    CapacityUp,
    SkillUp,
    ShieldsUp,
    CapacityDown,
    SkillDown,
    ShieldsDown
};

inline constexpr std::string_view itemLetters = "bBmMCKScks";
inline constexpr int itemCount = static_cast<int>(itemLetters.size());

constexpr std::string_view letterOf(Item item) {
    return itemLetters.substr(static_cast<std::size_t>(item), 1);
}

constexpr bool isBomb(Item item) {
    return item <= Item::HugeBomb;
}

/// Of a bomb.
constexpr int radiusOf(Item item) {
    return (2 * static_cast<int>(item)) + 1;
}

/// Stored by number: append only.
enum class Fate : std::uint8_t { Alive, OwnBomb, TeamBomb, OtherBomb, Quit };

constexpr const char* nameOf(Fate fate) {
    return std::array{"", "ownBomb", "teamBomb", "otherBomb", "quit"}[static_cast<std::size_t>(fate)];
}

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
} // namespace symbol

namespace word {
inline constexpr const char* start = "start";
inline constexpr const char* team = "team";
inline constexpr const char* slot = "slot";
inline constexpr const char* spawn = "spawn";
inline constexpr const char* items = "items";
inline constexpr const char* delay = "delay";
inline constexpr const char* symbol = "symbol";
/// The figures that tell a carrier the radii of their bombs, in the order in which those drop.
inline constexpr std::array radii{"radius", "radius2", "radius3", "radius4", "radius5", "radius6"};
} // namespace word

} // namespace gridfire::squads
