#include "gamecore/games/expedition/rules/combat/Missiles.h"

#include "gamecore/games/expedition/rules/effects/Recipes.h"

namespace gridfire::expedition {

const std::vector<MissileKind>& missileKinds() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum MissileKind::Flight;
    using enum Condition;
    constexpr Scope splash{Scope::Kind::Splash, {170, 170}};
    // clang-format off
    static const std::vector<MissileKind> kinds{
        // id, speed, half height, flight, effects on an enemy, ailment of a hero
        {"arrow", 64, 60},
        {"bolt", 90, 60, Pierces},
        {"knife", 58, 60},
        {"poison", 42, 70, Plain, {afflict(victim, Poisoned, 4, 50)}},
        {"fire", 46, 70, Plain, {damage(splash, 100).shownAs(Sight::Fire)}},
        {"frost", 52, 70, Plain, {afflict(victim, Chilled, 2)}},
        {"lightning", 140, 60, Pierces},
        {"quake", 36, 240, Pierces},
        {"stone", 36, 90},
        {"hex", 24, 100},
        {"skull", 26, halfCell},
        {"fireball", 36, halfCell},
        {"flame", 44, halfCell},
        {"boulder", 30, 3 * halfCell / 2},
        {"wave", 50, 130, Pierces},
        {"fire-arrow", 64, 60, Plain, {afflict(victim, Burning, 3, 30)}},
        {"seeker", 48, 60, Seeks},
        {"harpoon", 76, 60, Plain, {pull(victim), afflict(victim, Rooted, 2)}},
        {"pellet", 80, 60, Plain, {push(victim, 1)}},
        {"boomerang", 44, 80, Returns},
        {"chakram", 56, 70, Bounces},
        {"dart", 70, 60, Plain, {afflict(victim, Asleep, 3)}},
        {"sticky", 40, 80, Plain, {afflict(victim, Bombed, 1, 400)}},
        {"pebble", 66, 60, Plain, {damage(others(2, 1), 100).shownAs(Sight::Prick)}},
        {"ice", 50, 80, Plain, {afflict(victim, Frozen, 3)}},
        {"madness", 40, 80, Plain, {afflict(victim, Confused, 6)}},
        {"gaze", 70, 70, Plain, {afflict(victim, Petrified, 6)}},
        {"gust", 44, 200, Pierces, {push(victim, 2)}},
        {"spark", 56, 60},
        {"axe", 36, 220, Returns},
        {"spine", 60, 60},
        {"web", 30, 100, Plain, {afflict(victim, Rooted, 3)}, Rooted},
        {"needle", 26, 70},
        {"shard", 26, 80, Plain, {}, Chilled},
        {"orb", 22, 90},
        {"ember", 28, 80, Plain, {afflict(victim, Burning, 3, 30)}, Burning},
        {"blade", 36, 80},
        {"ink", 28, 100, Plain, {afflict(victim, Weakened, 5)}, Weakened},
    };
    // clang-format on
    return kinds;
}

} // namespace gridfire::expedition
