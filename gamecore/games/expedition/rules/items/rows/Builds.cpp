#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

ItemKind runestone(const char* id, int price, Gifts gifts, Phrase label, Phrase hint) {
    return {.id = id,
            .sort = Sort::Rune,
            .price = price,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = std::move(gifts),
            .weight = 7};
}

ItemKind elixir(const char* id, int price, Gifts gifts, Phrase label, Phrase hint) {
    return {.id = id,
            .sort = Sort::Elixir,
            .price = price,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = std::move(gifts),
            .weight = 6};
}

ItemKind drunkFor(ItemKind kind, const Effect& effect) {
    kind.effects = {effect};
    return kind;
}

ItemKind combination(const char* id, std::array<const char*, 2> parts, Gifts gifts, Phrase label, Phrase hint) {
    return {.id = id,
            .sort = Sort::Combination,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = std::move(gifts),
            .weight = 0,
            .parts = parts};
}

} // namespace

std::vector<ItemKind> runeRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    // clang-format off
    return {
        // id, price, gifts
        runestone("rune-damage", 45, with(Damage, 25),
                  phrase("Expedition", "Runestone of might"),
                  phrase("Expedition", "Your weapon does a quarter more damage.")),
        runestone("rune-spread", 55, with(Spread),
                  phrase("Expedition", "Runestone of spread"),
                  phrase("Expedition", "Your weapon also hits above and below.")),
        runestone("rune-mirror", 40, with(Mirror),
                  phrase("Expedition", "Runestone of mirrors"),
                  phrase("Expedition", "Your weapon also attacks behind you.")),
        runestone("rune-fire", 45, when(OnHit, {afflict(victim, Burning, 3, 3)}, 30),
                  phrase("Expedition", "Runestone of fire"),
                  phrase("Expedition", "Your weapon may set enemies on fire.")),
        runestone("rune-frost", 45, when(OnHit, {afflict(victim, Frozen, 2)}, 12),
                  phrase("Expedition", "Runestone of frost"),
                  phrase("Expedition", "Your weapon may freeze enemies.")),
        runestone("rune-poison", 45, when(OnHit, {afflict(victim, Poisoned, 4, 2)}),
                  phrase("Expedition", "Runestone of poison"), phrase("Expedition", "Your weapon poisons.")),
        runestone("rune-storm", 55, when(OnHit, {damage(others(3, 2), 8).shownAs(Sight::Zap)}, 30),
                  phrase("Expedition", "Runestone of storms"),
                  phrase("Expedition", "Lightning may leap from your victim to two more enemies.")),
        runestone("rune-leech", 55, when(OnHit, {heal(self, 2)}, 12),
                  phrase("Expedition", "Runestone of leeches"),
                  phrase("Expedition", "A hit with your weapon may heal you.")),
        runestone("rune-haste", 50, with(AttackSpeed, 20),
                  phrase("Expedition", "Runestone of haste"),
                  phrase("Expedition", "Your weapon attacks a fifth faster.")),
        runestone("rune-reach", 40, with(Reach, 30),
                  phrase("Expedition", "Runestone of reach"), phrase("Expedition", "Your weapon reaches further.")),
        runestone("rune-pierce", 45, with(Pierce) + with(Sunder),
                  phrase("Expedition", "Runestone of piercing"),
                  phrase("Expedition", "Your weapon ignores shields, and its shots go through one more enemy.")),
        runestone("rune-seeking", 45, with(Seek) + with(DamageFromAfar, 15),
                  phrase("Expedition", "Runestone of seeking"),
                  phrase("Expedition", "Your shots bend towards enemies, and hit harder from afar.")),
        runestone("rune-fortune", 45, with(Critical, 20),
                  phrase("Expedition", "Runestone of fortune"),
                  phrase("Expedition", "One hit in five does double damage.")),
        runestone("rune-fury", 40, with(RageGain, 50),
                  phrase("Expedition", "Runestone of fury"),
                  phrase("Expedition", "Your weapon builds rage faster.")),
        runestone("rune-force", 35, with(Force, halfCell),
                  phrase("Expedition", "Runestone of force"),
                  phrase("Expedition", "Your weapon pushes enemies back, and into pits.")),
        runestone("rune-dread", 40, when(OnKill, {afflict(around(3), Scared, 2)}, 50),
                  phrase("Expedition", "Runestone of dread"),
                  phrase("Expedition", "Enemies who see one of theirs fall may run away.")),
        runestone("rune-blast", 55, when(OnKill, {damage(around(1), 14).shownAs(Sight::Blast)}),
                  phrase("Expedition", "Runestone of blasts"), phrase("Expedition", "Whoever you kill explodes.")),
    };
    // clang-format on
}

