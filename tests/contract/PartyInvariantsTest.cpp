// However Arena's items, modes and level rules meet, a round stays sound, can be saved at any moment, and ends.
#include "gamecore/codec/Snapshot.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/match/MatchSetup.h"
#include "tests/support/PartyLevels.h"
#include "tests/support/Support.h"
#include "tests/support/TwistedLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

const char* partyFaultOfPlayer(const arena::State& state, const arena::Player& player) {
    const arena::Tile tile = state.tileAt(player.cell());
    if (player.isRiding(state.tick)) {
        return player.isAlive() || !state.tiles.size().hasOnEdge(player.cell()) ? "riders keep to the edge" : nullptr;
    }
    if (!player.isAlive()) {
        return state.crown.wearer == player.seat ? "the fallen wear no crown" : nullptr;
    }
    if (tile.ground >= arena::Ground::Rim || (tile.ground == arena::Ground::Wall && !player.isGhost(state.tick))) {
        return "only ghosts are in walls, and nobody in the rim";
    }
    const bool burns = tile.hasFlame && state.rules.hasFriendlyFire && state.tick >= player.invincibleUntil;
    return burns || !arena::givesFooting(tile.surface) ? "nobody lives in fire, a pit or water" : nullptr;
}

const char* partyFault(const arena::State& state) {
    for (const arena::Player& player : state.players) {
        if (const char* fault = partyFaultOfPlayer(state, player)) {
            return fault;
        }
    }
    const auto liesWell = [&](const arena::Bomb& bomb) {
        const arena::Tile& tile = state.tiles[bomb.cell()];
        // A bomb follows the cracked floor under it a tick later.
        const bool isFalling =
            tile.ground == arena::Ground::Floor && state.plan->terrain[bomb.cell()] == arena::symbol::cracked;
        return tile.hasBomb && (arena::hasFooting(tile) || isFalling);
    };
    const auto indexed =
        std::ranges::count_if(state.tiles.cells(), [&](Cell cell) { return state.tiles[cell].hasBomb; });
    if (!std::ranges::all_of(state.bombs, liesWell) || indexed != std::ssize(state.bombs)) {
        return "each bomb has a cell of floor to itself";
    }
    constexpr int maxTicks = 10'000;
    return state.tick > maxTicks ? "every round ends" : nullptr;
}

class PartyInvariants : public testing::TestWithParam<int> {};
constexpr int partyRoundsInAPart = 100;
/// The part after these plays missions.
constexpr int partsWithBattles = 4;

TEST_P(PartyInvariants, HoldUnderRandomInputAndALoadedRoundGoesOnAlike) {
    for (int seed = GetParam() * partyRoundsInAPart; seed < (GetParam() + 1) * partyRoundsInAPart; ++seed) {
        Random random(seed);
        const Level level = GetParam() < partsWithBattles ? randomPartyLevel(random) : randomTwistedMission(random);
        const RoundSetup setup{level, firstSeats(arenaGame().seatsOn(level)), random.next()};
        must(checkPlayable(arenaGame(), level, setup.seats));
        arena::Round round(arena::dealRound(setup));
        arena::Round loaded(arena::dealRound(setup));
        // Those who have survived a mission have all the time that they like to find its exit.
        const int lastTick = round.state().terms().isMission() ? 1500 : arena::never;
        for (Inputs inputs; !round.outcome().isOver() && round.state().tick < lastTick;) {
            inputs = randomInputs(random, round, arenaGame(), setup.seats, inputs);
            round.step(inputs);
            loaded.step(inputs);
            const int tick = round.state().tick;
            ASSERT_STREQ(partyFault(round.state()), nullptr) << "seed " << seed << ", tick " << tick;
            if (tick % 97 == 0) {
                ASSERT_TRUE(loaded.scene({}) == round.scene({})) << "seed " << seed << ", tick " << tick;
                ASSERT_EQ(hashOf(loaded), hashOf(round)) << "seed " << seed << ", tick " << tick;
                loaded = arena::Round(arena::dealRound(setup));
                must(restoreSnapshot(loaded, takeSnapshot(round)));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(RandomParties, PartyInvariants, testing::Range(0, partsWithBattles + 1));

} // namespace
} // namespace gridfire::test
