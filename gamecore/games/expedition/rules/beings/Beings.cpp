#include "gamecore/games/expedition/rules/beings/Beings.h"

namespace gridfire::expedition {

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
