#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/base/Symmetry.h"
#include "gamecore/model/Level.h"

#include <algorithm>

namespace gridfire {

/// A word that files use, and what users read for it.
struct Keyword {
    std::string id;
    Phrase label;
    /// A keyword that stands for a thing, such as an item, also says what that does, and names its picture in a theme.
    Phrase hint;
    std::string look;
    std::string pose;
};

/// Returns the element with this id, or null.
template <typename T>
const T* findById(const std::vector<T>& all, std::string_view id) {
    const auto found = std::ranges::find(all, id, &T::id);
    return found == all.end() ? nullptr : &*found;
}

struct NumberType {
    int min = 0;
    int max = 0;
    int fallback = 0;
};

/// An option of a match that is on (1) or off (0).
struct FlagType : NumberType {
    explicit FlagType(bool isOnByDefault = false) : NumberType{0, 1, isOnByDefault ? 1 : 0} {}
};

struct KeywordType {
    std::vector<Keyword> keywords;
    /// What leaving the property out means, such as "Random".
    Phrase unsetLabel;
};

struct WeightsType {
    static constexpr int maxWeight = 1'000'000;

    /// A mix that the editor offers.
    struct Preset {
        Phrase label;
        Weights weights;
    };

    std::vector<Keyword> keywords;
    Weights fallback;
    /// The keywords are single letters, which users know them by, and in which case matters.
    bool hasLetters = false;
    std::vector<Preset> presets;
};

/// Written as [least, most].
struct IntervalType {
    Interval bounds;
    Interval fallback;
};

/// A text of one character.
struct CharacterType {
    std::string characters;
    /// What leaving the property out means.
    Phrase unsetLabel;
};

/// One option of a level or a match, or one property of an object.
struct PropertySpec {
    std::string key;
    Phrase label;
    std::variant<NumberType, KeywordType, WeightsType, IntervalType, CharacterType, FlagType> type;
    bool required = false;
    /// A number that tells the objects of a kind apart, as a seat does starts, or does so together with others, as a
    /// team and a slot do. The editor hands these out.
    bool identifies = false;
    /// Its keywords are compass names, which the editor turns and mirrors with the object.
    bool isFacing = false;
    /// Its two keywords are the sides that sit at the bottom and the top. An image across the board has the other.
    bool isSide = false;
    /// Its keywords are items, each of which has its own place in the editor's palette.
    bool listsItems = false;

    /// What a new object gets, if the property is required.
    Value fallback() const;
};

struct TerrainKind {
    char symbol = '.';
    /// Also its look in a theme.
    std::string id;
    Phrase label;
    Phrase hint;
    bool holdsObjects = false;
    /// Turned or mirrored, it becomes the kind that points the new way.
    std::optional<Direction> points;
};

struct ObjectKind {
    std::string id;
    Phrase label;
    Phrase hint;
    std::vector<PropertySpec> properties;
    /// Whether a level may also ask for a number of these as a monster set.
    bool comesInSets = false;

    /// The first property that identifies, if any does.
    const PropertySpec* identifier() const;

    // The identifying properties make one number, from 1 to maxNumber(). The first of them counts fastest.
    int maxNumber() const;
    /// None if one of them is not set.
    std::optional<int> numberIn(const Properties& values) const;
    void setNumber(Properties& values, int number) const;
};

/// What a game's levels are made of. The file reader and the editor work from this alone.
struct Schema {
    std::vector<TerrainKind> terrain;
    std::vector<ObjectKind> objects;
    std::vector<PropertySpec> options;
    /// The first is the default.
    std::vector<Keyword> themes;
    /// What the eraser leaves, and what a new level is filled with.
    char floor = '.';
    /// What a new level is edged with.
    char border = '#';
    Size usualSize;
    Size minSize{1, 1};
    Size maxSize{maxLevelSide, maxLevelSide};
    /// Unless this is empty, it is the terrain of every level, and only objects are designed.
    Grid<char> board;
    /// What the editor paints with at first.
    Symmetry symmetry = Symmetry::None;

    bool hasFixedBoard() const { return board.size().area() > 0; }
    const TerrainKind* findTerrain(char symbol) const;
    const ObjectKind* findObject(std::string_view id) const;
    /// The kinds that monster sets can have.
    std::vector<const ObjectKind*> setKinds() const;
    /// What the option with this key can be; nothing if there is none. It must be one that takes a keyword.
    std::span<const Keyword> keywordsOf(std::string_view key) const;
    /// The level's among those, or else the first. Null if there are none.
    const Keyword* keywordOf(const Level& level, std::string_view key) const;
};

} // namespace gridfire
