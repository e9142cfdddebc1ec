#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/Format1.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/support/Support.h"

#include <QCborMap>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

constexpr const char* savedMatch = GRIDFIRE_SOURCE "/tests/fixtures/save-1.gfsave";
constexpr const char* recordedMatch = GRIDFIRE_SOURCE "/tests/fixtures/replay-1.gfreplay";

// Both fixtures are of one match on Pillar Garden, between a person and three bots, left in its second round.
TEST(MatchFiles, AFormat1SaveOpensWholeAndPlaysOn) {
    Match match = must(loadMatch(savedMatch, catalog()));
    EXPECT_EQ(match.level().name, "Pillar Garden");
    EXPECT_EQ(match.setup().people(), SeatSet{seat1});
    EXPECT_EQ(match.status().round, 2);
    const Replay replay = must(loadReplay(recordedMatch, catalog()));
    const auto feed = must(ReplayFeed::open(replay, arenaGame()));
    feed->seek(feed->lastPosition());
    EXPECT_EQ(match.status().wins, feed->status().wins);
    EXPECT_EQ(match.simulation().scene({}), feed->scene());
    EXPECT_TRUE(match.step({}));
}

/// If this fails, the rules have changed: raise rulesVersion, and add a fixture.
TEST(MatchFiles, AFormat1ReplayStillFollowsFromItsInputs) {
    EXPECT_EQ(errorOf(verifyReplay(must(loadReplay(recordedMatch, catalog())), arenaGame())), "(no error)");
}

// Each pair is of one match between bots, left in its first round.
TEST(MatchFiles, TheOtherGamesFormat1SavesOpenWhereTheirReplaysEndAndThoseVerify) {
    for (const QString game : {"lasers", "squads"}) {
        Match match = must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-1-" + game + ".gfsave", catalog()));
        const Replay replay =
            must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-1-" + game + ".gfreplay", catalog()));
        EXPECT_EQ(errorOf(verifyReplay(replay, match.game())), "(no error)");
        const auto feed = must(ReplayFeed::open(replay, match.game()));
        feed->seek(feed->lastPosition());
        EXPECT_GT(feed->scene().tick, 0);
        EXPECT_EQ(match.simulation().scene({}).entities, feed->scene().entities) << game.toStdString();
        EXPECT_TRUE(match.step({}));
    }
}

TEST(MatchFiles, AnExpeditionOfTheFirstRulesOpensWhereItsReplayEndsAndThatCanBeWatched) {
    for (const QString format : {"1", "2"}) {
        Match match =
            must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-" + format + "-expedition.gfsave", catalog()));
        const Scene saved = match.simulation().scene({});
        const Replay replay =
            must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-" + format + "-expedition.gfreplay", catalog()));
        EXPECT_THAT(errorOf(verifyReplay(replay, match.game())),
                    testing::HasSubstr("it can be watched, but not verified"));
        const auto feed = must(ReplayFeed::open(replay, match.game()));
        feed->seek(feed->lastPosition());
        feed->seek(feed->position() - (feed->scene().tick - saved.tick));
        EXPECT_GT(saved.tick, 0);
        EXPECT_EQ(saved.entities, feed->scene().entities);
        EXPECT_TRUE(match.step({}));
    }
}

// Ann and a bot were to play three levels once each on a server, without the ring. They saved in the first round.
TEST(MatchFiles, AHostedFormat1SaveKeepsItsFormatNamesAndSwitches) {
    const Match match = must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-1-hosted.gfsave", catalog()));
    EXPECT_EQ(match.setup().venue, MatchSetup::Venue::Network);
    EXPECT_EQ(match.setup().names[seat1], "Ann");
    EXPECT_EQ(match.terms().lastRound, 3);
    EXPECT_EQ(match.status().round, 1);
    EXPECT_EQ(switchedOffBy(match.setup().rules, arenaGame().info()), Switches{"ring"});
}

// It begins with that save, and has only the one level that was played after it.
TEST(MatchFiles, AFormat1ReplayThatBeganFromASaveVerifiesAndKnowsItsLastRound) {
    const Replay replay = must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-1-resumed.gfreplay", catalog()));
    EXPECT_FALSE(replay.rounds.front().resumedFrom.empty());
    EXPECT_EQ(replay.setup.levels.size(), 1);
    EXPECT_EQ(replay.setup.terms(arenaGame().info()).lastRound, 3);
    EXPECT_EQ(errorOf(verifyReplay(replay, arenaGame())), "(no error)");
}

// Four bots play on Mortar Keep. Format 1 did not say what kind a leap was.
TEST(MatchFiles, AFormat1ReplayGetsTheKindsOfItsLeapsAndStillVerifies) {
    const Replay replay = must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-1-leaps.gfreplay", catalog()));
    EXPECT_EQ(errorOf(verifyReplay(replay, arenaGame())), "(no error)");
    std::set<Leap::Kind> kinds;
    for (const auto feed = must(ReplayFeed::open(replay, arenaGame())); feed->advance({});) {
        for (const Entity& entity : feed->scene().entities) {
            kinds.insert(entity.leap.value_or(Leap()).kind);
        }
    }
    EXPECT_TRUE(kinds.contains(Leap::Kind::Arc));
}

