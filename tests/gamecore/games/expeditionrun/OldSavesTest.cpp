#include "gamecore/match/Match.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

Match oldSave(const QString& name) {
    return must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/" + name + ".gfsave", catalog()));
}

const State& stateIn(const Match& match) {
    return dynamic_cast<const Round&>(match.simulation().gameRound()).state();
}

// Bots played each of these by rules version 1, with the 26 rooms that it had.
TEST(ExpeditionOldSaves, EachGoesOnInTheCastleAsItWasAndThenThroughFourFloorsOrToDefeat) {
    for (const QString name : {"save-1-expedition", "save-2-expedition", "save-2-expedition-challenge"}) {
        SCOPED_TRACE(name.toStdString());
        Match match = oldSave(name);
        const State& state = stateIn(match);
        EXPECT_EQ(state.setting(), Setting::Castle);
        for (const Chamber& chamber : state.plan) {
            EXPECT_FALSE(chamber.flip.reversesX || chamber.flip.reversesY || chamber.hasRocks || chamber.isLocked);
        }
        while (!state.outcome.isOver() && state.tick < seconds(3600)) {
            match.step({});
        }
        EXPECT_TRUE(state.outcome.state == Outcome::State::Lost || (state.outcome.isOver() && state.floor == 3));
    }
}

TEST(ExpeditionOldSaves, OneFromTheSecondOfThreeWavesHasTwoLeft) {
    const Match match = oldSave("save-2-expedition-challenge");
    EXPECT_TRUE(stateIn(match).hasFoes() && stateIn(match).room.isShut);
    EXPECT_THAT(match.simulation().scene({}).parts.get<part::Objectives>().all,
                ElementsAre(Objective{.emblem = "challenge", .saying = "waves.goal", .done = 1, .total = 3}));
}

} // namespace
} // namespace gridfire::expedition
