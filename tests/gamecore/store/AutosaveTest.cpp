#include "gamecore/store/matches/Autosave.h"

#include "gamecore/store/matches/MatchShelf.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;

class Autosaves : public testing::Test {
protected:
    static Result<> save(Autosave& autosave, const QString& name, int ticks) {
        Match match = must(Match::create(arenaGame(), {.levels = {arenaLevel({"1#2"})}, .seats = firstSeats(2)}));
        for (int tick = 0; tick < ticks; ++tick) {
            match.step({});
        }
        return autosave.save(SavedMatch::of(match), summaryOf(match, name, {}));
    }

    static void leave(const QString& name, int ticks) {
        Autosave autosave(catalog(), {});
        must(save(autosave, name, ticks));
    }

    /// Newest first.
    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const QString& path : shelf.automaticPaths()) {
            found.push_back(must(readMatchFile(path, MatchFileKind::Save)).summary.name.toStdString());
        }
        return found;
    }

    static constexpr int intoPlay = usualCountdownTicks + 1;
    Home home;
    MatchShelf shelf{MatchFileKind::Save};
};

TEST_F(Autosaves, NoNumberOfOtherMatchesPushesOutAnUnfinishedOne) {
    leave("run", intoPlay);
    for (int count = 0; count < 40; ++count) {
        leave("other", intoPlay);
    }
    EXPECT_EQ(names().size(), 41);
    EXPECT_EQ(names().back(), "run");
}

TEST_F(Autosaves, OfTheMatchesLeftDuringTheirFirstCountdownOnlyTheLastIsKept) {
    leave("run", intoPlay);
    for (int count = 1; count <= 10; ++count) {
        leave(QString::number(count), 30);
    }
    EXPECT_THAT(names(), ElementsAre("10", "run"));
}

TEST_F(Autosaves, ASaveReplacesOnlyItsOwnLastAndOnlyOnceItIsWritten) {
    leave("other", intoPlay);
    leave("first", intoPlay);
    Autosave autosave(catalog(), shelf.automaticPaths().front());
    {
        const FullDisk full(100);
        EXPECT_FALSE(save(autosave, "lost", intoPlay));
    }
    EXPECT_THAT(names(), ElementsAre("first", "other"));
    must(save(autosave, "second", intoPlay));
    EXPECT_THAT(names(), ElementsAre("second", "other"));
    autosave.removeSave();
    EXPECT_THAT(names(), ElementsAre("other"));
}

TEST_F(Autosaves, ASaveThatTheUserNamedOutlivesItsMatch) {
    leave("run", intoPlay);
    const QString kept = must(shelf.rename(shelf.automaticPaths().front(), "Mine"));
    Autosave autosave(catalog(), kept);
    must(save(autosave, "later", intoPlay));
    autosave.removeSave();
    EXPECT_EQ(must(shelf.entries().at(0).summary).name, "Mine");
}

} // namespace
} // namespace gridfire::test