// Each pair is of one match between bots on a server, which was stopped in its first round.
TEST(MatchFiles, EveryGamesFormat2SaveOpensWhereItsReplayEndsAndThatVerifies) {
    for (const QString game : {"arena", "lasers", "mission", "squads"}) {
        const QString save = GRIDFIRE_SOURCE "/tests/fixtures/save-2-" + game + ".gfsave";
        EXPECT_EQ(must(readMatchFile(save, MatchFileKind::Save)).format, 2);
        Match match = must(loadMatch(save, catalog()));
        const Replay replay =
            must(loadReplay(GRIDFIRE_SOURCE "/tests/fixtures/replay-2-" + game + ".gfreplay", catalog()));
        EXPECT_EQ(errorOf(verifyReplay(replay, match.game())), "(no error)");
        const auto feed = must(ReplayFeed::open(replay, match.game()));
        feed->seek(feed->lastPosition());
        // The server plays on while it saves, so its replay may be a tick longer.
        feed->seek(feed->position() - (feed->scene().tick - match.simulation().scene({}).tick));
        EXPECT_GT(feed->scene().tick, 0);
        EXPECT_EQ(match.simulation().scene({}).entities, feed->scene().entities) << game.toStdString();
        EXPECT_EQ(match.setup().venue, MatchSetup::Venue::Network);
        EXPECT_TRUE(match.step({}));
    }
}

TEST(MatchFiles, ASummaryNamesTheGameAndHasTheTeamsOrACooperativeScore) {
    const Home home;
    const auto summaryIn = [&](const QString& game) {
        Match match = must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-1-" + game + ".gfsave", catalog()));
        must(saveMatch(home.path("save"), match, summaryOf(match, "Save", {}), catalog()));
        return must(readMatchFile(home.path("save"), MatchFileKind::Save)).summary;
    };
    EXPECT_EQ(summaryIn("squads").teams[seat2], 2);
    EXPECT_EQ(summaryIn("squads").points, std::nullopt);
    EXPECT_EQ(summaryIn("expedition").gameTitle, "Expedition");
    EXPECT_GT(summaryIn("expedition").points, 0);
}

TEST(MatchFiles, ADeclaredLengthThatTheFileCannotHoldIsRefusedBeforeAnythingIsAllocated) {
    for (const QByteArray& hex : {QByteArray("5b2f07a6e41ff4142e"), QByteArray("a161617b00000fff00000000"),
                                  QByteArray("9a000fffff").repeated(1000), QByteArray("81").repeated(17) + "00"}) {
        EXPECT_TRUE(format1::decodeCbor(QByteArray::fromHex(hex)).isUndefined()) << hex.left(24).constData();
    }
    EXPECT_EQ(format1::decodeCbor(QByteArray::fromHex("a1616182014102")).toMap().size(), 1);
}

TEST(MatchFiles, PeoplesNamesAreKeptAndMayBeLeftOut) {
    const Home home;
    MatchSetup setup = must(loadMatch(savedMatch, catalog())).setup();
    EXPECT_EQ(setup.names, PerSeat<std::string>());
    setup.names[seat1] = "Zoë <b>";
    Match match = must(Match::create(arenaGame(), setup));
    must(saveMatch(home.path("save"), match, summaryOf(match, "Save", {}), catalog()));
    EXPECT_EQ(must(loadMatch(home.path("save"), catalog())).setup().names, setup.names);

    Replay replay = must(loadReplay(recordedMatch, catalog()));
    replay.setup.names = setup.names;
    must(saveReplay(home.path("replay"), replay, summaryOf(match, "Replay", {}), catalog()));
    EXPECT_EQ(must(loadReplay(home.path("replay"), catalog())).setup.names, setup.names);
}

TEST(MatchFiles, DamageAnywhereIsRefusedClearly) {
    const Home home;
    const QByteArray sound = contentOf(savedMatch);
    for (qsizetype place = 0; place < sound.size(); place += place < 40 ? 1 : sound.size() / 50) {
        QByteArray damaged = sound;
        damaged[place] = static_cast<char>(damaged[place] ^ 0x40);
        EXPECT_THAT(errorOf(loadMatch(home.write("a.gfsave", damaged), catalog())),
                    HasSubstr("a.gfsave: it is damaged"))
            << place;
        EXPECT_THAT(errorOf(loadMatch(home.write("a.gfsave", sound.left(place)), catalog())),
                    HasSubstr("a.gfsave: it is damaged"))
            << place;
    }
    EXPECT_THAT(errorOf(loadMatch(home.write("a.gfsave", "Gridfire save 3\n"), catalog())),
                HasSubstr("a newer Gridfire is needed"));
    EXPECT_THAT(errorOf(loadMatch(recordedMatch, catalog())), HasSubstr("is not a saved match"));
}

TEST(MatchShelf, OnlyTheNewestAutomaticFilesStayAndANamedOneAlwaysDoes) {
    const Home home;
    const MatchShelf shelf(MatchFileKind::Replay);
    QStringList paths;
    for (int count = 0; count < 12; ++count) {
        paths.push_front(must(shelf.newAutomaticPath()));
        must(saveFile(paths.front(), contentOf(recordedMatch)));
    }
    const QString kept = must(shelf.rename(paths.back(), "The best"));
    shelf.prune(3);
    EXPECT_EQ(shelf.automaticPaths(), paths.mid(0, 3));
    EXPECT_EQ(shelf.entries().size(), 4);
    EXPECT_EQ(must(readMatchFile(kept, MatchFileKind::Replay)).summary.name, "The best");
    EXPECT_TRUE(loadReplay(kept, catalog()));
}

} // namespace
} // namespace gridfire::test