std::vector<ItemKind> elixirRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Trigger;
    // clang-format off
    return {
        // id, price, gifts
        elixir("potion-vigour", 55, when(OnKill, {heal(self, 2)}),
               phrase("Expedition", "Potion of vigour"), phrase("Expedition", "From now on, each kill heals you.")),
        elixir("potion-pride", 45, with(DamageAtFullHealth, 25),
               phrase("Expedition", "Potion of pride"),
               phrase("Expedition", "From now on, you hit harder at full health.")),
        elixir("potion-greed", 30, with(GoldWhileUnhurt, 50),
               phrase("Expedition", "Potion of greed"),
               phrase("Expedition", "From now on, your kills leave more gold until you are hit in that room.")),
        drunkFor(elixir("potion-giant", 50, {},
                        phrase("Expedition", "Giant's draught"),
                        phrase("Expedition", "From now on, you have 25 more health.")),
                 deed(Effect::Kind::Grow, self, 25)),
        elixir("potion-swiftness", 40, with(Speed, 10) + with(Dodge, 4),
               phrase("Expedition", "Potion of swiftness"),
               phrase("Expedition", "From now on, you walk faster, and some attacks miss you.")),
        elixir("potion-thorns", 40, when(OnHurt, {damage(around(2), 15).shownAs(Sight::Prick)}),
               phrase("Expedition", "Potion of thorns"),
               phrase("Expedition", "From now on, a hit on you hurts the enemies near you.")),
        elixir("potion-wrath", 45, with(DamageWhenHurt, 60),
               phrase("Expedition", "Potion of wrath"),
               phrase("Expedition", "From now on, you hit harder the less health you have.")),
        elixir("potion-wisdom", 40, with(Experience, 25),
               phrase("Expedition", "Potion of wisdom"),
               phrase("Expedition", "From now on, you gain levels sooner.")),
        elixir("potion-focus", 40, with(ManaFlow, 40) + with(AbilityPace, 20),
               phrase("Expedition", "Potion of focus"),
               phrase("Expedition", "From now on, your mana and your ability come back sooner.")),
        elixir("potion-stone", 50, with(Armour, 15),
               phrase("Expedition", "Potion of stone"), phrase("Expedition", "From now on, you take less damage.")),
        elixir("potion-kinship", 35, with(PetPace, 60),
               phrase("Expedition", "Potion of kinship"),
               phrase("Expedition", "From now on, your pet acts more often.")),
        elixir("potion-cruelty", 45, with(DamageToAiling, 40),
               phrase("Expedition", "Potion of cruelty"),
               phrase("Expedition", "From now on, you hit harder at enemies that burn, freeze or ail in any way.")),
    };
    // clang-format on
}

std::vector<ItemKind> combinationRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    // clang-format off
    return {
        // id, the runes of the weapon in hand or the elixirs that it needs, gifts
        combination("combo-steam", {"rune-fire", "rune-frost"}, when(OnHit, {afflict(around(1), Confused, 3).shownAs(Sight::Gust)}, 15),
                    phrase("Expedition", "Steam"),
                    phrase("Expedition", "Fire and frost: a hit may raise a cloud that confuses enemies.")),
        combination("combo-wildfire", {"rune-fire", "rune-poison"}, when(OnKill, {patch(Litter::Fire, 5, 5)}),
                    phrase("Expedition", "Wildfire"),
                    phrase("Expedition", "Fire and poison: whoever you kill leaves burning ground.")),
        combination("combo-shatter", {"rune-frost", "rune-force"}, when(OnKill, {ring(Missile::Frost, 10, 8)}),
                    phrase("Expedition", "Splinters"),
                    phrase("Expedition", "Frost and force: whoever you kill bursts into ice.")),
        combination("combo-tempest", {"rune-storm", "rune-haste"}, every(seconds(2), {aim(6), damage(victim, 18).shownAs(Sight::Zap)}),
                    phrase("Expedition", "Tempest"),
                    phrase("Expedition", "Storms and haste: lightning keeps striking the nearest enemy.")),
        combination("combo-plague", {"rune-poison", "rune-blast"}, when(OnKill, {afflict(around(3), Poisoned, 6, 5).shownAs(Sight::Gust)}),
                    phrase("Expedition", "Plague"),
                    phrase("Expedition", "Poison and blasts: each kill poisons all who are near.")),
        combination("combo-bloodlust", {"rune-leech", "potion-wrath"}, when(OnKill, {afflict(self, Furious, 2)}),
                    phrase("Expedition", "Bloodlust"),
                    phrase("Expedition", "Leeches and wrath: each kill doubles your damage for a moment.")),
        combination("combo-fortress", {"potion-stone", "potion-thorns"}, when(OnHurt, {knockDown(around(2)).shownAs(Sight::Slam)}),
                    phrase("Expedition", "Fortress"),
                    phrase("Expedition", "Stone and thorns: a hit on you knocks down the enemies near you.")),
        combination("combo-midas", {"rune-fortune", "potion-greed"}, when(OnHit, {afflict(victim, Petrified, 4), gold(2).shownAs(Sight::Steal)}, 6),
                    phrase("Expedition", "Golden touch"),
                    phrase("Expedition", "Fortune and greed: a hit may turn an enemy to stone, and chip gold off it.")),
        combination("combo-comet", {"potion-swiftness", "rune-fire"}, when(OnAbility, {aim(8), damage(around(1), 30).shownAs(Sight::Meteor)}),
                    phrase("Expedition", "Comet"),
                    phrase("Expedition", "Swiftness and fire: your ability also drops a comet on the nearest enemy.")),
        combination("combo-pack", {"potion-kinship", "potion-vigour"}, when(OnFight, {summon("wolf", 1, 2, 30)}),
                    phrase("Expedition", "Pack"),
                    phrase("Expedition", "Kinship and vigour: a wolf joins each fight.")),
    };
    // clang-format on
}

} // namespace gridfire::expedition
