#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

ItemKind pocketed(const char* id, Sort sort, int price, Effects effects, Phrase label, Phrase hint) {
    constexpr int healthWeight = 12;
    ItemKind kind{.id = id,
                  .sort = sort,
                  .price = price,
                  .label = std::move(label),
                  .hint = std::move(hint),
                  .effects = std::move(effects),
                  .weight = 3};
    kind.weight = kind.does(Effect::Kind::HealShare) ? healthWeight : kind.weight;
    return kind;
}

ItemKind flask(const char* id, Phrase label) {
    return pocketed(id, Sort::Flask, 20, {}, std::move(label),
                    phrase("Expedition", "Nobody knows what it does until somebody drinks one."));
}

} // namespace

std::vector<ItemKind> pocketRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Condition;
    using enum Sort;
    // clang-format off
    return {
        // id, sort, price, effects
        pocketed("potion-health", Potion, 25, {healShare(self, 50)},
                 phrase("Expedition", "Health potion"), phrase("Expedition", "Gives back half of your health.")),
        pocketed("potion-mana", Potion, 15, {mana(fullMana), deed(Effect::Kind::Recharge)},
                 phrase("Expedition", "Mana potion"),
                 phrase("Expedition", "Fills your mana, and readies your ability and a life staff.")),
        pocketed("potion-rage", Potion, 20, {rage(fullRage)},
                 phrase("Expedition", "Rage potion"), phrase("Expedition", "Fills your rage.")),
        pocketed("potion-fury", Potion, 30, {afflict(self, Furious, 12).inFight()},
                 phrase("Expedition", "Potion of fury"),
                 phrase("Expedition", "Doubles your damage for twelve seconds.")),
        pocketed("potion-shadow", Potion, 25, {afflict(self, Unseen, 10).inFight()},
                 phrase("Expedition", "Potion of shadows"),
                 phrase("Expedition", "Enemies cannot see you for ten seconds.")),
        pocketed("potion-regrowth", Potion, 25, {afflict(self, Regrowing, 20).inFight()},
                 phrase("Expedition", "Potion of regrowth"),
                 phrase("Expedition", "Heals you bit by bit for twenty seconds of a fight.")),
        pocketed("potion-dragon", Potion, 30, {fan(Missile::Ember, 40, 7, 7).inFight()},
                 phrase("Expedition", "Dragon's breath"), phrase("Expedition", "You breathe a wide fan of fire.")),
        flask("flask-murky", phrase("Expedition", "Murky flask")),
        flask("flask-fizzy", phrase("Expedition", "Fizzy flask")),
        flask("flask-smoking", phrase("Expedition", "Smoking flask")),
        flask("flask-golden", phrase("Expedition", "Golden flask")),
        flask("flask-inky", phrase("Expedition", "Inky flask")),
        flask("flask-rosy", phrase("Expedition", "Rosy flask")),
        pocketed("scroll-barrels", Scroll, 90, {deed(Effect::Kind::IntoBarrel, allEnemies)},
                 phrase("Expedition", "Scroll of barrels"),
                 phrase("Expedition", "Turns enemies into barrels, and a boss into one that explodes.")),
        pocketed("scroll-peace", Scroll, 40, {deed(Effect::Kind::Calm, allEnemies)},
                 phrase("Expedition", "Scroll of peace"), phrase("Expedition", "Calms every enemy but a boss.")),
        pocketed("scroll-teleport", Scroll, 25, {deed(Effect::Kind::Flee).inFight()},
                 phrase("Expedition", "Scroll of teleport"),
                 phrase("Expedition", "Takes the whole party to some other room.")),
        pocketed("scroll-sleep", Scroll, 30, {afflict(allEnemies, Asleep, 20)},
                 phrase("Expedition", "Scroll of sleep"),
                 phrase("Expedition", "Enemies sleep for twenty seconds, or until hurt. Pick them off one by one.")),
        pocketed("scroll-storm", Scroll, 40, {damage(allEnemies, 45).shownAs(Sight::Zap)},
                 phrase("Expedition", "Scroll of storms"), phrase("Expedition", "Lightning strikes every enemy.")),
        pocketed("scroll-map", Scroll, 15, {deed(Effect::Kind::Map)},
                 phrase("Expedition", "Scroll of maps"), phrase("Expedition", "Shows every room of this floor.")),
        pocketed("scroll-midas", Scroll, 40, {afflict(allEnemies, Petrified, 8).shownAs(Sight::Steal), gold(25).inFight()},
                 phrase("Expedition", "Scroll of statues"),
                 phrase("Expedition", "Turns every enemy to stone for a while, and rains gold.")),
        pocketed("scroll-army", Scroll, 40, {summon("risen", 4, 7, 30).inFight()},
                 phrase("Expedition", "Scroll of the host"),
                 phrase("Expedition", "Raises four skeletons that fight for you.")),
        pocketed("scroll-sanctuary", Scroll, 35, {patch(Litter::Holy, 15, 3).inFight(), afflict(party, Shielded, 30).inFight()},
                 phrase("Expedition", "Scroll of sanctuary"),
                 phrase("Expedition", "Shields everyone, and blesses the ground so that it heals.")),
        pocketed("shop-coin", Gadget, 20, {deed(Effect::Kind::Shop)},
                 phrase("Expedition", "Merchant's coin"),
                 phrase("Expedition", "Toss it, and it leads the party to a shop.")),
        pocketed("bomb", Gadget, 20, {ahead(1), patch(Litter::Bomb, 2, 70)},
                 phrase("Expedition", "Powder keg"),
                 phrase("Expedition", "Blows up enemies, barrels and rocks after two seconds.")),
        pocketed("snare", Gadget, 15, {patch(Litter::Snare, 60, 50).inFight()},
                 phrase("Expedition", "Snare"),
                 phrase("Expedition", "Bites and holds the first enemy that steps on it.")),
        pocketed("seed", Gadget, 25, {ahead(1), summon("sprout", 1, 3, 60).inFight()},
                 phrase("Expedition", "Hungry seed"),
                 phrase("Expedition", "Grows into a plant that lashes at enemies, and draws their blows.")),
        pocketed("horn", Gadget, 25, {afflict(allEnemies, Scared, 5), afflict(party, Hasted, 10).inFight().shownAs(Sight::Song)},
                 phrase("Expedition", "War horn"),
                 phrase("Expedition", "Enemies run away, and the party speeds up.")),
        pocketed("picnic", Gadget, 30, {some(Effect::Kind::Food, 6)},
                 phrase("Expedition", "Picnic basket"), phrase("Expedition", "Spreads food for everyone.")),
        pocketed("key", Key, 25, {},
                 phrase("Expedition", "Key"),
                 phrase("Expedition", "Opens a locked door or chest. The party shares its keys.")),
    };
    // clang-format on
}

} // namespace gridfire::expedition
