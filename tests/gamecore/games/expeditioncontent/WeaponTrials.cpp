#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {

const std::vector<Trial>& weaponTrials() {
    using namespace trial; // NOLINT(google-build-using-namespace)
    using enum Condition;
    static const std::vector<Trial> all{
        {"sword", beside, oneAttack, "dagger"},
        {"flame-blade", beside, attacksGive<Burning>},
        {"ice-brand", beside, attacksGive<Frozen>},
        {"vampire-sword", beside, [](Keep& keep) { return health(hurt(keep).attackOnce()); }},
        {"wave-blade", fourOff, oneAttack},
        {"greatsword", askew, oneAttack},
        {"dagger", beside, [](Keep& keep) { return attacking(keep).run(seconds(1)).hero().rage; }},
        {"venom-fang", beside, attacksGive<Poisoned>},
        {"cutpurse", beside, [](Keep& keep) { return gold(kill(keep)); }},
        {"shadow-dirk", beside, [](Keep& keep) { return blessed<Unseen>(kill(keep)); }},
        {"rapier", beside,
         [](Keep& keep) {
             manyAttacks(keep);
             return keep.state().record[Tally::HardestHit];
         }},
        {"axe", beside, oneAttack},
        {"blood-axe", beside, [](Keep& keep) { return oneAttack(hurt(keep)); }, "axe"},
        {"scythe", beside, [](Keep& keep) { return overKills(keep, allies); }},
        {"pickaxe", {{{10, 6}, '*'}}, [](Keep& keep) { return -terrainCount(keep.attackOnce(), symbol::rock); }},
        {"spear", twoOff, oneAttack},
        {"trident", {{{11, 7}, 'g'}}, oneAttack, "spear"},
        {"storm-lance", pair, oneAttack<1>, "spear"},
        {"pitchfork", beside, pushed},
        {"mace", beside, oneAttack},
        {"warhammer", beside, [](Keep& keep) { return knocked(keep.tap(attackAction)); }},
        {"gorgon-club", beside, attacksGive<Petrified>},
        {"frying-pan", fourOff, [](Keep& keep) { return attacking(shotAt(keep).run(26)).run(seconds(1)).damageTo(); }},
        {"whip", {{{12, 6}, 'g'}}, pulled},
        {"flail", behind, oneAttack},
        {"thorn-whip", twoOff, attacksGive<Rooted>, "whip"},
        {"bow", {{{11, 6}, 'o'}, {{18, 6}, 'g'}}, oneAttack},
        {"longbow", {{{15, 6}, 'g'}}, [](Keep& keep) { return oneAttack(keep) > 12 ? 1 : 0; }, "bow"},
        {"fire-bow", fourOff, attacksGive<Burning>, "bow"},
        {"triple-bow", farAskew, oneAttack, "bow"},
        {"hunters-bow", fourOff, attacksGive<Marked>, "bow"},
        {"seeker-bow", farAskew, oneAttack, "bow"},
        {"crossbow", file, oneAttack<1>, "bow"},
        {"repeater", fourOff, [](Keep& keep) { return attacking(keep).run(seconds(2)).hero().rage; }, "bow"},
        {"harpoon", fourOff, pulled, "crossbow"},
        {"blunderbuss", twoOff, pushed, "crossbow"},
        {"knives", fourOff, manyAttacks, "bow"},
        {"boomerang", twoOff,
         [](Keep& keep) { return oneAttack(keep) / keep.hero().damageWith(keep.hero().weapons.front()); }, "bow"},
        {"chakram", {{{8, 6}, 'g'}, {{12, 6}, '#'}}, oneAttack, "crossbow"},
        {"blowpipe", fourOff, attacksGive<Asleep>, "bow"},
        {"sticky-bombs", pair, oneAttack<1>, "bow"},
        {"sling", pair, oneAttack<1>, "bow"},
        {"poison", fourOff, attacksGive<Poisoned>, "lightning"},
        {"fire", {{{11, 6}, 'g'}, {{11, 7}, 'g'}}, oneAttack<1>, "lightning"},
        {"frost", fourOff, attacksGive<Chilled>, "lightning"},
        {"lightning", file, oneAttack<1>, "frost"},
        {"staff-ice", fourOff, attacksGive<Frozen>, "frost"},
        {"staff-madness", fourOff, attacksGive<Confused>, "frost"},
        {"staff-gorgon", fourOff, attacksGive<Petrified>, "frost"},
        {"staff-gale", twoOff, pushed, "frost"},
        {"quake", {{{2, 2}, 'g'}}, [](Keep& keep) { return knocked(keep.tap(attackAction)); }, "lightning"},
        {"staff-meteor", {{{12, 2}, 'g'}}, oneAttack, "lightning"},
        {"turret", fourOff, [](Keep& keep) { return keep.attackOnce().run(seconds(5)).damageTo(); }, "lightning"},
        {"teleport", {{{11, 6}, '#'}}, [](Keep& keep) { return keep.attackOnce().hero().position.x; }},
        {"life", {{{9, 9}, '2'}}, [](Keep& keep) { return keep.fell(seat2).attackOnce().hero(seat2).health; }},
        {"staff-bones", fourOff, [](Keep& keep) { return waiting(keep.attackOnce()); }},
        {"staff-wolf", {{{15, 2}, 'g'}}, [](Keep& keep) { return waiting(keep.attackOnce()); }},
        {"staff-wisp", {{{11, 6}, '='}, {{13, 6}, 'g'}}, [](Keep& keep) { return waiting(keep.attackOnce()); }},
        {"staff-haste",
         {{{2, 9}, '2'}},
         [](Keep& keep) { return keep.attackOnce().hold({Action::Right}, seat2).run(20).hero(seat2).position.x; }},
        {"staff-venom",
         {{{2, 2}, '2'}, {{3, 2}, 'g'}},
         [](Keep& keep) { return ailing<Poisoned>(keep.attackOnce().tap(attackAction, seat2)); }},
        {"staff-rampart", alone, [](Keep& keep) { return health(shotAt(keep.attackOnce()).run(seconds(1))); }},
        {"staff-mending", alone, [](Keep& keep) { return health(hurt(keep).attackOnce()); }},
    };
    return all;
}

} // namespace gridfire::expedition
