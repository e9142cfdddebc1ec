#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

TEST(TanksReleasedFiles, ASaveOfTheFirstRulesShowsWhatItsReplayDoesAndPlaysOnToAnEnd) {
    for (const QString format : {"1", "2"}) {
        Match match = must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-" + format + "-tanks.gfsave", catalog()));
        const Scene saved = match.simulation().scene({});
        const Replay replay =
            must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-" + format + "-tanks.gfreplay", catalog()));
        EXPECT_THAT(errorOf(verifyReplay(replay, match.game())), HasSubstr("it can be watched, but not verified"));
        const auto feed = must(ReplayFeed::open(replay, match.game()));
        feed->seek(feed->lastPosition());
        feed->seek(feed->position() - (feed->scene().tick - saved.tick));
        EXPECT_EQ(saved.entities, feed->scene().entities);
        EXPECT_EQ(saved.terrain, feed->scene().terrain);
        EXPECT_THAT(saved.seats.front().stats, Contains(Stat{"missiles", 2}));
        for (int tick = 0; tick < seconds(600) && !match.status().isRoundOver(); ++tick) {
            match.step({});
        }
        EXPECT_TRUE(match.status().isRoundOver());
    }
}

} // namespace
} // namespace gridfire::test
