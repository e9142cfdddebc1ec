#pragma once

#include "gamecore/games/expedition/rules/beings/Callings.h"
#include "gamecore/games/expedition/rules/items/Ware.h"

namespace gridfire::expedition {

/// What a hero was last told.
struct News {
    /// Stored by number: append only.
    enum class Kind : std::uint8_t {
        None,
        Item,
        Gold,
        Food,
        NoMana,
        NotReady,
        NobodyFallen,
        SpecialReady,
        Setback,
        NoUse,
        Tasted,
        Robbed
    };
    static constexpr Kind lastKind = Kind::Robbed;

    Kind kind = Kind::None;
    /// An item's row, or an amount.
    int number = 0;
    int since = longAgo;

    bool isOfItem() const { return kind == Kind::Item || kind == Kind::Tasted; }
};

/// What all that a hero has comes to, with one weapon in hand.
struct Build {
    Bonuses bonuses;
    /// The weapon, its runes, the elixirs, what is worn, and the combinations that those make.
    Stacks<64> items;
};

/// The body of a hero's pet. Nothing can hurt it.
struct Pet {
    Point position;
    Side side = Side::Right;
    bool isWalking = false;
    int actedAt = longAgo;
    int readyAt = 0;
};

struct Hero {
    /// Lines of the list from which a level's gain is chosen: the arts, and then health.
    static constexpr int gainCount = static_cast<int>(allArts.size()) + 1;

    Seat seat{};
    Calling calling{};
    Point position;
    Side side = Side::Right;
    bool isWalking = false;
    /// How far the hero goes in a tick by himself or herself, on ice or in a dash.
    Offset glide;
    int dashesUntil = 0;
    int health = 1;
    int maxHealth = 1;
    int mana = fullMana;
    int rage = 0;
    Skills skills;
    int level = 1;
    int experience = 0;
    /// Levels for which nothing has been chosen yet.
    int gainsOwed = 0;
    /// Set while the list of gains is open.
    std::optional<int> cursor;
    int score = 0;

    /// The first is in the hand.
    std::array<Ware, 2> weapons;
    std::optional<Item> pocket;
    /// In the order of Sort.
    std::array<std::optional<Item>, wornCount> worn;
    Stacks<maxStackedKinds> elixirs;
    /// One for each weapon. They follow from the above: call rebuild() after any change.
    std::array<Build, 2> builds;
    Pet pet;
    int mountHitsLeft = mountHits;
    Conditions conditions;
    bool wasHitHere = false;

    int swungAt = longAgo;
    int spunAt = longAgo;
    int readyAt = 0;
    int abilityAt = longAgo;
    int abilityReadyAt = 0;
    /// A tap that came just before the weapon was ready.
    bool owesAttack = false;
    int stunnedUntil = 0;
    int safeUntil = 0;
    int fellAt = longAgo;
    bool hasQuit = false;
    int ticksInDoor = 0;
    News news;

    bool isUp() const { return health > 0; }
    bool isFallen() const { return !isUp() && !hasQuit; }
    void heal(int amount) { health = std::min(health + amount, maxHealth); }
    int experienceNeeded() const { return 10 + (20 * level); }

    /// With the weapon in hand.
    int bonus(Bonus which) const { return builds.front().bonuses[which]; }
    bool has(Bonus which) const { return bonus(which) > 0; }
    /// The sort is one that is worn.
    std::optional<Item>& wearing(Sort sort) { return worn[static_cast<std::size_t>(sort)]; }
    std::optional<Item> wearing(Sort sort) const { return worn[static_cast<std::size_t>(sort)]; }

    /// Back to the beginning, as this kind of hero.
    void become(Calling newCalling);
    void swapWeapons();
    void rebuild();
    Build buildWith(const Ware& weapon) const;
    /// Of one blow or shot, before the enemy and chance have had their say.
    int damageWith(const Ware& weapon) const;
    /// The percentage by which that differs from the table's damage.
    int powerWith(const Ware& weapon) const;
    /// The percentage of the usual damage that the hero does in fury or in weakness, by whatever means.
    int temper() const;
    /// How long the ability rests after each use.
    int abilityRestTicks() const;
};

} // namespace gridfire::expedition
