#pragma once

#include "gamecore/games/expedition/rules/effects/Effect.h"

/// What an item or a calling gives a hero for as long as he or she has it.
namespace gridfire::expedition {

/// Each is a percentage, unless its comment says otherwise.
enum class Bonus : std::uint8_t {
    Damage,
    DamageAtFullHealth,
    /// In full when no health is left, and in part before that.
    DamageWhenHurt,
    DamageToAiling,
    DamageFromBehind,
    DamageFromAfar,
    /// The chance of double damage.
    Critical,
    AttackSpeed,
    Speed,
    Armour,
    Dodge,
    /// The chance that a shot goes back.
    Reflect,
    Reach,
    RageGain,
    ManaFlow,
    Experience,
    Gold,
    GoldWhileUnhurt,
    Discount,
    Luck,
    Nourishment,
    PetPace,
    AbilityPace,
    // These count lanes, enemies that a shot goes through, units of a push, and rocks.
    Spread,
    Pierce,
    Force,
    Rocks,
    // A hero has these or not.
    Mirror,
    Seek,
    /// Blows go through shields, and break rocks.
    Sunder,
    /// A swing sends shots back.
    Swat,
    /// The ground's hazards and webs do nothing.
    SureFoot,
    StunProof,
    FireProof,
    ColdProof,
    PoisonProof,
    Magnet,
    PicksLocks,
    KnowsFlasks,
    SharesPotions
};
inline constexpr int bonusCount = static_cast<int>(Bonus::SharesPotions) + 1;

struct Bonuses {
    std::array<int, bonusCount> values{};

    constexpr int& operator[](Bonus bonus) { return values[static_cast<std::size_t>(bonus)]; }
    constexpr int operator[](Bonus bonus) const { return values[static_cast<std::size_t>(bonus)]; }
};

enum class Trigger : std::uint8_t {
    OnAttack,
    /// The weapon has hit an enemy.
    OnHit,
    OnKill,
    OnHurt,
    OnFall,
    OnRage,
    OnAbility,
    OnBarrel,
    OnFight,
    OnCleared,
    /// Once in each `Perk::restTicks` of a fight.
    Timed,
    /// The same, but only while the hero walks.
    OnStride
};

/// Effects that follow from something that the hero does or suffers.
struct Perk {
    Trigger trigger{};
    Effects effects;
    /// Stacks raise a chance below 100, and otherwise the amounts.
    int percent = 100;
    /// The period of a timed perk, or how long a pet rests after its deed.
    int restTicks = 0;
    /// The item is gone once this has worked.
    bool spendsItem = false;
};

struct Gifts {
    std::vector<std::pair<Bonus, int>> bonuses;
    std::vector<Perk> perks;

    int amountOf(Bonus bonus) const {
        const auto found = std::ranges::find(bonuses, bonus, &std::pair<Bonus, int>::first);
        return found == bonuses.end() ? 0 : found->second;
    }
};

} // namespace gridfire::expedition
