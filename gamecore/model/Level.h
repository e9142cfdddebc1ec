#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Symmetry.h"

#include <map>
#include <memory>
#include <optional>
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

/// Some of a property's keywords, each at most once.
using KeywordList = std::vector<std::string>;

using Value = std::variant<int, std::string, Weights, Interval, KeywordList, Area>;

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
    /// By Schema::setProperties.
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const MonsterSet&) const = default;
};

/// A monster of the designer's own. Its id is a kind like any other, in objects, monster sets and nests.
struct OwnSpecies {
    static constexpr int maxPerLevel = 100;
    static constexpr int maxIdLength = 40;

    /// No other species of the level has it, and no kind of the schema, in any letter case.
    std::string id;
    /// By Schema::speciesProperties.
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const OwnSpecies&) const = default;
};

/// A recorded clear of a mission. It counts only when it has been played again and has won.
struct Proof {
    static constexpr int maxLines = 50'000;

    /// Who played it: "author" or "solver".
    std::string by;
    Seed seed = 1;
    int players = 1;
    /// The lines of a script for `gridfire-cli simulate`.
    std::vector<std::string> script;
    UnknownKeys unknown;

    bool operator==(const Proof&) const = default;
};

struct PackTheme;

/// A theme that a designer has made for a pack (store/themes/PackTheme.h). No rule of a game looks into it.
struct SharedTheme {
    std::shared_ptr<const PackTheme> content;
    /// Equal themes have equal digests.
    std::string digest;

    explicit operator bool() const { return content != nullptr; }
    const PackTheme& operator*() const { return *content; }
    const PackTheme* operator->() const { return content.get(); }
    bool operator==(const SharedTheme& other) const { return digest == other.digest; }
};

/// A level of any game. Its symbols and properties always fit the game's schema, and each of its kinds is the
/// schema's or one of its own species. But it may be unfinished: Game::validate says whether it can be played. Text is
/// UTF-8.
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
    /// What the editor mirrors the designer's strokes with. If it is not set, the schema's is used.
    std::optional<Symmetry> symmetry;
    /// It is set if `theme` names a theme of the level's pack. The level's own file holds only the name.
    SharedTheme packTheme;
    std::vector<OwnSpecies> species;
    std::optional<Proof> proof;

    bool operator==(const Level&) const = default;
};

} // namespace gridfire
