#include "gamecore/games/expedition/rules/beings/Bestiary.h"

namespace gridfire::expedition {

const std::vector<SpeciesKind>& bestiary() {
    using enum SpeciesKind::Habit;
    using enum Move::Kind;
    // Saves hold the numbers of these rows: append only.
    // clang-format off
    static const std::vector<SpeciesKind> kinds{
        // id, habit, health, pace, radius, worth,
        // {pose, kind, wind-up, active, rest, damage, reach, half height, missile, lanes, spacing}
        {"goblin", Brawls, 30, {13, 9}, 85, 3,
         {{"", Strike, 23, 12, 36, 10, 290, 110}},
         phrase("Expedition", "Goblin"), phrase("Expedition", "Comes in packs, which surround you. Strike first.")},
        {"brute", Brawls, 85, {9, 6}, 110, 7,
         {{"", Strike, 34, 16, 46, 22, 430, 190}},
         phrase("Expedition", "Brute"), phrase("Expedition", "Slow and tough, with a longer reach than a sword.")},
        {"slinger", KeepsBack, 24, {10, 7}, 85, 4,
         {{"", Shoot, 28, 12, 56, 9, cells(9), 0, Missile::Stone}},
         phrase("Expedition", "Slinger"), phrase("Expedition", "Slings stones from the back. Step out of its line.")},
        {"shaman", KeepsBack, 32, {7, 5}, 85, 6,
         {{"", Shoot, 36, 12, 60, 13, cells(11), 0, Missile::Hex}, {"", Mend, 44, 12, 50, 16, cells(6)}},
         phrase("Expedition", "Shaman"), phrase("Expedition", "Casts slow hexes, and heals the others.")},
        {"bat", Flies, 14, {17, 12}, 75, 2,
         {{"", Strike, 24, 10, 55, 6, 240, 100}},
         phrase("Expedition", "Bat"), phrase("Expedition", "Quick and frail. It flies over pits and fences.")},
        {"skeleton", Brawls, 46, {11, 8}, 85, 5,
         {{"", Strike, 27, 14, 50, 14, 520, 90}},
         phrase("Expedition", "Skeleton"), phrase("Expedition", "Lunges from two cells away, along a narrow line.")},
        {"ogre", Boss, 800, {8, 6}, 190, 40,
         {{"smash", Strike, 46, 24, 44, 24, cells(3), cells(3) / 2},
          {"boulder", Shoot, 42, 20, 36, 18, cells(40), 0, Missile::Boulder},
          {"charge", Charge, 56, 70, 70, 22, cells(40), cells(1)}},
         phrase("Expedition", "Ogre"), phrase("Expedition", "A boss that smashes, rolls boulders and charges.")},
        {"lich", Boss, 700, {9, 6}, 170, 55,
         {{"volley", Shoot, 40, 20, 36, 15, cells(40), 0, Missile::Skull, 3, cells(2)},
          {"summon", Summon, 50, 24, 50, 0, cells(40)},
          {"curtain", Curtain, 76, 24, 56, 18, cells(40), 0, Missile::Skull}},
         phrase("Expedition", "Lich"),
         phrase("Expedition", "A boss that raises skeletons, and sends walls of skulls. Find the gap.")},
        {"dragon", Boss, 850, {10, 7}, 200, 70,
         {{"breath", Stream, 52, 48, 44, 18, cells(7), 0, Missile::Flame, 3, cells(1)},
          {"volley", Shoot, 40, 20, 30, 16, cells(40), 0, Missile::Fireball, 5, cells(2)},
          {"charge", Charge, 48, 60, 60, 22, cells(40), cells(1)}},
         phrase("Expedition", "Dragon"), phrase("Expedition", "A boss that breathes fire, spits it, and swoops.")},
    };
    // clang-format on
    return kinds;
}

std::optional<Species> speciesNamed(std::string_view id) {
    const auto found = std::ranges::find(bestiary(), id, &SpeciesKind::id);
    return found == bestiary().end() ? std::nullopt : std::optional(static_cast<Species>(found - bestiary().begin()));
}

Species nthBoss(int number) {
    auto toSkip = number % std::ranges::count_if(bestiary(), &SpeciesKind::isBoss);
    std::size_t row = 0;
    while (!bestiary()[row].isBoss() || toSkip-- > 0) {
        ++row;
    }
    return static_cast<Species>(row);
}

} // namespace gridfire::expedition
