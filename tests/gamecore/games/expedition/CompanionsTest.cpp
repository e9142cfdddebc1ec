#include "gamecore/games/expedition/bot/Companion.h"
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

Match runOf(RunMode mode, int people, int bots, Seed seed) {
    MatchSetup setup{.levels = expeditionDeck(), .rules = {nameOf(mode)}, .seed = seed, .countdownTicks = 0};
    setup.seat(people, bots);
    return must(Match::create(expeditionGame(), setup));
}

const State& stateOf(const Match& match) {
    return dynamic_cast<const Round&>(match.simulation().gameRound()).state();
}

TEST(ExpeditionCompanions, TwoHardOnesOftenWinAndTheirRunsShareFewRoomsItemsAndBosses) {
    const std::vector<BotRun> runs = sendCompanions(2, Skill::Hard, 30);
    EXPECT_GE(std::ranges::count(runs, true, &BotRun::isWon), 15);
    EXPECT_EQ(std::ranges::count(runs, true, &BotRun::isStuck), 0);
    EXPECT_LT(sharedBetweenWins(runs, &BotRun::rooms), 1.0 / 2);
    EXPECT_LT(sharedBetweenWins(runs, &BotRun::items), 1.0 / 3);
    EXPECT_LT(sharedBetweenWins(runs, &BotRun::bosses), 1.0 / 3);
}

TEST(ExpeditionCompanions, TwoEasyOnesSeldomWin) {
    EXPECT_LE(std::ranges::count(sendCompanions(2, Skill::Easy, 20), true, &BotRun::isWon), 5);
}

TEST(ExpeditionCompanions, EachHeroAloneGetsThroughTheFirstFloorAndIsNeverStuck) {
    std::set<std::string> gotThrough;
    for (const BotRun& run : sendCompanions(1, Skill::Hard, 30)) {
        EXPECT_FALSE(run.isStuck) << run.heroes.front();
        if (run.floor > 0) {
            gotThrough.insert(run.heroes.front());
        }
    }
    EXPECT_EQ(gotThrough.size(), allCallings.size());
}

TEST(ExpeditionCompanions, TheyLeaveTheDoorsToAPersonAndStayNear) {
    Match match = runOf(RunMode::Party, 1, 2, 1);
    Inputs inputs;
    inputs[seat1].held = {Action::Left};
    for (int tick = 0; tick < seconds(20); ++tick) {
        match.step(inputs);
    }
    const State& state = stateOf(match);
    EXPECT_EQ(state.here, 0);
    EXPECT_EQ(state.heroOf(seat1).position.cell().x, 1);
    EXPECT_LT((state.heroOf(seat3).position - state.heroOf(seat1).position).length(), cells(4));
}

TEST(ExpeditionCompanions, InAFightTheyStepOffAPersonAndOffEachOtherAndGoOnHitting) {
    for (const char* weapon : {"sword", "bow"}) {
        Keep keep(roomWith({{{9, 6}, '1'}, {{2, 2}, '2'}, {{2, 4}, '3'}, {{10, 6}, 'O'}}));
        State& state = keep.withDummies().wield(weapon, seat1).wield(weapon, seat2).state();
        state.bots = {seat1, seat2};
        const Point spot = keep.hero().position;
        keep.hero(seat2).position = keep.hero(seat3).position = spot;
        std::array bots{Companion(state, seat1, Skill::Hard, 1), Companion(state, seat2, Skill::Hard, 2)};
        const auto letFight = [&](int ticks) {
            for (; ticks > 0; --ticks) {
                Inputs inputs;
                inputs[seat1] = bots[0].decide();
                inputs[seat2] = bots[1].decide();
                ++state.tick;
                playTick(state, inputs);
            }
        };
        letFight(seconds(3));
        EXPECT_GT((keep.hero(seat1).position - spot).length(), halfCell) << weapon;
        EXPECT_GT((keep.hero(seat2).position - spot).length(), halfCell) << weapon;
        EXPECT_GT((keep.hero(seat1).position - keep.hero(seat2).position).length(), halfCell) << weapon;
        const int damage = keep.damageTo();
        letFight(seconds(1));
        EXPECT_GT(keep.damageTo(), damage) << weapon;
    }
}

TEST(ExpeditionCompanions, ARunInAnyModeThatIsSavedNowAndThenGoesOnAsTheUnbrokenOneAndItsReplayVerifies) {
    const Home home;
    for (const RunMode mode : {RunMode::Roguelike, RunMode::Party, RunMode::Adventure, RunMode::Endless}) {
        LocalFeed unbroken(runOf(mode, 0, 3, 5), LocalFeed::Bots::MoveAtOnce);
        for (int stretch = 0; stretch < 12; ++stretch) {
            must(saveMatch(home.path("save"), unbroken.match(), summaryOf(unbroken.match(), "Save", {}), catalog()));
            Match loaded = must(loadMatch(home.path("save"), catalog()));
            ASSERT_EQ(loaded.simulation().scene({}), unbroken.match().simulation().scene({}));
            for (int tick = 0; tick < 997; ++tick) {
                loaded.step({});
                unbroken.advance({});
            }
            ASSERT_EQ(hashOf(loaded), hashOf(unbroken.match())) << nameOf(mode) << ' ' << stretch;
        }
        must(saveReplay(home.path("replay"), unbroken.replay(), summaryOf(unbroken.match(), "Replay", {}), catalog()));
        EXPECT_EQ(errorOf(verifyReplay(must(loadReplay(home.path("replay"), catalog())), expeditionGame())),
                  "(no error)");
    }
}

} // namespace
} // namespace gridfire::expedition
