#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/clears/ClearPlayer.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/packs/PackReader.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/Clears.h"
#include "gamecore/store/progress/PackMatches.h"
#include "tests/support/Campaigns.h"
#include "tests/support/Computer.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

struct Walk {
    int people = 1;
    bool fetchesGem = false;
    int dawdleTicks = 0;
};

/// Has the first player walk to the exit, and returns the time that it took.
int walkOut(MatchSetup setup, Walk walk) {
    setup.countdownTicks = 0;
    LocalFeed feed(must(createWinnableMatch(arenaGame(), std::move(setup))));
    const auto hold = [&](std::optional<Action> action, int ticks) {
        Inputs inputs;
        if (action) {
            inputs[seat1].held.insert(*action);
        }
        for (int tick = 0; tick < ticks && !feed.status().isRoundOver(); ++tick) {
            feed.advance(inputs);
        }
    };
    hold({}, walk.dawdleTicks);
    hold(Action::Down, walk.fetchesGem ? 30 : 0);
    hold(Action::Up, walk.fetchesGem ? 30 : 0);
    hold(Action::Right, 1000);
    must(recordRound(feed, catalog(), clearOf(feed.match())));
    return feed.scene().tick;
}

class PlayerProfiles : public testing::Test {
protected:
    void SetUp() override {
        must(createPack(author.library, questInfo(), questLevels()));
        update();
    }

    void update() { player.import(author.send("Quest")); }
    Playlist quest() const { return must(readPlaylist(player.pack("Quest").path)); }
    Campaign campaign(ProfileId id = ProfileId::First) const { return {quest(), must(profiles.load(id))}; }
    LevelStanding standing(int stop, ProfileId id = ProfileId::First) const { return campaign(id).stop(stop).standing; }
    std::optional<TimedClear> ghost(int stop) const {
        return bestClearOf(ProfileId::First, quest().levels()[stop], standing(stop), catalog());
    }

    int clear(int stop, Walk walk = {}) const {
        MatchSetup table;
        table.seat(walk.people, 0);
        const Playlist playlist = quest();
        return walkOut(matchAt(playlist, beginPlaythrough(playlist, stop, table)), walk);
    }

    /// Has "o" for each open stop, "x" for each cleared one, and "." for the rest.
    std::string stops() const {
        std::string text;
        for (const Campaign all = campaign(); const Campaign::Stop& stop : all.stops()) {
            text += stop.isCleared() ? 'x' : (stop.isOpen ? 'o' : '.');
        }
        return text;
    }

    void redesign(const QString& name, const Level& level) {
        must(storeLevel(author.library, level, author.pathOf("Quest/" + name)));
    }

    Home home;
    Computer author{home.path("author")};
    Computer player{userDataFolder()};
    Profiles profiles;
};

TEST_F(PlayerProfiles, AClearOpensTheNextLevelAndItsBranches) {
    EXPECT_EQ(stops(), "o....");
    clear(0);
    EXPECT_EQ(stops(), "xoo..");
    EXPECT_EQ(campaign().frontier(), 2);
    clear(2);
    clear(3);
    EXPECT_FALSE(campaign().isFinished());
    clear(4);
    EXPECT_EQ(stops(), "xoxxx");
    EXPECT_TRUE(campaign().isFinished());
    EXPECT_EQ(campaign().frontier(), 1);
}

TEST_F(PlayerProfiles, StarsOfDifferentRunsAddUpAndTheBestRunIsTheGhost) {
    const int slow = clear(0, {.fetchesGem = true, .dawdleTicks = 400});
    EXPECT_EQ(standing(0).stars, (EarnedStars{true, false, true}));
    EXPECT_EQ(ghost(0).value().ticks, slow);
    const int fast = clear(0);
    clear(0, {.dawdleTicks = 20});
    EXPECT_EQ(standing(0).stars.count(), 3);
    EXPECT_EQ(standing(0).ticks, fast);
    EXPECT_EQ(ghost(0).value().ticks, fast);
}

