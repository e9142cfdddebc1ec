#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/games/expedition/rules/combat/Missiles.h"

namespace gridfire::expedition {

/// A row of itemKinds(). Stored by number.
enum class Item : std::uint8_t {};

/// What an item does. Many weapons share one.
enum class Power : std::uint8_t {
    // Weapons
    Strike,
    Shoot,
    Conjure,
    Blink,
    Revive,
    // Runestones
    Sharpen,
    Spread,
    Mirror,
    // Potions that give a lasting trait
    Vigour,
    Pride,
    Greed,
    // For the pocket
    Health,
    Mana,
    Barrels,
    Peace,
    Flee
};

struct ItemKind {
    struct Attack {
        int damage = 0;
        int cooldownTicks = 0;
        int reach = 0;
        int mana = 0;
        Missile missile{};
    };

    /// A pose of the look `item`, and for a weapon also of `held` and `swung`.
    const char* id;
    Art rating;
    Power power;
    /// How often it drops, before the party's skill is counted.
    int weight;
    int price;
    Attack attack;
    Phrase label;
    Phrase hint;

    bool isWeapon() const { return power <= Power::Revive; }
    bool isRune() const { return power >= Power::Sharpen && power <= Power::Mirror; }
    bool isTrait() const { return power >= Power::Vigour && power <= Power::Greed; }
    bool isForPocket() const { return power >= Power::Health; }
};

const std::vector<ItemKind>& itemKinds();

inline const ItemKind& kindOf(Item item) {
    return itemKinds()[static_cast<std::size_t>(item)];
}

/// The table must have it.
Item itemNamed(std::string_view id);

} // namespace gridfire::expedition
