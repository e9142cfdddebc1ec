#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {

const std::vector<Trial>& petTrials() {
    using namespace trial; // NOLINT(google-build-using-namespace)
    using enum Condition;
    static const std::vector<Trial> all{
        {"puppy", fourOff, waiting},
        {"kitten", fourOff, ailing<Marked>},
        {"bee", fourOff, ailing<Poisoned>},
        {"goat", fourOff, knocked},
        {"snail", fourOff, ailing<Chilled>},
        {"skunk", beside, ailing<Scared>},
        {"dragonling", farAskew, waiting},
        {"penguin", farAskew, ailing<Frozen>},
        {"spiderling", fourOff, ailing<Rooted>},
        {"parrot", fourOff, ailing<Confused>},
        {"sheep", beside, ailing<Asleep>},
        {"basilisk", farAskew, ailing<Petrified>},
        {"cloudlet", pair, waiting<1>},
        {"monkey", pair, waiting<1>},
        {"octopus", fourOff, ailing<Weakened>},
        {"beaver", fourOff, [](Keep& keep) { return terrainCount(keep.run(seconds(1)), symbol::barrel); }},
        {"moonlet", behind, waiting},
        {"frog", alone, [](Keep& keep) { return health(shotAt(keep).run(seconds(2))); }},
        {"turtle", beside, [](Keep& keep) { return health(struck(keep.run(9))); }},
        {"fairy", alone, [](Keep& keep) { return health(hurt(keep).run(seconds(7))); }},
        {"firefly", alone,
         [](Keep& keep) {
             keep.hero().mana = 0;
             return keep.run(seconds(4)).hero().mana;
         }},
        {"imp", alone, [](Keep& keep) { return keep.run(seconds(4)).hero().rage; }},
        {"hen", alone, [](Keep& keep) { return keep.run(seconds(1)).count(Thing::Kind::Food); }},
        {"hedgehog", twoOff, [](Keep& keep) { return waiting(struck(keep)); }},
        {"hare", alone, [](Keep& keep) { return walked(begin(keep, Trigger::OnFight)); }},
        {"chick", beside,
         [](Keep& keep) {
             const int once = health(struck(keep, 999));
             return health(struck(keep, 999)) == 0 ? once : 0;
         }},
        {"owl", alone, [](Keep& keep) { return keep.slayAll().hero().experience; }},
        {"piglet", alone, [](Keep& keep) { return gold(keep.slayAll()); }},
        {"mole", {{{2, 2}, '*'}}, [](Keep& keep) { return -terrainCount(keep.slayAll(), symbol::rock); }},
        {"magpie", alone,
         [](Keep& keep) {
             return static_cast<int>(std::ranges::count(keep.slayAll().state().things, itemNamed("key"),
                                                        [](const Thing& thing) { return thing.ware.item; }));
         }},
    };
    return all;
}

} // namespace gridfire::expedition
