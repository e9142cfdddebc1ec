#pragma once

#include "gamecore/base/Grid.h"

#include <map>
#include <string>
#include <variant>

namespace gridfire {

/// The most columns, and the most rows, that any level has.
inline constexpr int maxLevelSide = 256;

/// Keyword → how likely it is. A keyword that is left out has weight 0.
using Weights = std::map<std::string, int, std::less<>>;

/// From one number to another that is no smaller.
struct Interval {
    int min = 0;
    int max = 0;

    auto operator<=>(const Interval&) const = default;
};

using Value = std::variant<int, std::string, Weights, Interval>;

/// Only what the designer set; the schema has the defaults.
using Properties = std::map<std::string, Value, std::less<>>;

/// The property, or null if it is not set.
template <typename T>
const T* findProperty(const Properties& properties, std::string_view key) {
    const auto found = properties.find(key);
    return found == properties.end() ? nullptr : std::get_if<T>(&found->second);
}

template <typename T>
T propertyOr(const Properties& properties, std::string_view key, const T& fallback) {
    const T* value = findProperty<T>(properties, key);
    return value != nullptr ? *value : fallback;
}

/// Key → JSON text, for what this version does not know. Kept so that a save loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

/// Something that stands where the designer put it.
struct LevelObject {
    std::string kind;
    Cell at;
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const LevelObject&) const = default;
};

/// Monsters that are placed anew each round.
struct MonsterSet {
    static constexpr int maxCount = 1'000'000;
    std::string kind;
    int count = 1;
    UnknownKeys unknown;

    bool operator==(const MonsterSet&) const = default;
};

/// A level of any game. Its symbols, kinds and properties always fit the game's schema, but it may be unfinished:
/// Game::validate says whether it can be played. Text is UTF-8.
struct Level {
    std::string game;
    std::string name;
    std::string author;
    std::string description;
    std::string theme;
    Grid<char> terrain;
    std::vector<LevelObject> objects;
    std::vector<MonsterSet> monsters;
    Properties options;
    UnknownKeys unknownOptions;
    UnknownKeys unknown;

    bool operator==(const Level&) const = default;
};

} // namespace gridfire
