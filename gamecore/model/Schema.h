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

/// On (1) or off (0). Level files write true or false.
struct FlagType : NumberType {
    explicit FlagType(bool isOnByDefault = false) : NumberType{0, 1, isOnByDefault ? 1 : 0} {}
};

/// A number that joins objects and monster sets. The editor hands these out, and shows them as wires.
struct LinkType : NumberType {
    enum class Role : std::uint8_t {
        /// It is a source on this channel.
        Sends,
        /// It follows the sources of this channel.
        Receives,
        /// It belongs with the one other object that has this number.
        Pairs
    };

    LinkType(Role linkRole, int highest) : NumberType{1, highest, 1}, role(linkRole) {}

    Role role;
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
    /// If this is set, the numbers say how many there are of each, up to this, and not how likely each is.
    std::optional<int> maxCount;
};

/// Any number of these keywords, as a KeywordList.
struct KeywordListType {
    std::vector<Keyword> keywords;
};

/// Text that a designer types.
struct TextType {
    /// In characters.
    int maxLength = 0;
};

/// The id of a monster: of a kind that comes in sets, or of one of the level's species. The game's checks say if it is
/// neither.
struct MonsterType {
    std::string fallback;
};

/// A text of the form #rrggbb.
struct ColourType {};

/// A Seed. It is an int if it was written as a number that fits one, and else a text of digits.
struct SeedType {};

/// An Area, written as [column, row, width, height].
struct AreaType {};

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
    std::variant<NumberType, KeywordType, WeightsType, IntervalType, CharacterType, FlagType, LinkType, KeywordListType,
                 TextType, MonsterType, ColourType, SeedType, AreaType>
        type;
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
    /// Says what the property does, if its label cannot.
    Phrase hint;
    /// What a form lists it under, with those next to it that have the same. The first ones need none.
    Phrase heading;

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
    /// The symbols of terrain that holds no objects, but that this kind may lie under.
    std::string hidesUnder;
    /// What the palette lists it under, with those next to it that have the same. The first ones need none.
    Phrase heading;
    /// It may share its cell with an object of another kind.
    bool isOverlay = false;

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
    /// What a monster set can have besides its kind and its count.
    std::vector<PropertySpec> setProperties;
    /// What a level's own species can have besides its id. If this is empty, the game has no such species.
    std::vector<PropertySpec> speciesProperties;
    /// What an object is like whose kind is one of those species.
    ObjectKind ownMonster;

    bool hasFixedBoard() const { return board.size().area() > 0; }
    const TerrainKind* findTerrain(char symbol) const;
    /// Finds only the schema's own kinds, and no level's species.
    const ObjectKind* findObject(std::string_view id) const;
    /// The object must be from a level of this schema.
    const ObjectKind& kindOf(const LevelObject& object) const;
    /// The kinds that monster sets can have.
    std::vector<const ObjectKind*> setKinds() const;
    /// What the option with this key can be; nothing if there is none. It must be one that takes a keyword.
    std::span<const Keyword> keywordsOf(std::string_view key) const;
    /// The level's among those, or else the first. Null if there are none.
    const Keyword* keywordOf(const Level& level, std::string_view key) const;
};

/// The key of the property that has the name of a species or of a monster set.
inline constexpr const char* nameKey = "name";

/// What users read for a kind of this level, which may be one of its own species.
Phrase labelOfKind(const Level& level, const Schema& schema, const std::string& kind);

/// Reads a property of the type SeedType.
std::optional<Seed> seedProperty(const Properties& properties, std::string_view key);
/// Reads a property of the type ColourType, as 0xRRGGBB.
std::optional<int> colourProperty(const Properties& properties, std::string_view key);

} // namespace gridfire
