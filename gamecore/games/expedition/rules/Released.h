#pragma once

#include <array>
#include <utility>

/// Saves and replays of rules version 1 hold the numbers of these rows, where later saves hold ids.
namespace gridfire::expedition {

inline constexpr std::array releasedItems{
    "sword",        "dagger",         "axe",          "spear",        "mace",
    "bow",          "crossbow",       "knives",       "poison",       "fire",
    "frost",        "lightning",      "quake",        "turret",       "teleport",
    "life",         "rune-damage",    "rune-spread",  "rune-mirror",  "potion-health",
    "potion-mana",  "potion-vigour",  "potion-pride", "potion-greed", "scroll-barrels",
    "scroll-peace", "scroll-teleport"};

/// A weapon had a field for each rune.
inline constexpr std::array releasedRunes{std::pair("ware.might", "rune-damage"),
                                          std::pair("ware.spread", "rune-spread"),
                                          std::pair("ware.mirrors", "rune-mirror")};

inline constexpr std::array releasedSpecies{"goblin",   "brute", "slinger", "shaman", "bat",
                                            "skeleton", "ogre",  "lich",    "dragon"};

} // namespace gridfire::expedition
