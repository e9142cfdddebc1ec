#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

ItemKind attire(const char* id, int price, Sort sort, Gifts gifts, Phrase label, Phrase hint) {
    return {.id = id,
            .sort = sort,
            .price = price,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = std::move(gifts)};
}

Gifts once(Gifts gifts) {
    gifts.perks.front().spendsItem = true;
    return gifts;
}

} // namespace

std::vector<ItemKind> wornRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    using enum Sort;
    // clang-format off
    return {
        // id, price, sort, gifts
        attire("helmet", 45, Head, with(StunProof),
               phrase("Expedition", "Helmet"), phrase("Expedition", "Blows do not stun you, so you can strike back at once.")),
        attire("wizard-hat", 45, Head, with(ManaFlow, 80),
               phrase("Expedition", "Wizard's hat"),
               phrase("Expedition", "Your mana comes back almost twice as fast.")),
        attire("crown", 50, Head, with(Discount, 30),
               phrase("Expedition", "Paper crown"),
               phrase("Expedition", "Shopkeepers take you for royalty, and charge less.")),
        attire("horned-helm", 40, Head, when(OnHurt, {rage(35)}),
               phrase("Expedition", "Horned helm"), phrase("Expedition", "Being hit fills a third of your rage.")),
        attire("gorgon-mask", 55, Head, when(OnHurt, {afflict(victim, Petrified, 5)}),
               phrase("Expedition", "Gorgon mask"), phrase("Expedition", "Whoever strikes you turns to stone.")),
        attire("miners-lamp", 35, Head, when(OnBarrel, {gold(2)}, 50) + with(Rocks),
               phrase("Expedition", "Miner's lamp"),
               phrase("Expedition", "You find gold in barrels, and your quakes break one more rock.")),
        attire("halo", 55, Head, when(OnCleared, {healShare(self, 8).shownAs(Sight::Heal)}),
               phrase("Expedition", "Halo"), phrase("Expedition", "Heals you a little after each fight.")),
        attire("mail", 50, Body, with(Armour, 45) + with(Speed, -12),
               phrase("Expedition", "Chain mail"),
               phrase("Expedition", "You take far less damage, but walk more slowly.")),
        attire("cloak", 45, Body, when(OnFight, {afflict(self, Unseen, 5)}),
               phrase("Expedition", "Grey cloak"),
               phrase("Expedition", "Enemies cannot see you for the first five seconds of a fight.")),
        attire("mirror-plate", 55, Body, with(Reflect, 50),
               phrase("Expedition", "Mirror plate"),
               phrase("Expedition", "Half of the shots that hit you fly back.")),
        attire("ember-robe", 50, Body, with(FireProof) + every(seconds(1), {afflict(around(1), Burning, 2, 3)}),
               phrase("Expedition", "Ember robe"),
               phrase("Expedition", "You cannot burn, and enemies next to you catch fire.")),
        attire("fur-coat", 45, Body, with(ColdProof) + when(OnHurt, {afflict(victim, Frozen, 3)}),
               phrase("Expedition", "Fur coat"),
               phrase("Expedition", "Cold cannot slow you, and whoever strikes you freezes.")),
        attire("apron", 40, Body, with(Nourishment, 100),
               phrase("Expedition", "Cook's apron"), phrase("Expedition", "Food heals you twice as much.")),
        attire("bubble-vest", 55, Body, when(OnFight, {afflict(self, Shielded, 120)}),
               phrase("Expedition", "Bubble vest"),
               phrase("Expedition", "The first hit of each fight does you no harm.")),
        attire("winged-boots", 45, Feet, with(Speed, 25),
               phrase("Expedition", "Winged boots"), phrase("Expedition", "You walk a quarter faster.")),
        attire("fire-boots", 50, Feet, every(24, {patch(Litter::Fire, 2, 3)}, OnStride),
               phrase("Expedition", "Fire boots"),
               phrase("Expedition", "You leave flames behind you. Lead enemies through them.")),
        attire("iron-boots", 35, Feet, with(SureFoot),
               phrase("Expedition", "Iron boots"),
               phrase("Expedition", "Brambles, quicksand, ice, spikes, vents and webs do nothing to you.")),
        attire("dancing-shoes", 50, Feet, with(Dodge, 20),
               phrase("Expedition", "Dancing shoes"), phrase("Expedition", "One attack in five misses you.")),
        attire("stomp-boots", 45, Feet, when(OnAbility, {knockDown(around(2)).shownAs(Sight::Slam)}),
               phrase("Expedition", "Stamping boots"),
               phrase("Expedition", "Your ability also knocks down the enemies near you.")),
        attire("spring-boots", 45, Feet, with(AbilityPace, 60),
               phrase("Expedition", "Spring boots"),
               phrase("Expedition", "Your ability is ready again much sooner.")),
        attire("phoenix-feather", 70, Neck, once(when(OnFall, {deed(Effect::Kind::Rise), afflict(around(3), Burning, 4, 6).shownAs(Sight::Blast)})),
               phrase("Expedition", "Phoenix feather"),
               phrase("Expedition", "When you fall, it burns up and raises you.")),
        attire("clover", 40, Neck, with(Luck, 100),
               phrase("Expedition", "Four-leaf clover"),
               phrase("Expedition", "Your kills leave items and food twice as often.")),
        attire("lodestone", 30, Neck, with(Magnet) + with(Gold, 30),
               phrase("Expedition", "Lodestone"),
               phrase("Expedition", "Gold flies to you from anywhere, and there is more of it.")),
        attire("fang-necklace", 45, Neck, when(OnKill, {afflict(self, Hasted, 3)}),
               phrase("Expedition", "Necklace of fangs"),
               phrase("Expedition", "Each kill speeds you up for three seconds.")),
        attire("eye-amulet", 50, Neck, when(OnFight, {afflict(allEnemies, Marked, 6)}),
               phrase("Expedition", "Watchful eye"),
               phrase("Expedition", "Enemies take more damage for the first six seconds of a fight.")),
        attire("hourglass", 45, Neck, when(OnHurt, {afflict(allEnemies, Chilled, 4), clearShots(3)}),
               phrase("Expedition", "Hourglass"),
               phrase("Expedition", "When you are hit, every enemy slows down, and shots near you vanish.")),
    };
    // clang-format on
}

std::vector<ItemKind> mountRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    // clang-format off
    return {
        // id, price, sort, gifts
        attire("boar", 70, Sort::Mount, with(Speed, 15) + every(20, {damage(others(1), 6).shownAs(Sight::Hit), push(around(1), 1)}, OnStride),
               phrase("Expedition", "War boar"), phrase("Expedition", "Tramples whoever you ride into.")),
        attire("strider", 60, Sort::Mount, with(Speed, 45) + with(SureFoot),
               phrase("Expedition", "Strider"), phrase("Expedition", "Very fast, and it steps over every hazard.")),
        attire("bear", 75, Sort::Mount, with(Speed, -5) + when(OnAttack, {damage(row(2), 7).shownAs(Sight::Slash)}),
               phrase("Expedition", "Bear"), phrase("Expedition", "Slow, but it swipes whenever you attack.")),
        attire("salamander", 70, Sort::Mount, with(Speed, 15) + with(FireProof) + every(seconds(2), {fan(Missile::Ember, 6, 3, 4)}),
               phrase("Expedition", "Salamander"), phrase("Expedition", "Keeps spitting fire ahead, and you cannot burn.")),
    };
    // clang-format on
}

} // namespace gridfire::expedition
