#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {

const Feat& rageAttackOf(WeaponFamily family) {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Condition;
    constexpr Scope whirl = around({cells(7) / 2, cells(3) / 2});
    constexpr Scope lash = around({cells(6), cells(4)});
    // clang-format off
    static const std::array<Feat, familyCount> feats{{
        {"whirl", {damage(whirl, 22).shownAs(Sight::Special), knockDown(whirl)},
         phrase("Expedition", "Whirl"), phrase("Expedition", "Throws back and knocks down all who are near.")},
        {"flurry", {damage(row(4), 36).shownAs(Sight::Slash), afflict(row(4), Marked, 5), dash(4)},
         phrase("Expedition", "Flurry"), phrase("Expedition", "Dashes through a line of enemies, and marks them.")},
        {"cleaver", {fan(Missile::Axe, 24, 1, 7)},
         phrase("Expedition", "Cleaver"), phrase("Expedition", "Hurls a huge axe that comes back.")},
        {"skewer", {damage(row(14), 34).shownAs(Sight::Thrust), afflict(row(14), Rooted, 4)},
         phrase("Expedition", "Skewer"), phrase("Expedition", "Pierces your whole line, and pins everyone on it.")},
        {"tremor", {damage(allEnemies, 10), knockDown(around(maxRoom.width)).shownAs(Sight::Quake), some(Effect::Kind::BreakRocks, 1)},
         phrase("Expedition", "Tremor"),
         phrase("Expedition", "Knocks down every enemy in the room, and breaks a rock.")},
        {"round-up", {pull(lash).shownAs(Sight::Gust), damage(lash, 20), afflict(lash, Weakened, 6)},
         phrase("Expedition", "Round-up"), phrase("Expedition", "Hauls everyone near to you, and weakens them.")},
        {"arrow-rain", {damage(allEnemies, 22).shownAs(Sight::Rain)},
         phrase("Expedition", "Rain of arrows"), phrase("Expedition", "Hits every enemy in the room.")},
        {"broadside", {fan(Missile::Bolt, 36, 5, 14), dash(-1)},
         phrase("Expedition", "Broadside"),
         phrase("Expedition", "Fires a fan of bolts that go through everything.")},
        {"juggle", {ring(Missile::Boomerang, 15, 16)},
         phrase("Expedition", "Juggle"),
         phrase("Expedition", "Throws blades in all directions, and they come back.")},
        {"nova", {damage(around(3), 24).shownAs(Sight::Nova), push(around(3), 2), clearShots(4), mana(fullMana)},
         phrase("Expedition", "Nova"), phrase("Expedition", "Blasts enemies and shots away, and fills your mana.")},
    }};
    // clang-format on
    return feats[static_cast<std::size_t>(family)];
}

const std::vector<Feat>& brews() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Condition;
    // clang-format off
    static const std::vector<Feat> feats{
        {"brew-life", {healShare(self, 100), deed(Effect::Kind::Cure)},
         phrase("Expedition", "Life"), phrase("Expedition", "It gives back all your health.")},
        {"brew-growth", {deed(Effect::Kind::Grow, self, 15)},
         phrase("Expedition", "Growth"), phrase("Expedition", "It gives you 15 more health, for good.")},
        {"brew-skill", {deed(Effect::Kind::Train, self, 1)},
         phrase("Expedition", "Skill"), phrase("Expedition", "It raises your best skill, for good.")},
        {"brew-frenzy", {afflict(self, Hasted, 20), afflict(self, Furious, 20)},
         phrase("Expedition", "Frenzy"), phrase("Expedition", "It makes you fast and strong for twenty seconds.")},
        {"brew-winter", {afflict(around(5), Frozen, 5).shownAs(Sight::Nova), afflict(self, Chilled, 5)},
         phrase("Expedition", "Winter"), phrase("Expedition", "It freezes the enemies near you, and slows you.")},
        {"brew-hiccup", {damage(around(3), 60).shownAs(Sight::Blast), deed(Effect::Kind::Bleed, self, 10)},
         phrase("Expedition", "Hiccup"),
         phrase("Expedition", "It explodes, which hurts enemies a lot and you a little.")},
        {"brew-coins", {gold(30).shownAs(Sight::Steal)},
         phrase("Expedition", "Coins"), phrase("Expedition", "It makes you cough up gold.")},
        {"brew-swill", {afflict(self, Poisoned, 5, 2), afflict(around(4), Scared, 6).shownAs(Sight::Gust)},
         phrase("Expedition", "Swill"), phrase("Expedition", "It poisons you, and your breath scares enemies off.")},
    };
    // clang-format on
    return feats;
}

} // namespace gridfire::expedition