TEST_F(PlayerProfiles, AGhostThatStillWinsOutlastsAChangeOfItsLevel) {
    const int fast = clear(0);
    Level level = hallway("Dawn");
    level.description = "Now with a hint.";
    redesign("A", level);
    update();
    EXPECT_EQ(standing(0).earlierTicks, fast);
    EXPECT_EQ(ghost(0).value().ticks, fast);
    clear(0, {.dawdleTicks = 50});
    EXPECT_EQ(standing(0).ticks, fast);
}

TEST_F(PlayerProfiles, ALevelThatNeedsAnotherWayKeepsItsStarsAndBeginsItsTimesAnew) {
    const int old = clear(0);
    Level level = hallway("A");
    level.terrain[{1, 0}] = '+';
    redesign("A", level);
    update();
    EXPECT_EQ(standing(0).stars.count(), 2);
    EXPECT_EQ(std::pair(standing(0).ticks, standing(0).earlierTicks), std::pair(0, old));
    EXPECT_FALSE(ghost(0));
}

TEST_F(PlayerProfiles, StarsFollowTheirLevelsThroughRandomUpdates) {
    std::map<QString, int> earned;
    for (const int stop : {0, 1, 3}) {
        clear(stop, {.fetchesGem = stop > 0, .dawdleTicks = stop == 3 ? 400 : 0});
        earned[subjectOf(quest().pack().levels[stop]).file] = standing(stop).stars.count();
    }
    Random random(29);
    for (int revision = 0; revision < 12; ++revision) {
        const PackEntry pack = author.pack("Quest");
        QStringList paths;
        std::ranges::transform(pack.levels, std::back_inserter(paths), &LibraryEntry::path);
        random.shuffle(std::span(paths));
        // The second level takes the name that the first gives up.
        const std::string freed = author.library.findByPath(paths[0])->name.toStdString();
        must(storeLevel(author.library, hallway("Made " + std::to_string(revision), random.between(2, 9)), paths[0]));
        if (random.chance(1, 2)) {
            must(renameLevel(author.library, paths[1], toQString(freed)));
        }
        random.shuffle(std::span(paths));
        must(reorderPack(author.library, pack.path, paths));
        update();
        const PackEntry now = player.pack("Quest");
        const std::vector<LevelStanding> standings = must(PackProgress::load()).standingsIn(now);
        for (std::size_t place = 0; place < standings.size(); ++place) {
            ASSERT_EQ(standings[place].stars.count(), earned[subjectOf(now.levels[place]).file]) << revision;
        }
    }
}

TEST_F(PlayerProfiles, AWinOfFormatOneOutlastsAnUpdateThatChangesItsLevel) {
    const QByteArray old = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/progress-1.json");
    must(saveFile(
        userDataFolder() + "/progress.json",
        QByteArray(old).replace("zoe.garden", "quest").replace("0123456789abcdef", quest().pack().levels[0].digest)));
    EXPECT_EQ(stops(), "xoo..");
    redesign("A", hallway("Dawn", 5));
    update();
    EXPECT_EQ(stops(), "xoo..");
}

TEST_F(PlayerProfiles, TheFixturesOpenAndAreWrittenAsTheyWere) {
    const QByteArray bytes = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/progress-2.json");
    EXPECT_EQ(must(writeProgressJson(must(readProgressJson(bytes)))), bytes);
    must(saveFile(userDataFolder() + "/progress.json", bytes));
    EXPECT_EQ(profiles.all().at(0).name, "Zoë");
    EXPECT_EQ(standing(0).stars, (EarnedStars{true, false, true}));
    EXPECT_EQ(stops(), "xooo.");
    const QByteArray run = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/ghost-1.json");
    EXPECT_EQ(writeBestRunJson(must(readBestRunJson(run))), run);
}

