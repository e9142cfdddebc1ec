#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/effects/Gifts.h"

#include <bitset>

namespace gridfire::expedition {

/// A row of itemKinds(). Saves hold its id, so rows may be added anywhere.
enum class Item : std::uint8_t {};
inline constexpr int maxItems = 256;
using ItemSet = std::bitset<maxItems>;

constexpr std::size_t rowOf(Item item) {
    return static_cast<std::size_t>(item);
}

/// Where an item goes when it is taken.
enum class Sort : std::uint8_t {
    // A hero has one of each of these.
    Head,
    Body,
    Feet,
    Neck,
    Pet,
    Mount,
    Weapon,
    /// It goes into the weapon in hand.
    Rune,
    /// A potion that is drunk at once, and works for the rest of the run.
    Elixir,
    // These go into the pocket.
    Potion,
    /// A potion whose effect differs from run to run.
    Flask,
    Scroll,
    Gadget,
    /// It belongs to the party.
    Key,
    /// It is never found, but comes of having two other items.
    Combination
};
inline constexpr int wornCount = static_cast<int>(Sort::Mount) + 1;

/// The weapons of a family share their rage attack, and their art.
enum class WeaponFamily : std::uint8_t { Sword, Dagger, Axe, Spear, Hammer, Whip, Bow, Crossbow, Thrown, Staff };
inline constexpr int familyCount = static_cast<int>(WeaponFamily::Staff) + 1;

/// What a key lets loose: a rage attack or an ability. It is also what a flask turns out to do.
struct Feat {
    const char* id = "";
    Effects effects;
    Phrase label;
    Phrase hint;
};

struct ItemKind {
    struct Attack {
        WeaponFamily family{};
        int damage = 0;
        int cooldownTicks = 0;
        int reach = 0;
        int mana = 0;
        std::optional<Missile> missile;
    };
    /// How a pet gets about in a fight.
    enum class Habit : std::uint8_t { Follows, Hunts, Circles };

    /// A pose of the look `item`. For a weapon it is also one of `held` and `swung`, and for a pet it is a look.
    const char* id = "";
    Sort sort{};
    int price = 0;
    Phrase label;
    Phrase hint;
    Gifts gifts;
    /// What a pocket item does when it is used, an elixir when it is drunk, and a staff in place of a shot.
    Effects effects;
    Attack attack;
    /// The skill that makes a weapon's damage, and makes any item drop more often.
    std::optional<Art> rating;
    /// How often it drops, before the party's skill is counted.
    int weight = 4;
    /// The rune that a smith makes of a weapon.
    const char* smeltsInto = "";
    Habit habit{};
    /// What a combination is made of.
    std::array<const char*, 2> parts{"", ""};

    bool isWorn() const { return sort <= Sort::Mount; }
    bool isWeapon() const { return sort == Sort::Weapon; }
    bool isForPocket() const { return sort >= Sort::Potion && sort <= Sort::Gadget; }
    bool isDrink() const { return sort >= Sort::Elixir && sort <= Sort::Flask; }
    bool strikes() const { return isWeapon() && attack.family < WeaponFamily::Bow; }
    bool shoots() const { return isWeapon() && attack.missile && effects.empty(); }
    bool does(Effect::Kind kind) const { return std::ranges::count(effects, kind, &Effect::kind) > 0; }
};

/// The rows of each sort stand together.
const std::vector<ItemKind>& itemKinds();

inline const ItemKind& kindOf(Item item) {
    return itemKinds()[rowOf(item)];
}
inline Item itemOf(const ItemKind& kind) {
    return static_cast<Item>(&kind - itemKinds().data());
}

std::optional<Item> findItem(std::string_view id);
/// The table must have it.
Item itemNamed(std::string_view id);

const Feat& rageAttackOf(WeaponFamily family);
/// Lists what a flask can turn out to be.
const std::vector<Feat>& brews();
/// Within a run, each flask has a brew of its own.
const Feat& brewOf(Item flask, Seed seed);

} // namespace gridfire::expedition
