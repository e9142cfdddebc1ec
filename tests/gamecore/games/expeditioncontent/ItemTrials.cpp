#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {

const std::vector<Trial>& itemTrials() {
    using namespace trial; // NOLINT(google-build-using-namespace)
    using enum Condition;
    static const std::vector<Trial> all{
        {"rune-damage", beside, oneAttack},
        {"rune-spread", askew, oneAttack},
        {"rune-mirror", behind, oneAttack},
        {"rune-fire", beside, attacksGive<Burning>},
        {"rune-frost", beside, attacksGive<Frozen>},
        {"rune-poison", beside, attacksGive<Poisoned>},
        {"rune-storm", pair, manyAttacks<1>},
        {"rune-leech", beside,
         [](Keep& keep) {
             manyAttacks(hurt(keep));
             return health(keep);
         }},
        {"rune-haste", beside, manyAttacks},
        {"rune-reach", twoOff,
         [](Keep& keep) {
             keep.hero().position.x += 40;
             return oneAttack(keep);
         }},
        {"rune-pierce", file, oneAttack<1>, nullptr, "bow"},
        {"rune-seeking", farAskew, oneAttack, nullptr, "bow"},
        {"rune-fortune", beside, manyAttacks},
        {"rune-fury", beside, [](Keep& keep) { return keep.attackOnce().hero().rage; }},
        {"rune-force", beside, pushed},
        {"rune-dread", pair,
         [](Keep& keep) { return overKills(keep, [](Keep& now) { return now.enemy(1).conditions[Scared].until; }); }},
        {"rune-blast", pair, [](Keep& keep) { return kill(keep).damageTo(1); }},
        {"potion-vigour", beside, [](Keep& keep) { return health(kill(hurt(keep))); }},
        {"potion-pride", beside, oneAttack},
        {"potion-greed", beside, [](Keep& keep) { return overKills(keep, gold); }},
        {"potion-giant", alone, health},
        {"potion-swiftness", alone, walked},
        {"potion-thorns", beside, [](Keep& keep) { return struck(keep).damageTo(); }},
        {"potion-wrath", beside, [](Keep& keep) { return oneAttack(hurt(keep)); }},
        {"potion-wisdom", beside, [](Keep& keep) { return kill(keep).hero().experience; }},
        {"potion-focus", alone,
         [](Keep& keep) {
             keep.hero().mana = 0;
             return keep.run(seconds(3)).hero().mana;
         }},
        {"potion-stone", beside, [](Keep& keep) { return health(struck(keep)); }},
        {"potion-kinship", beside, [](Keep& keep) { return waiting(keep.find("puppy")); }},
        {"potion-cruelty", beside,
         [](Keep& keep) {
             afflict(keep.state(), keep.enemy(), Chilled, seconds(9));
             return oneAttack(keep);
         }},
        {"combo-steam", beside, attacksGive<Confused>},
        {"combo-wildfire", pair,
         [](Keep& keep) {
             kill(keep).enemy(1).position = centreOf({10, 6});
             return keep.run(seconds(2)).damageTo();
         }},
        {"combo-shatter", {{{10, 6}, 'g'}, {{10, 9}, 'g'}}, [](Keep& keep) { return kill(keep).run(12).damageTo(1); }},
        {"combo-tempest", fourOff, waiting},
        {"combo-plague",
         {{{10, 6}, 'g'}, {{12, 8}, 'g'}},
         [](Keep& keep) { return kill(keep).enemy(1).conditions[Poisoned].potency; }},
        {"combo-bloodlust", beside, [](Keep& keep) { return blessed<Furious>(kill(keep)); }},
        {"combo-fortress", beside, [](Keep& keep) { return knocked(struck(keep)); }},
        {"combo-midas", beside, attacksGive<Petrified>},
        {"combo-comet", farAskew, [](Keep& keep) { return keep.tap(Action::Ability).damageTo(); }},
        {"combo-pack", fourOff, [](Keep& keep) { return waiting(begin(keep, Trigger::OnFight)); }},
        {"potion-health", alone, [](Keep& keep) { return health(pocket(hurt(keep))); }},
        {"potion-mana", alone,
         [](Keep& keep) {
             keep.hero().mana = 0;
             return pocket(keep).hero().mana;
         }},
        {"potion-rage", beside, [](Keep& keep) { return pocket(keep).tap(specialAction).damageTo(); }},
        {"potion-fury", beside, [](Keep& keep) { return oneAttack(pocket(keep)); }},
        {"potion-shadow", beside,
         [](Keep& keep) {
             keep.enemy().species = speciesNamed("goblin");
             return health(pocket(keep).run(seconds(5)));
         }},
        {"potion-regrowth", alone, [](Keep& keep) { return health(pocket(hurt(keep)).run(seconds(5))); }},
        {"potion-dragon", farAskew, [](Keep& keep) { return ailing<Burning>(pocket(keep)); }},
        {"scroll-barrels", fourOff, [](Keep& keep) { return terrainCount(pocket(keep), symbol::barrel); }},
        {"scroll-peace", fourOff, [](Keep& keep) { return pocket(keep).outcome() == Outcome::State::Won ? 1 : 0; }},
        {"scroll-teleport", alone, [](Keep& keep) { return pocket(keep).hero().position != centreOf({9, 6}) ? 1 : 0; }},
        {"scroll-sleep", beside,
         [](Keep& keep) {
             keep.enemy().species = speciesNamed("goblin");
             return health(pocket(keep).run(seconds(5)));
         }},
        {"scroll-storm", alone, [](Keep& keep) { return pocket(keep).damageTo(); }},
        {"scroll-midas", alone,
         [](Keep& keep) {
             const int stone = ailing<Petrified>(pocket(keep));
             return stone * gold(keep);
         }},
        {"scroll-army", fourOff, [](Keep& keep) { return allies(pocket(keep)) == 4 ? waiting(keep) : 0; }},
        {"scroll-sanctuary", beside,
         [](Keep& keep) { return health(struck(pocket(hurt(keep, 50))).run(seconds(3))) / 55; }},
        {"bomb",
         {{{11, 6}, 'g'}, {{11, 7}, '*'}},
         [](Keep& keep) {
             pocket(keep).run(seconds(3));
             return keep.damageTo() * (1 - terrainCount(keep, symbol::rock));
         }},
        {"snare", beside,
         [](Keep& keep) {
             pocket(keep).enemy().position = keep.hero().position;
             return ailing<Rooted>(keep) > 0 ? keep.damageTo() : 0;
         }},
        {"seed", twoOff, [](Keep& keep) { return waiting(pocket(keep)); }},
        {"horn", beside,
         [](Keep& keep) {
             keep.enemy().species = speciesNamed("goblin");
             return pocket(keep).run(seconds(2)).enemy().position.x;
         }},
        {"picnic", alone, [](Keep& keep) { return pocket(keep).count(Thing::Kind::Food); }},
        {"key", alone, [](Keep& keep) { return keep.state().keys; }},
        {"helmet", beside, [](Keep& keep) { return walked(struck(keep)); }},
        {"wizard-hat", alone,
         [](Keep& keep) {
             keep.hero().mana = 0;
             return keep.run(seconds(3)).hero().mana;
         }},
        {"crown",
         {{{12, 6}, 'S'}},
         [](Keep& keep) {
             Thing& stall = keep.state().things.front();
             keep.state().gold = stall.amount = 100;
             keep.hero().position = stall.position;
             return keep.tap(Action::Use).state().gold;
         }},
        {"horned-helm", beside, [](Keep& keep) { return struck(keep).hero().rage; }},
        {"gorgon-mask", beside, [](Keep& keep) { return ailing<Petrified>(struck(keep)); }},
        {"miners-lamp",
         {{{10, 6}, '+'}, {{11, 6}, '+'}, {{12, 6}, '+'}, {{13, 6}, '+'}, {{14, 6}, '+'}},
         [](Keep& keep) { return gold(keep.hold({Action::Right, attackAction}).run(seconds(4))); }},
        {"halo", alone, [](Keep& keep) { return health(hurt(keep).slayAll()); }},
        {"mail", beside, [](Keep& keep) { return health(struck(keep)); }},
        {"cloak", beside,
         [](Keep& keep) {
             keep.enemy().species = speciesNamed("goblin");
             return health(begin(keep, Trigger::OnFight).run(seconds(4)));
         }},
        {"mirror-plate", fourOff,
         [](Keep& keep) {
             for (int count = 0; count < 8; ++count) {
                 shotAt(hurt(keep, 100)).run(seconds(2));
             }
             return keep.damageTo();
         }},
        {"ember-robe", beside, ailing<Burning>},
        {"fur-coat", beside, [](Keep& keep) { return ailing<Frozen>(struck(keep)); }},
        {"apron", alone,
         [](Keep& keep) {
             drop(keep.state(), {.kind = Thing::Kind::Food}, keep.hero().position);
             return health(hurt(keep).run(seconds(1)));
         }},
        {"bubble-vest", beside, [](Keep& keep) { return health(struck(begin(keep, Trigger::OnFight))); }},
        {"winged-boots", alone, walked},
        {"fire-boots", beside, [](Keep& keep) { return runOver(keep).damageTo(); }},
        {"iron-boots", {{{10, 6}, ':'}, {{11, 6}, ':'}}, walked},
        {"dancing-shoes", beside,
         [](Keep& keep) {
             int missed = 0;
             for (int count = 0; count < 30; ++count) {
                 missed += health(struck(hurt(keep, 100))) / 100;
             }
             return missed;
         }},
        {"stomp-boots", beside, [](Keep& keep) { return knocked(keep.tap(Action::Ability)); }},
        {"spring-boots", alone,
         [](Keep& keep) { return keep.tap(Action::Ability).run(seconds(3)).tap(Action::Ability).hero().abilityAt; }},
        {"phoenix-feather", beside,
         [](Keep& keep) {
             const int once = health(struck(keep, 999));
             return health(struck(keep, 999)) == 0 ? once : 0;
         }},
        {"clover", beside,
         [](Keep& keep) {
             return overKills(keep,
                              [](Keep& now) { return now.count(Thing::Kind::Item) + now.count(Thing::Kind::Food); });
         }},
        {"lodestone", alone,
         [](Keep& keep) {
             drop(keep.state(), {.kind = Thing::Kind::Gold, .amount = 5}, centreOf({2, 2}));
             return keep.run(seconds(3)).state().gold;
         }},
        {"fang-necklace", beside, [](Keep& keep) { return walked(kill(keep)); }},
        {"eye-amulet", beside, [](Keep& keep) { return oneAttack(begin(keep, Trigger::OnFight)); }},
        {"hourglass", fourOff, [](Keep& keep) { return ailing<Chilled, 1>(struck(keep)); }},
        {"boar", twoOff, [](Keep& keep) { return runOver(keep).damageTo(); }},
        {"strider", {{{10, 6}, ':'}}, walked, "winged-boots"},
        {"bear", twoOff, oneAttack},
        {"salamander", twoOff, ailing<Burning>},
    };
    return all;
}

} // namespace gridfire::expedition
