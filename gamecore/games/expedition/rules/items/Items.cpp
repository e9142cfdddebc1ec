#include "gamecore/games/expedition/rules/items/Items.h"

namespace gridfire::expedition {

const std::vector<ItemKind>& itemKinds() {
    using enum Art;
    using enum Power;
    // Saves hold the numbers of these rows: append only.
    // clang-format off
    static const std::vector<ItemKind> kinds{
        // id, rating, power, weight, price, {damage, cooldown, reach, mana, missile}
        {"sword", Melee, Strike, 4, 30, {12, 22, 300},
         phrase("Expedition", "Sword"), phrase("Expedition", "A sound blade. Its blows stun.")},
        {"dagger", Melee, Strike, 4, 25, {8, 13, 230},
         phrase("Expedition", "Dagger"), phrase("Expedition", "Short, and very quick.")},
        {"axe", Melee, Strike, 5, 50, {24, 34, 320},
         phrase("Expedition", "Axe"), phrase("Expedition", "Slow, and very heavy.")},
        {"spear", Melee, Strike, 5, 50, {15, 25, 480},
         phrase("Expedition", "Spear"), phrase("Expedition", "Reaches two cells.")},
        {"mace", Melee, Strike, 4, 35, {15, 26, 310},
         phrase("Expedition", "Mace"), phrase("Expedition", "Heavier than a sword, and slower.")},
        {"bow", Ranged, Shoot, 5, 30, {10, 21, cells(12), 0, Missile::Arrow},
         phrase("Expedition", "Bow"), phrase("Expedition", "Shoots over fences and pits.")},
        {"crossbow", Ranged, Shoot, 6, 55, {22, 40, cells(14), 0, Missile::Bolt},
         phrase("Expedition", "Crossbow"), phrase("Expedition", "Its bolts go through a whole line of enemies.")},
        {"knives", Ranged, Shoot, 6, 45, {7, 12, cells(5), 0, Missile::Knife},
         phrase("Expedition", "Throwing knives"), phrase("Expedition", "Many, but they do not fly far.")},
        {"poison", Magic, Shoot, 3, 45, {7, 24, cells(9), 6, Missile::Poison},
         phrase("Expedition", "Poison staff"), phrase("Expedition", "Goes on hurting for four seconds.")},
        {"fire", Magic, Shoot, 3, 50, {15, 28, cells(9), 5, Missile::Fire},
         phrase("Expedition", "Fire staff"), phrase("Expedition", "Bursts, and burns all who are near.")},
        {"frost", Magic, Shoot, 3, 40, {11, 22, cells(9), 5, Missile::Frost},
         phrase("Expedition", "Frost staff"), phrase("Expedition", "Slows whoever it hits.")},
        {"lightning", Magic, Shoot, 3, 60, {19, 30, cells(16), 8, Missile::Lightning},
         phrase("Expedition", "Lightning staff"), phrase("Expedition", "Strikes a whole line at once.")},
        {"quake", Magic, Shoot, 3, 60, {24, 42, cells(5), 11, Missile::Quake},
         phrase("Expedition", "Quake staff"), phrase("Expedition", "Sends a wide crack along the ground.")},
        {"turret", Magic, Conjure, 3, 60, {8, 40, cells(10), 30, Missile::Arrow},
         phrase("Expedition", "Turret staff"), phrase("Expedition", "Sets up a turret that shoots for ten seconds.")},
        {"teleport", Magic, Blink, 2, 30, {0, 24, cells(4), 15},
         phrase("Expedition", "Teleport staff"), phrase("Expedition", "Takes you four cells ahead, past anything.")},
        {"life", Magic, Revive, 9, 45, {0, 40, 0, 20},
         phrase("Expedition", "Life staff"),
         phrase("Expedition", "Revives everyone. Ready again after five rooms or a mana potion.")},
        {"rune-damage", Melee, Sharpen, 9, 45, {},
         phrase("Expedition", "Runestone of might"), phrase("Expedition", "Your weapon does a quarter more damage.")},
        {"rune-spread", Ranged, Spread, 5, 55, {},
         phrase("Expedition", "Runestone of spread"), phrase("Expedition", "Your weapon also hits above and below.")},
        {"rune-mirror", Ranged, Mirror, 5, 40, {},
         phrase("Expedition", "Runestone of mirrors"), phrase("Expedition", "Your weapon also attacks behind you.")},
        {"potion-health", Melee, Health, 10, 25, {},
         phrase("Expedition", "Health potion"), phrase("Expedition", "Gives back half of your health.")},
        {"potion-mana", Magic, Mana, 5, 15, {},
         phrase("Expedition", "Mana potion"), phrase("Expedition", "Fills your mana, and readies a life staff.")},
        {"potion-vigour", Melee, Vigour, 4, 55, {},
         phrase("Expedition", "Potion of vigour"), phrase("Expedition", "From now on, each kill heals you.")},
        {"potion-pride", Ranged, Pride, 4, 45, {},
         phrase("Expedition", "Potion of pride"), phrase("Expedition", "From now on, you hit harder at full health.")},
        {"potion-greed", Ranged, Greed, 4, 30, {},
         phrase("Expedition", "Potion of greed"),
         phrase("Expedition", "From now on, your kills leave more gold until you are hit in that room.")},
        {"scroll-barrels", Magic, Barrels, 1, 90, {},
         phrase("Expedition", "Scroll of barrels"),
         phrase("Expedition", "Turns enemies into barrels, and a boss into one that explodes.")},
        {"scroll-peace", Magic, Peace, 2, 40, {},
         phrase("Expedition", "Scroll of peace"), phrase("Expedition", "Calms every enemy but a boss.")},
        {"scroll-teleport", Magic, Flee, 2, 25, {},
         phrase("Expedition", "Scroll of teleport"), phrase("Expedition", "Takes the whole party to some other room.")},
    };
    // clang-format on
    return kinds;
}

Item itemNamed(std::string_view id) {
    return static_cast<Item>(std::ranges::find(itemKinds(), id, &ItemKind::id) - itemKinds().begin());
}

} // namespace gridfire::expedition
