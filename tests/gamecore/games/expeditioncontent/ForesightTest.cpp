#include "gamecore/games/expedition/motion/Predictor.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/match/Motion.h"
#include "tests/gamecore/games/expeditioncontent/Trials.h"

namespace gridfire::expedition {
namespace {

/// The enemy is walled in, so nothing but the hero's own keys and belongings decides where the hero gets to.
Level slipperyRoom() {
    std::map<Cell, char> things{{{9, 6}, '1'},   {{19, 11}, 'g'}, {{18, 11}, '#'}, {{18, 10}, '#'},
                                {{19, 10}, '#'}, {{5, 3}, 'o'},   {{12, 3}, '+'},  {{3, 8}, '#'}};
    for (const Cell cell : cellsOf({4, 3})) {
        things[{cell.x + 10, cell.y + 5}] = '_';
        things[{cell.x + 5, cell.y + 7}] = cell.y == 0 ? ':' : '"';
    }
    return roomWith(things);
}

/// Whether it gives a boon, a weapon or a free cell that only the server knows of.
bool isUnforeseen(const ItemKind& kind) {
    return kind.sort == Sort::Combination || kind.isForPocket() || kind.does(Effect::Kind::Obstacle) ||
           kind.sort == Sort::Pet || kind.sort == Sort::Mount || !kind.gifts.perks.empty();
}

TEST(ExpeditionForesight, ATeleportTowardsAnOpenDoorIsForeseenToEndBeforeIt) {
    Keep keep(RunMode::Roguelike, 1);
    State& state = keep.state();
    state.chamber().doors = {};
    state.layRoom();
    const Cell door = doorCell(state.room.size(), Direction::East);
    state.room.doors = {Direction::East};
    state.room.terrain[door] = symbol::floor;
    keep.wield("teleport").hero().position = centreOf({door.x - 4, door.y});
    Round round(std::move(state));
    Motions motions;
    motions[seat1] = prediction().motionOf(round, seat1);
    const auto predictor = prediction().makePredictor();
    predictor->reset(round.scene({}), motions);
    Inputs inputs;
    inputs[seat1].pressed = {attackAction};
    round.step(inputs);
    predictor->step(inputs);
    EXPECT_EQ(round.state().heroes.front().position.cell(), doorstep(round.state().room.size(), Direction::East));
    EXPECT_EQ(predictor->positionOf(seat1), round.state().heroes.front().position);
}

TEST(ExpeditionForesight, EveryHeroWithAnyBuildIsForeseenExactlyOverIceAndQuicksand) {
    constexpr int ahead = 15;
    const Level level = slipperyRoom();
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        Keep keep(level, seed);
        Hero& hero = keep.withPosts().hero();
        hero.become(allCallings[seed % allCallings.size()]);
        for (int count = 0; count < 20; ++count) {
            if (const ItemKind& kind = itemKinds()[random.below(static_cast<int>(itemKinds().size()))];
                !isUnforeseen(kind)) {
                take(keep.state(), hero, {itemOf(kind)});
            }
        }
        keep.state().things.clear();
        Round round(std::move(keep.state()));
        const auto predictor = prediction().makePredictor();
        Inputs inputs;
        for (int window = 0; window < 60; ++window) {
            round.state().heroes.front().rage = window % 7 == 0 ? fullRage : 0;
            Motions motions;
            motions[seat1] = prediction().motionOf(round, seat1);
            ASSERT_LE(std::ssize(motions[seat1]), maxMotionBytes);
            predictor->reset(round.scene({}), motions);
            for (int tick = 0; tick < ahead; ++tick) {
                const ActionSet held =
                    random.chance(1, 6) ? ActionSet::fromBits(random.below(1 << actionCount)) : inputs[seat1].held;
                inputs[seat1] = Input::holding(held, inputs[seat1].held);
                round.step(inputs);
                predictor->step(inputs);
            }
            ASSERT_EQ(predictor->positionOf(seat1), round.state().heroes.front().position)
                << "seed " << seed << ", window " << window;
        }
    }
}

} // namespace
} // namespace gridfire::expedition
