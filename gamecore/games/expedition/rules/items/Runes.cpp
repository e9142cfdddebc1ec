#include "gamecore/games/expedition/rules/items/Runes.h"

namespace gridfire::expedition {
namespace {

/// Whether it lands blows or shots. A spell does its damage without any.
bool landsHits(const ItemKind& weapon) {
    return weapon.strikes() || weapon.attack.missile.has_value();
}

/// Returns how much of a bonus the weapon and its runes give.
int bonusOf(const Ware& weapon, Bonus which) {
    int sum = kindOf(weapon.item).gifts.amountOf(which);
    for (const auto& [rune, count] : weapon.runes) {
        sum += kindOf(rune).gifts.amountOf(which) * count;
    }
    return sum;
}

bool gainsBy(const Ware& weapon, Bonus bonus) {
    const ItemKind& kind = kindOf(weapon.item);
    const int has = bonusOf(weapon, bonus);
    switch (bonus) {
    case Bonus::Damage:
    case Bonus::AttackSpeed:
        return true;
    case Bonus::Pierce:
    case Bonus::Seek:
    case Bonus::DamageFromAfar:
        return kind.attack.missile.has_value();
    case Bonus::Spread:
        return landsHits(kind) && has < maxSpread;
    case Bonus::Critical:
        return landsHits(kind) && has < 100;
    case Bonus::Mirror:
    case Bonus::Sunder:
        return landsHits(kind) && has == 0;
    default:
        return landsHits(kind);
    }
}

bool gainsBy(const Ware& weapon, Item rune) {
    const Gifts& gifts = kindOf(rune).gifts;
    const int count = weapon.runes.countOf(rune);
    const auto isOfUse = [&](const Perk& perk) {
        const bool isCertainAlready = perk.percent < 100 && count * perk.percent >= 100;
        return !isCertainAlready && (perk.trigger != Trigger::OnHit || landsHits(kindOf(weapon.item)));
    };
    return count < maxStacked &&
           (std::ranges::any_of(gifts.perks, isOfUse) ||
            std::ranges::any_of(gifts.bonuses, [&](const auto& bonus) { return gainsBy(weapon, bonus.first); }));
}

} // namespace

Item engrave(Ware& weapon, Item rune) {
    const Item engraved = gainsBy(weapon, rune) ? rune : itemNamed("rune-damage");
    weapon.runes.add(engraved);
    return engraved;
}

} // namespace gridfire::expedition
