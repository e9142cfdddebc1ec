#include "gamecore/games/expedition/rules/beings/Beings.h"

namespace gridfire::expedition {

const CallingKind& kindOf(Calling calling) {
    // clang-format off
    static const std::array<CallingKind, allCallings.size()> kinds{{
        // id, health, {melee, ranged, magic}, weapons
        {"knight", 120, {{5, 2, 1}}, {"sword", "bow"},
         phrase("Expedition", "Knight"), phrase("Expedition", "Sturdy, and best up close.")},
        {"archer", 100, {{2, 5, 1}}, {"bow", "dagger"},
         phrase("Expedition", "Archer"), phrase("Expedition", "Best from afar.")},
        {"mage", 90, {{1, 2, 5}}, {"fire", "dagger"},
         phrase("Expedition", "Mage"), phrase("Expedition", "Frail, and best with staves.")},
        {"healer", 130, {{3, 2, 3}}, {"mace", "frost"},
         phrase("Expedition", "Healer"), phrase("Expedition", "The easy choice: hardy, and makes food for everyone.")},
    }};
    // clang-format on
    return kinds[static_cast<std::size_t>(calling)];
}

void Hero::become(Calling newCalling) {
    const CallingKind& kind = kindOf(newCalling);
    calling = newCalling;
    health = maxHealth = kind.health;
    skills = kind.skills;
    weapons = {Ware{itemNamed(kind.weapons[0])}, Ware{itemNamed(kind.weapons[1])}};
}

int Hero::damageWith(const Ware& weapon) const {
    // A skill of 5 gives the table's damage, and each point a tenth of it.
    const ItemKind& kind = kindOf(weapon.item);
    const int quarters = 4 + weapon.might + (health == maxHealth ? pride : 0);
    return ((kind.attack.damage * (5 + skills[kind.rating]) * quarters) + 20) / 40;
}

} // namespace gridfire::expedition