TEST_F(PlayerProfiles, AMissionThatIsPlayedByItselfCountsToo) {
    MatchSetup setup{.levels = {hallway("A")}, .rules = MatchRules::singleRound()};
    setup.seat(1, 0);
    const int ticks = walkOut(setup, {});
    EXPECT_EQ(ownBestClear(setup, setup.levels[0], catalog()).value().ticks, ticks);
    EXPECT_EQ(stops(), "xoo..");
}

TEST_F(PlayerProfiles, EverybodyWhoTookPartGetsTheClear) {
    clear(0, {.people = 2});
    ASSERT_EQ(profiles.all().size(), 2);
    const Profile second = profiles.all()[1];
    EXPECT_EQ(second.name, "Player 2");
    clear(2);
    EXPECT_EQ(campaign().tally().cleared, 2);
    EXPECT_EQ(campaign(second.id).tally().cleared, 1);
    profiles.seat(second.id, seat1);
    EXPECT_EQ(profiles.at(seat2), ProfileId::First);
}

TEST_F(PlayerProfiles, PlayersAreAddedRenamedAndDeletedWithCare) {
    EXPECT_EQ(profiles.all().at(0).name, "Player 1");
    EXPECT_THAT(errorOf(profiles.remove(ProfileId::First)), testing::HasSubstr("the only player"));
    clear(0);
    const ProfileId bea = must(profiles.add("  Bea "));
    EXPECT_THAT(errorOf(profiles.add("BEA")), testing::HasSubstr("\"Bea\" already"));
    EXPECT_THAT(errorOf(profiles.rename(bea, " ")), testing::HasSubstr("needs a name"));
    EXPECT_THAT(errorOf(profiles.rename(bea, QString(21, 'x'))), testing::HasSubstr("the limit is 20"));
    EXPECT_EQ(campaign(bea).tally().stars, 0);
    EXPECT_TRUE(must(readPackFolder(userDataFolder(), catalog())).skipped.empty());
    must(profiles.remove(ProfileId::First));
    EXPECT_EQ(profiles.current(), bea);
    const QFileInfo kept = QDir(replacedFolder()).entryInfoList({"profile-*"}).at(0);
    EXPECT_EQ(must(readProgressJson(contentOf(kept.filePath() + "/progress.json"))).records.size(), 1);
}

TEST_F(PlayerProfiles, ADamagedFileIsMendedFromItsSpareAndKept) {
    clear(0);
    must(saveFile(userDataFolder() + "/progress.json", QByteArray("{\"format\": 2, \"pa")));
    clear(2);
    EXPECT_EQ(stops(), "xoxo.");
    EXPECT_EQ(QDir(replacedFolder()).entryList({"progress-*"}).size(), 1);
}

TEST_F(PlayerProfiles, WhatAFullDiskRefusesIsWrittenLater) {
    clear(0);
    {
        const FullDisk full(40);
        EXPECT_THROW(clear(2), std::runtime_error);
    }
    const auto stored = [] {
        return must(readProgressJson(contentOf(userDataFolder() + "/progress.json"))).records.size();
    };
    EXPECT_EQ(stored(), 1);
    EXPECT_EQ(stops(), "xoxo.");
    profiles.writeUnsaved();
    EXPECT_EQ(stored(), 2);
    EXPECT_EQ(QDir(userDataFolder() + "/profiles/1/ghosts").entryList({"*.json"}).size(), 2);
}

TEST_F(PlayerProfiles, ASkippedLevelOpensTheNextAndEarnsNothing) {
    const LevelRecord skip{.pack = "id:quest", .digest = quest().pack().levels[0].digest, .isSkipped = true};
    must(profiles.change(ProfileId::First, [skip](PackProgress& progress) { progress.add(skip); }));
    EXPECT_EQ(stops(), "ooo..");
    EXPECT_EQ(campaign().tally().stars, 0);
}

} // namespace
} // namespace gridfire::test
